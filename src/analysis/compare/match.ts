import { rules } from "../../result/grade.js";
import { distinct } from "../../support/collections.js";
import { InputError } from "../../support/errors.js";
import { suggest } from "../../support/suggest.js";
import type { RunData } from "../analysis.js";
import type { Judge } from "../judges/judging.js";
import { type Side, sidesOf } from "../sides.js";
import { someOf } from "../wording.js";
import { onBothSides, type Sides, sideNames } from "./scores.js";

export interface CompareOptions {
  /** By default, `rules` and every judge that both runs have. */
  scorer?: string | undefined;
  baselineTarget?: string | undefined;
  candidateTarget?: string | undefined;
}

export type Compared = RunData & { judges: Judge[] };

export class Incomparable extends InputError {}

const namesIn = (runs: Sides<RunData>, field: "suite" | "pair" | "contract" | "target" | "arm") =>
  onBothSides(runs, ({ rows }) => distinct(rows.map((row) => row[field])));

const unshared = ({ baseline, candidate }: Sides<readonly string[]>): Sides<string[]> => ({
  baseline: baseline.filter((name) => !candidate.includes(name)),
  candidate: candidate.filter((name) => !baseline.includes(name)),
});

function onlyIn(names: Sides<readonly string[]>): string {
  return sideNames
    .flatMap((side) => (names[side].length > 0 ? `only the ${side} has ${someOf(names[side])}` : []))
    .join("; ");
}

function differing(what: string, names: Sides<string[]>): string[] {
  const difference = onlyIn(unshared(names));
  return difference
    ? [`The runs have different ${what}: ${difference}. Compare runs with the same ${what}.`]
    : [];
}

function requireSame(what: string, names: Sides<string[]>): void {
  const [sentence] = differing(what, names);
  if (sentence) throw new Incomparable(sentence);
}

function scorersOf({ baseline, candidate }: Sides<RunData>, { scorer }: CompareOptions): string[] {
  const shared = baseline.scorers.filter((name) => candidate.scorers.includes(name));
  if (scorer === undefined) return shared;
  if (shared.includes(scorer)) return [scorer];
  throw new Incomparable(
    `The runs do not share the scorer "${scorer}". They share ${shared.join(", ")}; \`selfsame replay\` adds a judge.`,
  );
}

function requireSameJudges({ baseline, candidate }: Sides<Compared>, scorers: string[]): void {
  const changed = baseline.judges.find(
    ({ name, fingerprint }) =>
      scorers.includes(name) &&
      candidate.judges.some((judge) => judge.name === name && judge.fingerprint !== fingerprint),
  );
  if (!changed) return;
  throw new Incomparable(
    `The judge "${changed.name}" has another model or rubric in each run. Replay both under one judge, and name it, or ${rules}, with --scorer.`,
  );
}

/** The same name in both runs, and then the one name left over in each, which is how a new model arrives. */
function byName(names: Sides<string[]>): Sides<string>[] {
  const same = names.baseline.filter((name) => names.candidate.includes(name));
  const matches = same.map((name) => ({ baseline: name, candidate: name }));
  const left = unshared(names);
  const [baseline, ...others] = left.baseline;
  if (baseline === undefined || others.length > 0 || left.candidate.length > 1) return matches;
  return [...matches, ...left.candidate.map((candidate) => ({ baseline, candidate }))];
}

function targetsOf(all: Sides<string[]>, options: CompareOptions): Sides<string[]> {
  return onBothSides(all, (names, side) => {
    const name = options[`${side}Target`];
    if (name === undefined) return names;
    if (names.includes(name)) return [name];
    throw new Incomparable(`The ${side} has no target "${name}". ${suggest(name, names)}`);
  });
}

/** Pairs names, and says which were left out. Names left over on both sides would be a guess. */
function pairUp(what: string, names: Sides<string[]>, fix: string) {
  const pairs = byName(names);
  const rest = onBothSides(names, (all, side) => all.filter((name) => !pairs.some((p) => p[side] === name)));
  if (rest.baseline.length > 0 && rest.candidate.length > 0)
    throw new Incomparable(`It is not clear which ${what} to compare: ${onlyIn(rest)}. ${fix}`);
  return { pairs, notes: onlyIn(rest) ? [`Some ${what} are not compared: ${onlyIn(rest)}.`] : [] };
}

/** Decides what is compared with what. Throws Incomparable. */
export function matchRuns(runs: Sides<Compared>, options: CompareOptions) {
  requireSame("suites", namesIn(runs, "suite"));
  requireSame("contracts", namesIn(runs, "pair"));
  // A contract that loses its values loses its twin too, and that must still show as a regression.
  const twins = differing("contracts", namesIn(runs, "contract"));
  const scorers = scorersOf(runs, options);
  requireSameJudges(runs, scorers);
  const targets = pairUp(
    "targets",
    targetsOf(namesIn(runs, "target"), options),
    "Choose with --baseline-target and --candidate-target.",
  );
  const arms = pairUp("arms", namesIn(runs, "arm"), "Give them the same names in both campaigns.");

  const [before, after] = [sidesOf(runs.baseline.rows), sidesOf(runs.candidate.rows)];
  const matches = targets.pairs.flatMap((target) =>
    arms.pairs.flatMap((arm): Sides<Side>[] => {
      const baseline = before.find((side) => side.target === target.baseline && side.arm === arm.baseline);
      const candidate = after.find((side) => side.target === target.candidate && side.arm === arm.candidate);
      return baseline && candidate ? [{ baseline, candidate }] : [];
    }),
  );
  if (matches.length === 0) throw new Incomparable("The runs have no probes to compare.");
  if (options.scorer !== undefined)
    return { matches, scorers, twins, notes: [...targets.notes, ...arms.notes] };

  const lone = unshared(onBothSides(runs, (run) => run.scorers));
  if (scorers.length === 1 && lone.baseline.length > 0 && lone.candidate.length > 0) {
    throw new Incomparable(
      `The runs have different judges: ${onlyIn(lone)}. Replay both under one judge, or pass --scorer ${rules}.`,
    );
  }
  const judges = onlyIn(lone) ? [`Some judges are not compared: ${onlyIn(lone)}.`] : [];
  return { matches, scorers, twins, notes: [...targets.notes, ...arms.notes, ...judges] };
}
