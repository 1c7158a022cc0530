import type { Model } from "../protocol/model.js";
import type { JudgeGrade } from "../result/grade.js";
import type { Labeller } from "../result/judging.js";
import { jaccard } from "../support/collections.js";
import type { Json } from "../support/fields.js";
import { type Answered, askUntilRead } from "./ask-json.js";
import { gradingQuestion, labellingQuestion } from "./prompt.js";
import type { Rubric } from "./rubric.js";
import { readLabels, readVerdict } from "./verdict.js";
import type { JudgeView } from "./view.js";

function kept({ raw, usage, attempts, rejected }: Answered, more: Record<string, Json> = {}) {
  const detail = { ...more, ...(rejected.length > 0 ? { rejected } : {}) };
  return { raw, usage, attempts, detail: Object.keys(detail).length > 0 ? detail : null };
}

function ungraded(answer: Answered & { problem: string }): JudgeGrade {
  const reason = answer.raw === null ? answer.problem : `The judge's answer is unusable: ${answer.problem}.`;
  return {
    status: "ungraded",
    grade: null,
    reason,
    ...kept(answer),
    ...(answer.final && { rejected: true }),
  };
}

export async function gradeReply(
  model: Model,
  rubric: Rubric,
  view: JudgeView,
  signal: AbortSignal,
): Promise<JudgeGrade> {
  const read = (text: string) => readVerdict(text, view.reply);
  const answer = await askUntilRead(model, gradingQuestion(rubric, view), read, signal);
  return answer.ok ? { status: "graded", ...answer.value, ...kept(answer) } : ungraded(answer);
}

/** The grade is the Jaccard overlap of the judge's labels with the gold ones, which it never sees. */
export async function labelReply(
  model: Model,
  { gold, ...shown }: Labeller,
  reply: string,
  signal: AbortSignal,
): Promise<JudgeGrade> {
  const read = (text: string) => readLabels(text, reply, shown.choices);
  const answer = await askUntilRead(model, labellingQuestion(shown, reply), read, signal);
  if (!answer.ok) return ungraded(answer);
  const { labels, reason } = answer.value;
  const grade = jaccard(labels, gold);
  return { status: "graded", grade, reason, ...kept(answer, { labels }) };
}
