import { importBundle } from "../../report/bundle/import.js";
import { isBundle } from "../../report/bundle/lines.js";
import { verifyBundle } from "../../report/bundle/verify.js";
import { importSample } from "../../report/sample/import-sample.js";
import { exitCodes } from "../exit-codes.js";
import { command, commonFlags } from "../flags.js";
import { storeCommand, withStore } from "../home.js";
import { emitResult } from "../output.js";
import type { Handler } from "../program/action.js";
import { verificationText } from "./verify.js";

const loadBundle = command(commonFlags, async ([file = ""], flags) => {
  const verification = verifyBundle(file);
  if (!verification.verified) {
    await emitResult(verification, `${verificationText(file, verification)}\nNothing was imported.`, flags);
    return exitCodes.gateFailed;
  }
  return withStore(flags, "create", async (store) => {
    const { run, added } = importBundle(store, file, verification);
    const text = `${added ? "Verified and imported" : "This store already has"} run ${run}. See it with: selfsame report ${run}`;
    await emitResult({ run, added, hash: verification.hash }, text, flags);
  });
});

const loadSample = storeCommand(commonFlags, async ([file = ""], flags, store) => {
  const imported = importSample(store, file);
  const { run, judge, graded, blank, changed } = imported;
  const text = [
    `Run ${run} has ${graded} grades by ${judge}; ${blank} rows were blank.`,
    ...(changed > 0 ? [`${changed} differ from an earlier import under that name, and now stand.`] : []),
    `See them with: selfsame report ${run}`,
  ];
  await emitResult(imported, text.join("\n"), flags);
});

/** What a file is decides what importing it does. */
export const importCommand: Handler = async ([file = ""], given) => {
  if (isBundle(file)) return loadBundle([file], given);
  if (/\.[ct]sv$/i.test(file)) return loadSample([file], given);
  return (await import("./import-draft.js")).importDraft([file], given);
};
