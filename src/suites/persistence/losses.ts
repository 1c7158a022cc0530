import { coinTail } from "../../analysis/distributions.js";
import { groupBy, sum } from "../../support/collections.js";
import type { Reading, Series } from "./series.js";

/** The chance of any false diagnosis that one target is allowed, shared among all the places where one could be. */
const falseAlarms = 0.02;
/** Failures that run into a later loss count as a loss of their own only if chance would give them less often. */
const earlyByChance = 0.001;

/** A reading that follows a pass, in a series that passed at the baseline. */
export interface Trial {
  series: Series;
  before: Reading;
  at: Reading;
  /** The failures in a row that start here. */
  failures: Reading[];
}

/** Where a component was lost: passed at the baseline, then failed at two checkpoints in a row. */
export interface Drop {
  arm: string;
  component: string;
  /** The first that failed. */
  checkpoint: number;
  lost: Trial[];
  /** The chance of so many failures in a row here, from stray failures alone. */
  p: number;
}

function trialsOf(series: Series): Trial[] {
  const { baseline, readings } = series;
  return readings.flatMap((at, index) => {
    const before = readings[index - 1];
    if (!baseline || !before?.passed) return [];
    const recovery = readings.findIndex(({ passed }, later) => later >= index && passed);
    return { series, before, at, failures: readings.slice(index, recovery < 0 ? undefined : recovery) };
  });
}

/**
 * How often a pass is followed by a failure at other checkpoints. Counting only what follows a pass keeps a real
 * loss from raising it much. A component that is less steady than the rest is held to its own rate.
 */
function strayRate(trials: Trial[], component: string, checkpoint: number): number {
  const others = trials.filter(({ at }) => at.checkpoint !== checkpoint);
  const own = others.filter(({ series }) => series.component === component);
  const failed = (some: Trial[]) => some.filter(({ at }) => !at.passed).length;
  return Math.max((failed(others) + 1) / (others.length + 2), failed(own) / (own.length + 1));
}

/**
 * Sorts one target's drops into those beyond chance and the rest. With a stray failure in one reply of ten, most
 * conditions fail twice in a row somewhere, so that alone would blame an event in nearly every run.
 */
export function findDrops(all: Series[]): { confirmed: Drop[]; unconfirmed: Drop[] } {
  const trials = all.flatMap(trialsOf);
  const places = groupBy(trials, ({ series, at }) =>
    JSON.stringify([series.arm, series.component, at.checkpoint]),
  );
  const drops = [...places.values()]
    .flatMap((here) => {
      const lost = here.filter(({ failures }) => failures.length >= 2);
      if (!lost[0]) return [];
      const { arm, component } = lost[0].series;
      const { checkpoint } = lost[0].at;
      const rate = strayRate(trials, component, checkpoint);
      // By chance each run of failures is geometric, so their total is negative binomial.
      const total = sum(here.map(({ failures }) => failures.length));
      const p = coinTail(total, total + here.length - 1, rate);
      return { arm, component, checkpoint, lost, p, rate, exposed: here.length };
    })
    .sort((a, b) => a.checkpoint - b.checkpoint);
  const unlikely = drops.filter(({ p }) => p <= falseAlarms / places.size);

  /** A stray failure just before a real loss joins its run, and would put the blame one event too early. */
  const leadsIn = (early: (typeof drops)[number]) =>
    unlikely.some(
      ({ arm, component, checkpoint }) =>
        arm === early.arm &&
        component === early.component &&
        checkpoint > early.checkpoint &&
        coinTail(early.lost.length, early.exposed, early.rate ** (checkpoint - early.checkpoint)) >
          earlyByChance,
    );

  const gone = new Set<Series>();
  const found: ReturnType<typeof findDrops> = { confirmed: [], unconfirmed: [] };
  for (const drop of drops) {
    // Only a condition's first loss of a component is diagnosed.
    const lost = drop.lost.filter(({ series }) => !gone.has(series));
    if (lost.length === 0) continue;
    const real = unlikely.includes(drop);
    if (real) for (const { series } of lost) gone.add(series);
    const { arm, component, checkpoint, p } = drop;
    found[real && !leadsIn(drop) ? "confirmed" : "unconfirmed"].push({ arm, component, checkpoint, lost, p });
  }
  return found;
}
