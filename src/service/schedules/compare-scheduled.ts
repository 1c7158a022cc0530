// A schedule's comparison, in the report thread. Nobody reads a pass, so whatever a pass would only note counts here.
import * as z from "zod";
import type { Sides } from "../../analysis/compare/scores.js";
import { scoreText, targetLabel } from "../../report/cells.js";
import { comparePair, type Pair, readPair } from "../../report/comparison.js";
import { targetReports } from "../../report/report.js";
import { currentScores } from "../../report/standing.js";
import { rules } from "../../result/grade.js";
import type { Store } from "../../store/store.js";
import { excerpt } from "../../support/terminal.js";

/** `blind` says why a pass against this baseline would mean little. */
export const comparedSchema = z.object({
  verdict: z.string(),
  summary: z.array(z.string()),
  blind: z.array(z.string()),
});
export type Compared = z.output<typeof comparedSchema>;

const leastToFallFrom = 0.25;

function tooLow({ baseline }: Pair): string[] {
  return targetReports(baseline).flatMap((target) => {
    const means = currentScores(target).map((scores) => (scores.strict ?? scores).headline.mean ?? 0);
    const best = Math.max(...means);
    return target.baseline || means.length === 0 || best >= leastToFallFrom
      ? []
      : `${targetLabel(target)} scores only ${scoreText(best)} in the baseline, run ${baseline.run.id}, so hardly any drop can show. Mend the agent, and pin a better run.`;
  });
}

function whyUngraded({ candidate }: Pair): string[] {
  const grades = candidate.rows.flatMap((row) => Object.entries(row.grades));
  const [judge, grade] = grades.find(([, { status }]) => status === "ungraded") ?? [];
  return grade ? [`The first that ${judge} did not grade: ${excerpt(grade.reason, 200)}`] : [];
}

export function compareScheduled(store: Store, runs: Sides<string>): Compared {
  const pair = readPair(store, runs);
  const { verdict, summary, matches } = comparePair(pair);
  if (verdict === "incomplete") {
    // A judge that fails must not hide what the rules can see.
    const byRules = comparePair(pair, { scorer: rules });
    const fell = byRules.verdict === "regression";
    const said = [...(fell ? byRules.summary : []), ...summary, ...whyUngraded(pair)];
    return { verdict: fell ? byRules.verdict : verdict, summary: said, blind: [] };
  }
  if (verdict !== "pass") return { verdict, summary, blind: [] };
  const unmatched = targetReports(pair.candidate)
    .filter(({ baseline, coverage }) => !baseline && coverage.skipped === null)
    .filter(
      ({ name, arm }) => !matches.some(({ candidate }) => candidate.target === name && candidate.arm === arm),
    )
    .map(
      (target) => `The baseline lacks ${targetLabel(target)}, so nothing watches it. Pin a run that has it.`,
    );
  return unmatched.length > 0
    ? { verdict: "incomparable", summary: unmatched, blind: [] }
    : { verdict, summary, blind: tooLow(pair) };
}
