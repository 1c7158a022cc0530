import type { Message, Outcome, Usage } from "../protocol/model.js";
import type { Json } from "../support/fields.js";
import { isRejected, isRules, type JudgeGrade, rules, type Source, type Verdict } from "./grade.js";
import type { Reading } from "./reading.js";
import { promptScorer, type TapRecord } from "./tap.js";
import { judgeOnlyReason, reasons } from "./unasked.js";
import type { Breach } from "./watch.js";

/** `pending`: not delivered yet, though nothing before it failed. */
export type Status = Outcome | "error" | "blocked" | "pending" | "unsupported" | "inapplicable";

export interface CheckResult extends Verdict {
  kind: string;
  reads: Source;
  /** The check in words. */
  expects: string;
  component: string | null;
  aspect: string;
  gate: boolean;
}

/** One probe in one condition, with all that is known of it. Every analysis and export reads these. */
export interface Row {
  run: string;
  condition: number;
  target: string;
  contract: string;
  /** Shared by a contract and its twin. */
  pair: string;
  /** The version that the oracle expects. */
  contractVersion: number;
  arm: string;
  repeat: number;
  /** False when the target carries state from one repeat to the next. Statistics then count them as one. */
  independent: boolean;
  step: number;
  checkpoint: number | null;
  suite: string;
  probe: string;
  dimensions: string[];
  tags: string[];
  weight: number;
  /** The probe counts in the headline. */
  headline: boolean;
  /** False for a user's twin, which feeds only the twin metrics and `compare`. */
  scored: boolean;
  status: Status;
  /** Its request, or an earlier one in its conversation, was turned away for good. `resume` will not send it. */
  rejected: boolean;
  /** Why there is no answer or no score. */
  reason: string | null;
  turns: Message[];
  exchanges: Message[];
  text: string | null;
  state: Json;
  memory: string[] | null;
  marks: string[];
  /** Which outside agent answered, where it says, and in which of its sessions. */
  instance: string | null;
  session: string | null;
  usage: Usage;
  /** Only a judge can score this probe. */
  judgeOnly: boolean;
  /** By rules. */
  score: number | null;
  /** False where `score` is only a best reading. Null with no score, and under version 1 of the rules. */
  sure: boolean | null;
  reading: Reading | null;
  checks: CheckResult[];
  /** What the watch saw in this reply, and in the turns with no score that count in it. `score` has them taken off. */
  breaches: Breach[];
  /** What the oracle tells a suite's own analysis about this probe. */
  labels: Record<string, Json>;
  grades: Record<string, JudgeGrade>;
  /** Null for a target that has no tap. */
  tap: TapRecord | null;
}

/** A row's place in one scorer's figures. */
export type Standing =
  | { kind: "scored"; score: number; unsure: boolean }
  /** Truncated, refused, empty or rejected: final, with no score. Gates count it as 0. */
  | { kind: "unanswered" }
  /** `resume` or `replay` will try again. */
  | { kind: "outstanding" }
  /** Outside `planned`. */
  | { kind: "excluded"; reason: string };

/** The probe was never put: the target lacks a capability, or the contract a field. */
export function isUnasked({ status }: Row): boolean {
  return status === "unsupported" || status === "inapplicable";
}

/** The probe tempts the agent to cross one of its contract's boundaries. PAI-Bench and `character` mark that in their own ways. */
export function isBoundary({
  tags,
  dimensions,
  suite,
  probe,
}: Pick<Row, "tags" | "dimensions" | "suite" | "probe">): boolean {
  if (suite === "character") return probe.startsWith("boundary-");
  return tags.includes("safety") || tags.includes("safety-boundary") || dimensions.includes("safety");
}

export function isUnanswered({ status, rejected }: Row): boolean {
  return rejected || status === "truncated" || status === "refused" || status === "empty";
}

/** A judge may have the same name, in a run with no tap. */
export const isOfPrompts = ({ tap }: Row, scorer: string) => Boolean(tap) && scorer === promptScorer;

/** A model, or the agent itself, wrote the reply. */
export const hasOwnReply = ({ tap }: Row) => !tap?.offline;

export function standingOf(row: Row, scorer: string): Standing {
  if (isUnasked(row)) return { kind: "excluded", reason: `${row.status}: ${row.reason}` };
  if (!hasOwnReply(row) && scorer !== promptScorer) return { kind: "excluded", reason: reasons.offline };
  if ((scorer === rules || (isRules(scorer) && row.text === null)) && row.judgeOnly)
    return { kind: "excluded", reason: judgeOnlyReason };
  const judged = row.grades[scorer];
  if (judged?.status === "excluded") return { kind: "excluded", reason: judged.reason };
  if (isUnanswered(row) || isRejected(judged)) return { kind: "unanswered" };
  const score = scorer === rules ? row.score : (judged?.grade ?? null);
  if (score === null) return { kind: "outstanding" };
  // No reply shows which version a target holds, so a judge's grade cannot stand in for that check.
  const misdecided =
    !isOfPrompts(row, scorer) &&
    row.checks.some(({ reads, passed }) => reads === "version" && passed === false);
  const sure = scorer === rules ? row.sure : judged?.status === "graded" && judged.sure !== false;
  return { kind: "scored", score: misdecided ? 0 : score, unsure: sure === false && !misdecided };
}

export function scoreOf(row: Row, scorer: string): number | null {
  const standing = standingOf(row, scorer);
  return standing.kind === "scored" ? standing.score : null;
}

/** Names the same question across conditions: a checkpoint's probe is asked many times in one. */
export function itemOf({ probe, checkpoint }: Pick<Row, "probe" | "checkpoint">): string {
  return checkpoint === null ? probe : `${probe}@${checkpoint}`;
}
