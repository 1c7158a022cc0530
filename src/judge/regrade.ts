import { noUsage } from "../protocol/model.js";
import type { JudgeGrade } from "../result/grade.js";
import { type Regrade, regradeSchema } from "../result/reading.js";
import { judgeOnlyReason } from "../result/unasked.js";
import { json } from "../support/fields.js";

/** A grade by rules in the form of a judge's, which is how it is stored beside a response. */
export function regradeOf(regrade: Regrade): JudgeGrade {
  const { rules } = regrade;
  const kept = {
    raw: null,
    usage: noUsage,
    attempts: 0,
    detail: json.parse(JSON.parse(JSON.stringify(regrade))),
  };
  if (rules.status === "graded")
    return { status: "graded", grade: rules.grade, sure: rules.sure, reason: "", ...kept };
  return rules.status === "ungraded"
    ? { status: "ungraded", grade: null, reason: rules.reason, ...kept }
    : { status: "excluded", grade: null, reason: judgeOnlyReason, ...kept };
}

/** Null for a reader's call that came to nothing. */
export function regradeIn(grade: JudgeGrade | undefined): Regrade | null {
  return grade?.detail ? regradeSchema.parse(grade.detail) : null;
}
