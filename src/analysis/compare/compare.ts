import { type Finding, findingOf } from "../../result/finding.js";
import { rules } from "../../result/grade.js";
import { type Row, standingOf } from "../../result/row.js";
import { wiringFaults } from "../../result/wiring.js";
import { distinct } from "../../support/collections.js";
import { counted } from "../../support/wording.js";
import { differenceText, pText, someOf } from "../wording.js";
import { type Match, matchOf } from "./changes.js";
import { matchFinding } from "./findings.js";
import { type GateResult, gate, onBothSides, type Sides } from "./gate.js";
import { type Compared, type CompareOptions, Incomparable, matchRuns } from "./match.js";

/** Only `pass` is a pass. */
export type Verdict = "pass" | "regression" | "too-few-repeats" | "incomparable" | "incomplete";

/** `baseline` and `candidate` are the runs' ids. */
export interface Comparison extends Sides<string> {
  format: 1;
  verdict: Verdict;
  /** Plain sentences: the verdict and its cause first. */
  summary: string[];
  /** With `too-few-repeats`, the repeats that both runs need; null where no number would do. */
  repeatsNeeded: number | null;
  matches: Match[];
  /** The verdict, then one for each match. */
  findings: Finding[];
}

type Decision = Pick<Comparison, "verdict" | "summary"> & { repeatsNeeded?: number | null };

function unfinished(rows: Row[], scorers: readonly string[]): string[] {
  return distinct(
    rows.flatMap((row) => {
      const waiting = scorers.find((scorer) => standingOf(row, scorer).kind === "outstanding");
      if (waiting === undefined) return [];
      return waiting === rules || row.status !== "answered"
        ? `Run ${row.run} is incomplete. Continue it with: selfsame resume ${row.run}`
        : `Run ${row.run} lacks grades by ${waiting}. Add them with \`selfsame replay\`, or pass --scorer ${rules}.`;
    }),
  );
}

function regressions({ label, groups }: Match): string[] {
  const [worst, ...others] = groups.filter(({ regressed }) => regressed);
  if (!worst) return [];
  const also = distinct(others.map(({ group }) => group)).filter((group) => group !== worst.group);
  const cause = `${worst.group} by ${worst.scorer}, ${differenceText(worst.difference)}, ${pText(worst.p)}`;
  return [
    `Regression in ${label}: ${cause}.${also.length > 0 ? ` Also beyond noise: ${also.join(", ")}.` : ""}`,
  ];
}

function tooFew(lacks: NonNullable<GateResult["lacks"]>[]): Decision {
  const verdict = "too-few-repeats";
  const merged = lacks.find(({ repeats }) => repeats === null);
  if (merged) {
    const contracts = Math.ceil(Math.log2(merged.labellings));
    const advice = `Reset the agent between conditions, so that repeats are independent, or use ${contracts} contracts.`;
    return {
      verdict,
      summary: [`Too few repeats to tell: repeats that share an agent's state count as one. ${advice}`],
    };
  }
  const repeatsNeeded = Math.max(...lacks.map(({ repeats }) => repeats ?? 0));
  const advice = `Both runs need at least ${counted(repeatsNeeded, "repeat")}: run them with --repeat ${repeatsNeeded}.`;
  return { verdict, repeatsNeeded, summary: [`Too few repeats to tell a drop from noise. ${advice}`] };
}

function decide(matches: Match[], results: GateResult[], rows: Row[], scorers: string[]): Decision {
  const waiting = unfinished(rows, scorers);
  if (waiting.length > 0) return { verdict: "incomplete", summary: waiting };
  const regressed = matches.flatMap(regressions);
  const faults = wiringFaults(rows);
  if (regressed.length > 0) return { verdict: "regression", summary: [...regressed, ...faults] };
  if (faults.length > 0) return { verdict: "incomparable", summary: faults };
  const empty = matches.filter(({ groups }) => groups.length === 0);
  if (empty.length > 0) {
    const summary = empty.map(
      ({ label }) => `${label}: no probe of the headline or a dimension is scored in both runs.`,
    );
    return { verdict: "incomparable", summary };
  }
  const lacks = results.flatMap((result) => result.lacks ?? []);
  if (lacks.length > 0) return tooFew(lacks);
  const least = Math.min(...matches.flatMap(({ groups }) => groups.map(({ p }) => p)));
  return { verdict: "pass", summary: [`No drop beyond noise (${pText(least)}).`] };
}

/** What the test cannot see, so that a pass is not read as more than it is. */
function gapsIn(matches: Match[]): string[] {
  const lost = distinct(matches.flatMap((match) => match.lost)).length;
  const ungated = distinct(
    matches.flatMap(({ worse }) => worse.flatMap(({ probe, gated }) => (gated ? [] : probe))),
  );
  return [
    lost > 0 && `The verdict leaves out ${counted(lost, "probe")} that only the baseline was measured on.`,
    ungated.length > 0 &&
      `Worse, but outside the headline and every dimension, and so not tested: ${someOf(ungated)}.`,
  ].filter((sentence) => sentence !== false);
}

function examine(runs: Sides<Compared>, options: CompareOptions): Decision & { matches: Match[] } {
  try {
    const { matches: sides, scorers, notes } = matchRuns(runs, options);
    const paired = sides.map((match) => onBothSides(match, ({ rows }) => rows));
    const results = gate(paired, scorers, runs.candidate.seed);
    const matches = sides.flatMap((each, index) =>
      results[index] ? matchOf(each, results[index], scorers) : [],
    );
    const rows = paired.flatMap(({ baseline, candidate }) => [...baseline, ...candidate]);
    const decision = decide(matches, results, rows, scorers);
    return { ...decision, summary: [...decision.summary, ...gapsIn(matches), ...notes], matches };
  } catch (error) {
    if (error instanceof Incomparable)
      return { verdict: "incomparable", summary: [error.message], matches: [] };
    throw error;
  }
}

/** What got worse from one run to another, and whether that is beyond noise. Every outcome is a verdict: it does not throw. */
export function compareRuns(
  baseline: Compared,
  candidate: Compared,
  options: CompareOptions = {},
): Comparison {
  const { verdict, summary, repeatsNeeded = null, matches } = examine({ baseline, candidate }, options);
  const ids = { baseline: baseline.rows[0]?.run ?? "", candidate: candidate.rows[0]?.run ?? "" };
  const title = `Run ${ids.candidate} against baseline ${ids.baseline}`;
  return {
    format: 1,
    ...ids,
    verdict,
    summary,
    repeatsNeeded,
    matches,
    findings: [
      findingOf("verdict", title, { summary, data: { verdict, repeatsNeeded } }),
      ...matches.map(matchFinding),
    ],
  };
}
