import { type Verification, verifyBundle } from "../../report/bundle/verify.js";
import { rulesVersion } from "../../result/grade.js";
import { ownVersion } from "../../support/package-root.js";
import { exitCodes } from "../exit-codes.js";
import { command, commonFlags } from "../flags.js";
import { emitResult } from "../output.js";

const shownAlterations = 12;

export function verificationText(file: string, result: Verification): string {
  const { run, hash, selfsame, rules, checked, altered } = result;
  if (result.verified) {
    return [
      `${file} verifies: run ${run}, with ${checked.responses} responses and ${checked.judgeGrades} judges' grades.`,
      `Every hash holds, and ${checked.ruleGrades} grades by rules and ${checked.figures} figures recompute.`,
      ...(rules === rulesVersion
        ? []
        : [
            `Version ${rules} of the rules scored it, so its grades were recomputed from their check results, and not from the replies.`,
          ]),
      `Bundle hash: ${hash}`,
    ].join("\n");
  }
  const rest = altered.length - shownAlterations;
  return [
    `${file} does not verify. What was altered:`,
    ...altered
      .slice(0, shownAlterations)
      .map(({ line, what, how }) => `  ${line === null ? "" : `line ${line}, `}${what}: ${how}.`),
    ...(rest > 0 ? [`  and ${rest} more, which \`selfsame verify --json\` lists.`] : []),
    ...(selfsame === null || selfsame === ownVersion()
      ? []
      : [
          `Selfsame ${selfsame} wrote it. Where only grades or figures differ, a method may have changed: try that version.`,
        ]),
  ].join("\n");
}

export const verifyCommand = command(commonFlags, async ([file = ""], flags) => {
  const result = verifyBundle(file);
  await emitResult(result, verificationText(file, result), flags);
  return result.verified ? exitCodes.done : exitCodes.gateFailed;
});
