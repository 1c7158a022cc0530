// What a benchmark asks, what its arms and figures mean, and what can be scored on it with no understanding.
import { isControl } from "../adapters/adapters.js";
import type { Plan } from "../plan/plan.js";
import { type Finding, findingOf } from "../result/finding.js";
import { grouped } from "../support/collections.js";

const controls =
  "On this suite a control is only a plain baseline: it goes by shared words, and is not expected to pass.";

export function guideFindings({ suites, cases, targets }: Plan): Finding[] {
  const arms = new Set(cases.map(({ arm }) => arm));
  return suites.flatMap(({ id, guide, shallow = [] }) => {
    if (!guide) return [];
    const summary = [guide.asks, ...(targets.some(isControl) ? [controls] : [])];
    const best = grouped(
      shallow.toSorted((a, b) => b.score - a.score),
      ({ part }) => part,
    ).flatMap((same) => same.slice(0, 3));
    const tables = [
      {
        title: "Arms",
        columns: ["Arm", "Role", "Means"],
        rows: Object.entries(guide.arms)
          .filter(([arm]) => arms.has(arm))
          .map(([arm, { means, baseline }]) => [arm, baseline ? "baseline" : "under test", means]),
      },
      { title: "Figures", columns: ["Figure", "Means"], rows: Object.entries(guide.figures) },
      {
        title: "The best policies that understand nothing",
        columns: ["Part", "Policy", "Score", "Chance", "Items"],
        rows: best.map(({ part, policy, score, chance, items }) => [
          part ?? "all",
          policy,
          score,
          chance,
          items,
        ]),
      },
    ];
    const finding = findingOf("guide", `What ${id} asks`, { summary, tables, data: { ...guide, shallow } });
    return { ...finding, lead: summary.length };
  });
}
