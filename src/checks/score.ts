import type { RulesGrade, Verdict } from "../result/grade.js";
import { sum } from "../support/collections.js";
import { messageOf } from "../support/errors.js";
import { type Binding, checkerOf } from "./check.js";
import type { Evidence } from "./kind.js";

export function isJudgeOnly({ checks }: Binding): boolean {
  return checks.every((check) => checkerOf(check).reads === "judge" || check.aspect !== "identity");
}

/** 0 if a gate failed, else the passed share of the weight; null when no check was decided. */
export function share(
  results: readonly (Pick<Verdict, "passed" | "credit"> & { gate: boolean; weight: number })[],
): number | null {
  const decided = results.filter(({ passed }) => passed !== null);
  if (decided.length === 0) return null;
  if (decided.some(({ gate, passed }) => gate && !passed)) return 0;
  return (
    sum(decided.map(({ passed, credit, weight }) => (credit ?? Number(passed)) * weight)) /
    sum(decided.map(({ weight }) => weight))
  );
}

export function gradeByRules({ checks }: Binding, evidence: Evidence): RulesGrade {
  try {
    const results = checks.map((check) => ({ check, verdict: checkerOf(check).decide(evidence) }));
    const verdicts = results.map(({ verdict }) => verdict);
    const identity = results.filter(({ check }) => check.aspect === "identity");
    const grade = share(identity.map(({ check, verdict }) => ({ ...check, ...verdict })));
    return grade === null ? { status: "judge-only", verdicts } : { status: "graded", grade, verdicts };
  } catch (error) {
    return { status: "ungraded", reason: messageOf(error) };
  }
}
