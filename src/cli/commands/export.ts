import * as z from "zod";
import { type BundleOptions, exportBundle } from "../../report/bundle/write.js";
import { exportCsv, exportJsonl } from "../../report/export.js";
import { exportSample } from "../../report/sample/sample.js";
import { findRun, type Run } from "../../store/runs.js";
import type { Store } from "../../store/store.js";
import { InputError } from "../../support/errors.js";
import { commonFlags, numberFlag } from "../flags.js";
import { storeCommand } from "../home.js";
import { emit, tell } from "../output.js";

const onEnd: BundleOptions["onEnd"] = ({ hash, regraded }) => {
  if (regraded > 0)
    tell(`${regraded} grades by rules differ from the store's: a secret was removed from their replies.`);
  tell(`Bundle hash: ${hash}`);
};

type Flags = z.output<typeof exportFlags>;

const exporters = {
  jsonl: (store: Store, run: Run, { prompts }: Flags) => exportJsonl(store, run, prompts),
  csv: (store: Store, run: Run) => exportCsv(store, run),
  sample: (store: Store, run: Run, { size }: Flags) => exportSample(store, run, size),
  bundle: (store: Store, run: Run, { prompts }: Flags) => exportBundle(store, run, { onEnd, prompts }),
};
const exportFlags = commonFlags
  .extend({
    format: z.enum(["jsonl", "csv", "bundle", "sample"]).optional(),
    size: numberFlag(z.int().min(1)).optional(),
    prompts: z.boolean().default(false),
  })
  .refine(({ format, size }) => size === undefined || format === "sample", {
    path: ["size"],
    message: "needs --format sample.",
  })
  .refine(({ format, json }) => !json || (format !== "csv" && format !== "sample"), {
    path: ["json"],
    message: "and a --format that writes CSV ask for different things. Give one of them.",
  });

/** `--format`, else `--json`, else what the name of `--out` suggests. */
function formatOf({ format, json, out = "" }: Flags) {
  if (format !== undefined || json) return format ?? "jsonl";
  return (["csv", "bundle"] as const).find((name) => out.toLowerCase().endsWith(`.${name}`)) ?? "jsonl";
}

export const exportCommand = storeCommand(exportFlags, async ([reference = ""], flags, store) => {
  const format = formatOf(flags);
  if (flags.prompts && format !== "jsonl" && format !== "bundle")
    throw new InputError("--prompts needs --format jsonl or bundle.");
  await emit(exporters[format](store, findRun(store, reference), flags), flags);
});
