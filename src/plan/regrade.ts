import { gradeByRules } from "../checks/score.js";
import type { RulesGrade } from "../result/grade.js";
import type { Response } from "../result/response.js";
import { conditionAt, type Plan } from "./plan.js";

export function probeAt(plan: Plan, condition: number, step: number) {
  return conditionAt(plan, condition).case.probes.find((probe) => probe.step === step);
}

/** What the rules make of a response now. */
export function regrade(plan: Plan, condition: number, step: number, response: Response): RulesGrade | null {
  const binding = probeAt(plan, condition, step)?.binding;
  return binding && response.status === "answered" ? gradeByRules(binding, response) : null;
}

/** The part of a grade that figures rest on. Spans and wording may improve from one version to the next. */
export function outcomeText(rules: RulesGrade | null): string {
  if (rules === null) return "no grade";
  if (rules.status === "ungraded") return rules.status;
  const checks = rules.verdicts.map(({ passed }) =>
    passed === null ? "undecided" : passed ? "pass" : "fail",
  );
  return `${rules.status === "graded" ? Number(rules.grade.toPrecision(12)) : rules.status} (${checks.join(", ")})`;
}
