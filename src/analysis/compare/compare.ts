import { type Finding, findingOf } from "../../result/finding.js";
import { type Match, matchOf } from "./changes.js";
import { type ContractChange, contractChanges } from "./contracts.js";
import { type Decision, decide, type Verdict } from "./decide.js";
import { contractFinding, matchFinding } from "./findings.js";
import { gate } from "./gate.js";
import { type Compared, type CompareOptions, Incomparable, matchRuns } from "./match.js";
import { byWording } from "./reworded.js";
import { onBothSides, type Sides } from "./scores.js";
import { brokenBoundaryText, contractText, gapsText } from "./sentences.js";
import { linesTestedIn } from "./tested-lines.js";

export type { Verdict };

/** `baseline` and `candidate` are the runs' ids. */
export interface Comparison extends Sides<string> {
  format: 1;
  verdict: Verdict;
  /** Plain sentences: any broken boundary first, and then the verdict and its cause. */
  summary: string[];
  /** With `too-few-repeats`, the repeats that both runs need; null where no number would do. */
  repeatsNeeded: number | null;
  /** With `pass`, the even drop in points that would be caught four times in five; null where none would. */
  detectableDrop: number | null;
  /** The contracts that differ between the runs. */
  contracts: ContractChange[];
  matches: Match[];
  /** The verdict, then one for each match, then one for each contract that differs. */
  findings: Finding[];
}

function examine(
  runs: Sides<Compared>,
  contracts: ContractChange[],
  options: CompareOptions,
): Decision & { matches: Match[] } {
  try {
    const { matches: sides, scorers, notes, twins } = matchRuns(runs, options);
    const { seed } = runs.candidate;
    const parts = sides.map((match) => {
      const rows = onBothSides(match, ({ rows }) => rows);
      return { sides: match, rows, ...byWording(rows) };
    });
    const results = gate(
      parts.map(({ same }) => same),
      scorers,
      seed,
    );
    const linesTested = linesTestedIn(runs);
    const cases = parts.flatMap((part, index) => {
      const result = results[index];
      return result ? { ...part, result, match: matchOf(part, result, scorers, contracts, linesTested) } : [];
    });
    const matches = cases.map(({ match }) => match);
    const decision = decide(cases, { scorers, seed, twins, contracts });
    const summary = [
      ...matches.flatMap(brokenBoundaryText),
      ...decision.summary,
      ...gapsText(matches),
      ...contracts.map(contractText),
      ...notes,
    ];
    return { ...decision, summary, matches };
  } catch (error) {
    if (error instanceof Incomparable)
      return { verdict: "incomparable", summary: [error.message], matches: [] };
    throw error;
  }
}

/** An arm that is not expected to pass cannot regress. */
function underTest(run: Compared): Compared {
  const aside = new Set(
    run.conditions.flatMap(({ condition }) => (condition.case.baseline ? condition.index : [])),
  );
  return { ...run, rows: run.rows.filter(({ condition }) => !aside.has(condition)) };
}

/** The same figures, under another verdict or in other words. */
export function restated(comparison: Comparison, verdict: Verdict, summary: string[]): Comparison {
  const { repeatsNeeded, detectableDrop, findings } = comparison;
  return {
    ...comparison,
    verdict,
    summary,
    detectableDrop: verdict === "pass" ? detectableDrop : null,
    findings: findings.map((one) =>
      one.kind === "verdict" ? { ...one, summary, data: { verdict, repeatsNeeded } } : one,
    ),
  };
}

/** What got worse from one run to another, and whether that is beyond noise. Every outcome is a verdict: it does not throw. */
export function compareRuns(
  baseline: Compared,
  candidate: Compared,
  options: CompareOptions = {},
): Comparison {
  const contracts = contractChanges({ baseline, candidate });
  const examined = examine(onBothSides({ baseline, candidate }, underTest), contracts, options);
  const { verdict, summary, matches } = examined;
  const repeatsNeeded = examined.verdict === "too-few-repeats" ? examined.repeatsNeeded : null;
  const ids = { baseline: baseline.rows[0]?.run ?? "", candidate: candidate.rows[0]?.run ?? "" };
  const title = `Run ${ids.candidate} against baseline ${ids.baseline}`;
  return {
    format: 1,
    ...ids,
    verdict,
    summary,
    repeatsNeeded,
    detectableDrop: examined.verdict === "pass" ? examined.detectableDrop : null,
    contracts,
    matches,
    findings: [
      findingOf("verdict", title, { summary, data: { verdict, repeatsNeeded } }),
      ...matches.map(matchFinding),
      ...contracts.map(contractFinding),
    ],
  };
}
