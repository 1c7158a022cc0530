import type { RulesGrade, Verdict } from "../result/grade.js";
import { sum } from "../support/collections.js";
import { messageOf } from "../support/errors.js";
import { type Binding, checkerOf } from "./check.js";
import type { Evidence, ProbeContext } from "./kind.js";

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

/** For a binding that belongs to no plan. */
export function bareContext({ checks }: Binding): ProbeContext {
  const identity = checks.filter(({ aspect }) => aspect === "identity").map(checkerOf);
  const labels = checks.flatMap((check) => checkerOf(check).forbids ?? []);
  return {
    contract: null,
    question: "",
    prompts: [],
    labels,
    sought: identity.flatMap(({ seeks }) => (seeks ? [seeks] : [])),
  };
}

/** The grade that these verdicts come to. It is sure if they all are, or if a gate has surely failed. */
export function gradeOf({ checks }: Binding, verdicts: Verdict[]): RulesGrade {
  const results = checks.flatMap(({ aspect, gate, weight }, index) => {
    const verdict = verdicts[index];
    return aspect === "identity" && verdict ? { gate, weight, ...verdict } : [];
  });
  const grade = share(results);
  if (grade === null) return { status: "judge-only", verdicts };
  if (results.some(({ sure }) => sure === undefined)) return { status: "graded", grade, verdicts };
  const sure =
    results.every((one) => one.sure) || results.some((one) => one.sure && one.gate && one.passed === false);
  return { status: "graded", grade, verdicts, sure };
}

export function gradeByRules(
  binding: Binding,
  evidence: Evidence,
  context = bareContext(binding),
): RulesGrade {
  try {
    return gradeOf(
      binding,
      binding.checks.map((check) => checkerOf(check).decide(evidence, context)),
    );
  } catch (error) {
    return { status: "ungraded", reason: messageOf(error) };
  }
}
