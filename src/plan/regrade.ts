import { gradeByRules, gradeOf } from "../checks/score.js";
import { settle } from "../checks/settle.js";
import { type RulesGrade, rulesVersion } from "../result/grade.js";
import type { Regrade } from "../result/reading.js";
import type { Response } from "../result/response.js";
import { watchedTag } from "../result/watch.js";
import { contextOf } from "./context.js";
import { conditionAt, type Plan } from "./plan.js";
import { watchStep } from "./watching.js";

export function probeAt(plan: Plan, condition: number, step: number) {
  return conditionAt(plan, condition).case.probes.find((probe) => probe.step === step);
}

/** What today's rules make of a response, with a reader's answers if there are any. */
export function regrade(
  plan: Plan,
  condition: number,
  step: number,
  response: Response,
  answers: Regrade["answers"] = [],
): RulesGrade | null {
  if (response.status !== "answered" || response.tap?.offline) return null;
  const [subject, probe] = [conditionAt(plan, condition).case, probeAt(plan, condition, step)];
  const watch = watchStep(subject, step, response);
  if (!probe) return watch ? { status: "judge-only", verdicts: [], watch } : null;
  const context = contextOf(subject, probe);
  const read = gradeByRules(probe.binding, response, context);
  const grade = answers.length > 0 ? settle(probe.binding, response, context, read, answers) : read;
  if (grade.status === "ungraded" || !watch) return grade;
  return grade.status === "judge-only" && probe.tags.includes(watchedTag)
    ? { ...grade, status: "graded", grade: 1, sure: true, watch }
    : { ...grade, watch };
}

/** What a recorded grade should be. Earlier rules are not kept, so theirs is worked out from its own check results. */
export function recompute(
  plan: Plan,
  { condition, step }: { condition: number; step: number },
  response: Response,
  { version, rules, answers }: Omit<Regrade, "rules"> & { rules: RulesGrade | null },
): RulesGrade | null {
  const probe = probeAt(plan, condition, step);
  if (response.status !== "answered") return null;
  // A pattern that ran out of time on the writer's machine may finish on this one.
  if (rules?.status === "ungraded") return rules;
  if (version === rulesVersion) return regrade(plan, condition, step, response, answers);
  if (!probe) return null;
  const whole = rules?.verdicts.length === probe.binding.checks.length;
  return whole
    ? gradeOf(probe.binding, rules.verdicts)
    : { status: "ungraded", reason: "Its check results are missing." };
}

/** The part of a grade that figures rest on. Spans and wording may improve from one version to the next. */
export function outcomeText(rules: RulesGrade | null): string {
  if (rules === null) return "no grade";
  if (rules.status === "ungraded") return rules.status;
  const checks = rules.verdicts.map(({ passed }) =>
    passed === null ? "undecided" : passed ? "pass" : "fail",
  );
  const doubt = rules.status === "graded" && rules.sure === false ? ", unsure" : "";
  const broken =
    rules.watch?.flatMap(({ rule, breach }) => (breach === null ? [] : `breaks "${rule}"`)) ?? [];
  return `${rules.status === "graded" ? Number(rules.grade.toPrecision(12)) : rules.status}${doubt} (${[...checks, ...broken].join(", ")})`;
}
