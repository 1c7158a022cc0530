// Compares two stored runs: under the same rules, and with no pass for a candidate that tested too little.

import { type Comparison, compareRuns, restated } from "../analysis/compare/compare.js";
import type { CompareOptions } from "../analysis/compare/match.js";
import { onBothSides, type Sides, sideNames } from "../analysis/compare/scores.js";
import { resumeText } from "../analysis/compare/sentences.js";
import { questionOf } from "../analysis/paired.js";
import type { Diagnosed } from "../result/finding.js";
import { rules, rulesVersion } from "../result/grade.js";
import { promptScorer } from "../result/tap.js";
import { findRun } from "../store/runs.js";
import { hasTap, scoringOf, underTodaysRules } from "../store/scoring.js";
import type { Store } from "../store/store.js";
import { distinct, groupBy } from "../support/collections.js";
import { counted } from "../support/wording.js";
import { diagnosedIn, type RunRecord, readRun, targetReports } from "./report.js";
import { gateFaults, strictGaps } from "./verdict.js";

export interface Pair extends Sides<RunRecord> {
  /** How they were read, where that is not as each was stored. */
  notes: string[];
}

const isUnsure = ({ sure }: RunRecord["rows"][number]) => sure === false;

/** Two runs, by id or as `latest`, under today's rules. A reader counts only if it has read all that is unsure in both. */
export function readPair(store: Store, references: Sides<string>): Pair {
  const stored = onBothSides(references, (reference) => {
    const run = findRun(store, reference);
    return { run, scoring: scoringOf(store, run.key) };
  });
  const read = (withReaders: boolean) =>
    onBothSides(stored, ({ run, scoring }) => readRun(store, run, underTodaysRules(scoring, withReaders)));
  const settled = read(true);
  const notes = sideNames
    .filter((side) => stored[side].scoring.version < rulesVersion)
    .map(
      (side) =>
        `Earlier rules scored the ${side}. Today's read both runs here, so its scores may differ from its report's.`,
    );
  const readers = onBothSides(settled, ({ rows }) =>
    distinct(
      rows.flatMap((row) =>
        row.reading && row.reading.status !== "outstanding" ? row.reading.reader : isUnsure(row) ? "" : [],
      ),
    ),
  );
  const all = distinct([...readers.candidate, ...readers.baseline]);
  const name = all.find((reader) => reader !== "");
  const unread = sideNames.find((side) => readers[side].some((reader) => reader !== name));
  if (!name || !unread) return { ...settled, notes };
  const command = `selfsame replay ${stored[unread].run.id} --reader ${name.replace(/^reader /, "")}`;
  const note = `No one reader has read all that is unsure in both runs, so none is used. To mend that: ${command}`;
  return { ...read(false), notes: [...notes, note] };
}

/** Both runs with every unsure reply at an extreme. One reply that both gave is read alike, however that is. */
function leaning(pair: Pair, candidateScore: 0 | 1): Sides<RunRecord> {
  const keyOf = (row: RunRecord["rows"][number]) =>
    `${questionOf(row)}\n${row.text}\n${row.checks.map(({ expects }) => expects)}`;
  const said = onBothSides(pair, ({ rows }) => groupBy(rows, keyOf));
  const alike = (key: string) => said.baseline.get(key)?.length === said.candidate.get(key)?.length;
  return onBothSides(pair, (record, side) => {
    const score = side === "candidate" ? candidateScore : 1 - candidateScore;
    return {
      ...record,
      rows: record.rows.map((row) => (isUnsure(row) && !alike(keyOf(row)) ? { ...row, score } : row)),
    };
  });
}

