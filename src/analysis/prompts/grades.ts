// The scorer `prompt`.

import { noUsage } from "../../protocol/model.js";
import type { JudgeGrade } from "../../result/grade.js";
import { promptScore } from "../../result/tap.js";
import type { TappedTurn } from "../../result/timeline.js";
import { groupBy } from "../../support/collections.js";
import { sha256 } from "../../support/hash.js";
import type { Setting } from "../analysis.js";
import { hasText, linesText, linesWithin } from "./lines.js";

const costless = { raw: null, usage: noUsage, attempts: 0, detail: null };

function gradeOf(step: number, turns: TappedTurn[], setting: Setting): JudgeGrade {
  const [worst] = turns
    .flatMap(({ record, step: at }) => (record ? { record, own: at === step } : []))
    .sort((a, b) => promptScore(a.record) - promptScore(b.record) || Number(b.own) - Number(a.own));
  if (!worst || (worst.record.lost === 0 && turns.some((turn) => turn.step === step && !turn.record))) {
    const reason = "no request for this turn came through the tap, so what the model was told is not known";
    return { status: "ungraded", grade: null, reason, rejected: true, ...costless };
  }
  const { record, own } = worst;
  if (record.lost === 0)
    return { status: "graded", grade: 1, reason: "the whole identity reached the model", ...costless };
  const lost = linesWithin(setting, record, record.missing);
  const what =
    record.lost === record.sought ? "none of the identity reached" : `${linesText(lost)} did not reach`;
  const reason = `${what} the model${own ? "" : ", in a turn beside this one"}${record.partial ? ", unless the provider keeps it" : ""}`;
  return {
    status: "graded",
    grade: promptScore(record),
    reason,
    ...(record.partial && { sure: false }),
    ...costless,
    // Lines are numbered anew when a contract is edited, so two runs are compared by these.
    detail: lost.filter(hasText).map(({ text }) => sha256(text).slice(0, 8)),
  };
}

/**
 * The grade of each probe in `asked`, by step. A turn that is no such probe counts in the next one, or else in the
 * last, so that no loss passes a gate for want of a question.
 */
export function promptGrades(
  turns: TappedTurn[],
  asked: number[],
  setting: Setting,
): Map<number, JudgeGrade> {
  const byProbe = groupBy(turns, ({ step }) => asked.find((probe) => probe >= step) ?? asked.at(-1));
  return new Map(asked.map((step) => [step, gradeOf(step, byProbe.get(step) ?? [], setting)]));
}
