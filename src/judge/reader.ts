import type { Binding } from "../checks/check.js";
import type { Evidence, ProbeContext } from "../checks/kind.js";
import { queriesFor, settle, textFor } from "../checks/settle.js";
import { addUsage, type Model, noUsage } from "../protocol/model.js";
import { type JudgeGrade, type RulesGrade, rulesVersion } from "../result/grade.js";
import type { Answer } from "../result/reading.js";
import { present } from "../support/errors.js";
import { askUntilRead } from "./ask-json.js";
import { readerQuestion } from "./reader-prompt.js";
import { regradeOf } from "./regrade.js";

export interface UnsureReply {
  binding: Binding;
  context: ProbeContext;
  evidence: Evidence;
  grade: RulesGrade;
}

/** Asks a reader about each check that the rules are unsure of, until the reply's grade is sure. */
export async function readReply(
  model: Model,
  { binding, context, evidence, grade }: UnsureReply,
  signal: AbortSignal,
): Promise<JudgeGrade> {
  const answers: (Answer | null)[] = binding.checks.map(() => null);
  const asked = new Map<string, Answer>();
  const raws: string[] = [];
  const cost = { usage: noUsage, attempts: 0 };
  let rules = grade;
  for (const [index, query] of queriesFor(binding, grade, context).entries()) {
    if (!query || (rules.status === "graded" && rules.sure)) continue;
    const reply = textFor(present(binding.checks[index], "check"), evidence).trim();
    const question = readerQuestion(query, context.question, reply);
    if (!asked.has(question.user)) {
      const answer = await askUntilRead(model, question, question.read, signal);
      cost.usage = addUsage(cost.usage, answer.usage);
      cost.attempts += answer.attempts;
      if (!answer.ok) {
        const { raw, problem, final } = answer;
        const reason = raw === null ? problem : `The reader's answer is unusable: ${problem}.`;
        return {
          status: "ungraded",
          grade: null,
          reason,
          raw,
          ...cost,
          detail: null,
          ...(final && { rejected: true }),
        };
      }
      asked.set(question.user, answer.value);
      raws.push(answer.raw ?? "");
    }
    answers[index] = asked.get(question.user) ?? null;
    rules = settle(binding, evidence, context, grade, answers);
  }
  return { ...regradeOf({ version: rulesVersion, rules, answers }), raw: raws.join("\n"), ...cost };
}