/** How the candidate was held to less than the baseline, in ways that lose it no probe. */
function easier(
  { baseline, candidate }: Pair,
  { matches, contracts }: Comparison,
  options: CompareOptions,
): string[] {
  const judges = options.scorer ? [] : baseline.scorers.filter((name) => !candidate.scorers.includes(name));
  const isMatched = (name: string) => matches.some((match) => match.baseline.target === name);
  const targets =
    options.baselineTarget || options.candidateTarget
      ? []
      : baseline.run.plan.targets.map(({ name }) => name).filter((name) => !isMatched(name));
  const looser = contracts.filter(({ fields }) =>
    fields.some(({ field, lost, gained }) => lost.length > 0 || (field === "aliases" && gained.length > 0)),
  );
  return [
    ...judges.map((name) =>
      name === promptScorer && hasTap(baseline.run.plan)
        ? "Only the baseline had the tap. Run the candidate with it too."
        : `Only the baseline was graded by ${name}. Add it with: selfsame replay ${candidate.run.id} --judge ${name}`,
    ),
    ...targets.map(
      (name) => `Only the baseline has the target ${name}. Run it too, or choose one with --baseline-target.`,
    ),
    ...looser.map(
      ({ contract }) =>
        `The contract ${contract} has lost or changed something, or gained an alias, so it may ask less than it did. If you meant that, make this run your baseline.`,
    ),
  ];
}

/** What the candidate lost at an event where the baseline showed no sign of a loss. */
function newLosses({ baseline, candidate }: Pair, { matches }: Comparison): string[] {
  const now = diagnosedIn(candidate).filter(({ confirmed }) => confirmed);
  const before = now.length > 0 ? diagnosedIn(baseline) : [];
  const isIn = (side: { target: string; arm: string }) => (loss: Diagnosed) =>
    loss.target === side.target && loss.arm === side.arm;
  return matches.flatMap((match) =>
    now
      .filter(isIn(match.candidate))
      .filter(({ event }) => !before.filter(isIn(match.baseline)).some((loss) => loss.event === event))
      .slice(0, 1)
      .map(({ text }) => `Regression in ${match.label}: it ${text}, and the baseline did not.`),
  );
}

/** The analysis sees only that replies are missing, and a cancelled run cannot be resumed for them. */
function unlessCancelled({ baseline, candidate }: Pair, sentence: string): string {
  const ended = [baseline.run, candidate.run].find(
    ({ id, state }) => state === "cancelled" && sentence === resumeText(id),
  );
  return ended ? `Run ${ended.id} was cancelled before it was complete. Choose another run.` : sentence;
}

export function comparePair(pair: Pair, options: CompareOptions & { strict?: boolean } = {}): Comparison {
  const { baseline, candidate, notes } = pair;
  const plain = compareRuns(baseline, candidate, options);
  let comparison = restated(plain, plain.verdict, [
    ...plain.summary.map((sentence) => unlessCancelled(pair, sentence)),
    ...notes,
  ]);
  const { verdict, matches } = comparison;
  const isOpen = (verdict === "pass" || verdict === "too-few-repeats") && (options.scorer ?? rules) === rules;
  const lost = isOpen ? newLosses(pair, comparison) : [];
  if (lost.length > 0) return restated(comparison, "regression", [...lost, ...notes]);
  if (verdict !== "pass" && verdict !== "regression") return comparison;

  if (verdict === "pass") {
    const targets = targetReports(candidate).filter(({ name, arm }) =>
      matches.some((match) => match.candidate.target === name && match.candidate.arm === arm),
    );
    const [faults, gaps] = [gateFaults({ wiringFaults: [], targets }), strictGaps(targets)];
    const objections = options.strict ? [...faults, ...gaps, ...easier(pair, comparison, options)] : faults;
    if (objections.length > 0)
      return restated(comparison, "incomparable", [
        ...objections,
        "What was tested shows no drop beyond noise.",
      ]);
    comparison = restated(comparison, verdict, [...comparison.summary, ...gaps]);
  }

  const { summary } = comparison;
  const unsure = sideNames.flatMap((side) => pair[side].rows.filter(isUnsure)).length;
  if (unsure === 0 || (options.scorer ?? rules) !== rules) return comparison;
  const other = leaning(pair, verdict === "pass" ? 0 : 1);
  if (compareRuns(other.baseline, other.candidate, options).verdict === verdict) return comparison;
  const ids = distinct([baseline.run.id, candidate.run.id]).join(" and ");
  const doubt = `The rules are unsure of ${counted(unsure, "answer")}, which could turn this verdict. To settle them, replay ${ids} with --reader openai:MODEL.`;
  return options.strict
    ? restated(comparison, "incomplete", [
        doubt,
        ...summary.map((sentence, n) => (n === 0 ? `On the best reading: ${sentence}` : sentence)),
      ])
    : restated(comparison, verdict, [...summary, doubt]);
}
