import * as z from "zod";
import type { Verdict } from "../../analysis/compare/compare.js";
import { comparisonText } from "../../report/compare-text.js";
import { comparePair, readPair } from "../../report/comparison.js";
import { type ExitCode, exitCodes } from "../exit-codes.js";
import { commonFlags } from "../flags.js";
import { storeCommand } from "../home.js";
import { emitResult, tell } from "../output.js";

const compareFlags = commonFlags.extend({
  strict: z.boolean().default(false),
  scorer: z.string().optional(),
  baselineTarget: z.string().optional(),
  candidateTarget: z.string().optional(),
});

const exits: Record<Verdict, ExitCode> = {
  pass: exitCodes.done,
  regression: exitCodes.gateFailed,
  "too-few-repeats": exitCodes.badInput,
  incomparable: exitCodes.badInput,
  incomplete: exitCodes.incomplete,
};

export const compareCommand = storeCommand(
  compareFlags,
  async ([baseline = "", candidate = ""], flags, store) => {
    const comparison = comparePair(readPair(store, { baseline, candidate }), flags);
    const { verdict, summary, matches } = comparison;
    if (matches.length > 0 || flags.json || flags.out !== undefined)
      await emitResult(comparison, comparisonText(comparison), flags);
    // Whoever pipes the result away still learns why the command failed. On a terminal they have just read it.
    const seen = matches.length > 0 && !flags.json && flags.out === undefined && process.stdout.isTTY;
    if (verdict !== "pass" && !seen) tell(summary.join("\n"));
    return exits[verdict];
  },
);
