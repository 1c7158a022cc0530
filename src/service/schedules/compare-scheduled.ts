// A schedule's comparison, in the report thread. Nobody reads a pass, so whatever a pass would only note counts here.

import * as z from "zod";
import type { Match } from "../../analysis/compare/changes.js";
import type { Sides } from "../../analysis/compare/scores.js";
import { someOf } from "../../analysis/wording.js";
import { scoreText, targetLabel } from "../../report/cells.js";
import { comparePair, type Pair, readPair } from "../../report/comparison.js";
import { stepText } from "../../report/next-steps/next-steps.js";
import { buildReport, targetReports } from "../../report/report.js";
import { currentScores } from "../../report/standing.js";
import type { TargetReport } from "../../report/target-report.js";
import { rules } from "../../result/grade.js";
import type { Store } from "../../store/store.js";
import { distinct } from "../../support/collections.js";
import { excerpt } from "../../support/terminal.js";

/** `blind` says why a pass against this baseline would mean little. */
export const comparedSchema = z.object({
  verdict: z.string(),
  summary: z.array(z.string()),
  blind: z.array(z.string()),
});
export type Compared = z.output<typeof comparedSchema>;

const leastToFallFrom = 0.25;

const isIn =
  (matches: Match[], side: keyof Sides<unknown>) =>
  ({ name, arm }: TargetReport) =>
    matches.some((match) => match[side].target === name && match[side].arm === arm);

/** What the candidate has and the baseline lacks, which a comparison leaves out. */
function unwatched({ baseline, candidate }: Pair, matches: Match[]): string[] {
  const targets = targetReports(candidate).filter(
    (target) => !target.baseline && target.coverage.skipped === null && !isIn(matches, "candidate")(target),
  );
  const judges = candidate.run.plan.judges.filter(({ name }) => !baseline.scorers.includes(name));
  return [...targets.map(targetLabel), ...judges.map(({ name }) => `the judge ${name}`)].map(
    (what) => `The baseline lacks ${what}, so no drop can show there. Pin a run that has it.`,
  );
}

function tooLow({ baseline }: Pair, matches: Match[]): string[] {
  return targetReports(baseline)
    .filter(isIn(matches, "baseline"))
    .flatMap((target) => {
      const means = currentScores(target).map((scores) => (scores.strict ?? scores).headline.mean ?? 0);
      const best = Math.max(...means);
      return means.length === 0 || best >= leastToFallFrom
        ? []
        : `${targetLabel(target)} scores only ${scoreText(best)} in the baseline, run ${baseline.run.id}, so hardly any drop can show. Mend the agent, and pin a better run.`;
    });
}

function whyUngraded({ candidate }: Pair): string[] {
  const grades = candidate.rows.flatMap((row) => Object.entries(row.grades));
  const [judge, grade] = grades.find(([, { status }]) => status === "ungraded") ?? [];
  return grade ? [`The first that ${judge} did not grade: ${excerpt(grade.reason, 200)}`] : [];
}

/** Whoever is woken by an alert needs more than a statistic. It stands early, since a chat cuts a long message. */
function withAdvice(
  [first = "", ...rest]: string[],
  { baseline, candidate }: Pair,
  matches: Match[],
): string[] {
  const worse = matches.flatMap((match) => match.worse.map(({ probe }) => ({ probe, ...match.candidate })));
  const step = buildReport(candidate).nextSteps.find(({ target, evidence }) =>
    worse.some((one) => one.target === target && one.probe === evidence.probe),
  );
  const probes = distinct(worse.map(({ probe }) => probe));
  return [
    first,
    ...(probes.length > 0 ? [`What got worse: ${someOf(probes, 5)}.`] : []),
    ...(step ? [`What to change: ${stepText(step, candidate.run.plan.targets.length > 1)}`] : []),
    ...rest,
    `For both replies: selfsame compare ${baseline.run.id} ${candidate.run.id}`,
  ];
}

export function compareScheduled(store: Store, runs: Sides<string>): Compared {
  const pair = readPair(store, runs);
  const { verdict, summary, matches } = comparePair(pair);
  if (verdict === "incomplete") {
    // A judge that fails must not hide what the rules can see.
    const byRules = comparePair(pair, { scorer: rules });
    const fell = byRules.verdict === "regression";
    const said = [
      ...(fell ? withAdvice(byRules.summary, pair, byRules.matches) : []),
      ...summary,
      ...whyUngraded(pair),
    ];
    return { verdict: fell ? byRules.verdict : verdict, summary: said, blind: [] };
  }
  if (verdict === "regression") return { verdict, summary: withAdvice(summary, pair, matches), blind: [] };
  if (verdict !== "pass") return { verdict, summary, blind: [] };
  const unmatched = unwatched(pair, matches);
  return unmatched.length > 0
    ? { verdict: "incomparable", summary: unmatched, blind: [] }
    : { verdict, summary, blind: tooLow(pair, matches) };
}
