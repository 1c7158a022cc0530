// Tests each comparison, and says what changed where.
import { languageName } from "../../contract/habits.js";
import { grouped, mean, sum } from "../../support/collections.js";
import { seeded } from "../../support/random.js";
import type { Comparison, Place, Unit } from "./comparison.js";
import { type Feature, language, type Measures, measure } from "./features.js";
import { chanceOfShift, type Shift, shiftOf } from "./permutation.js";
import type { Turn } from "./series.js";

/** The chance of any false alarm in a run, divided among its comparisons and their features. */
export const falseAlarms = 0.05;

/** Where prompts are only alike, topics move every feature, so a change must be this much larger. */
const leastSize: Record<Comparison["basis"], number> = { checkpoints: 1, arms: 1, within: 1.4, across: 1.4 };

export interface Change {
  comparison: Comparison;
  place: Omit<Place, "has">;
  turns: Turn[];
  feature: Feature;
  size: number;
  phrase: string;
  before: string;
  after: string;
  /** Corrected for every feature, place and comparison of the run. */
  p: number;
}

/** Whether some place has so many arrangements that a test could single one out. It reads no reply. */
export function isTestable({ strata, places }: Comparison): boolean {
  const logWays = (units: Unit[], { has }: Place) => {
    const inside = units.filter(({ turns }) => has(turns[0]));
    return sum(inside.map((_, index) => Math.log((units.length - index) / (index + 1))));
  };
  return places.some((place) => sum(strata.map((units) => logWays(units, place))) >= Math.log(250));
}

/** Each unit's cell, and each place's cells. Of places that hold the same units, the first is kept. */
function layoutOf({ strata, places }: Comparison) {
  const cells = grouped(strata.flat(), ({ turns }) =>
    places.map(({ has }) => Number(has(turns[0]))).join(""),
  );
  const all = places.map((place) => ({
    place,
    cells: cells.flatMap(([{ turns }], cell) => (place.has(turns[0]) ? cell : [])),
  }));
  return {
    cellOf: new Map(cells.flatMap((units, cell) => units.map((unit) => [unit, cell]))),
    places: grouped(all, ({ cells }) => cells.join()).map(([first]) => first),
  };
}

function commonestLanguage(replies: Measures[]): string | undefined {
  const told = replies.flatMap(({ language }) => language ?? []);
  return grouped(told, (tag) => tag).sort((a, b) => b.length - a.length)[0]?.[0];
}

function changesIn(
  comparison: Comparison,
  measured: (unit: Unit) => Measures[],
  levelOf: (feature: Feature) => number,
  seed: number,
): Change[] {
  const { cellOf, places } = layoutOf(comparison);
  const usual = commonestLanguage(comparison.strata.flat().flatMap(measured));
  const read = (feature: Feature, reply: Measures) =>
    feature === language
      ? reply.language === null
        ? []
        : Number(reply.language !== usual)
      : (reply.values.get(feature.name) ?? []);

  const found = comparison.features.flatMap((feature) => {
    const strata = comparison.strata.map((units) =>
      units.flatMap((unit) => {
        const values = measured(unit).flatMap((reply) => read(feature, reply));
        return values.length === 0 ? [] : { value: mean(values), cell: cellOf.get(unit) ?? 0 };
      }),
    );
    const shifts = places.flatMap(({ place, cells }) => {
      const shift = shiftOf(strata, cells);
      return shift ? { ...shift, place } : [];
    });
    const large = shifts.filter((shift) => feature.size(shift) >= leastSize[comparison.basis]);
    const z = Math.max(...shifts.map(({ z }) => z));
    // A part of a small change may look large, so it is the best fit of all that must be.
    const best = shifts.find((shift) => shift.z > z - 1e-9);
    if (!best || !large.includes(best)) return [];
    const level = levelOf(feature);
    const p = chanceOfShift(strata, shifts, z, level, seeded(seed, "voice", feature.name));
    return p === null ? [] : { feature, best, large, p: (p * falseAlarms) / level };
  });

  function inWords(feature: Feature, shift: Shift & { place: Place }) {
    if (feature !== language)
      return {
        phrase: feature.phrase(shift),
        before: feature.shown(shift.before),
        after: feature.shown(shift.after),
      };
    const isInside = ({ turns }: Unit) => shift.place.has(turns[0]);
    const units = comparison.strata.filter((all) => all.some(isInside) && !all.every(isInside)).flat();
    // One side is in the usual language, and the other in whichever is next.
    const unusual = units.filter((unit) => isInside(unit) === shift.after > shift.before).flatMap(measured);
    const other = commonestLanguage(unusual.filter((reply) => reply.language !== usual));
    const [before = "", after = ""] = (shift.after > shift.before ? [usual, other] : [other, usual]).map(
      (tag = "") => languageName(tag) ?? tag,
    );
    return { phrase: `are in ${after} instead of ${before}`, before, after };
  }

  // Noise can move one feature's best fit by a checkpoint, so each joins a clearer one's place where that fits too.
  const clearest = found.toSorted((a, b) => b.best.z - a.best.z).map(({ best }) => best.place);
  return found.map(({ feature, best, large, p }) => {
    const fits = large.filter(({ z }) => z >= 0.85 * best.z);
    const [shift = best] = clearest.flatMap((place) => fits.filter((one) => one.place === place));
    const turns = comparison.strata
      .flatMap((units) => units.flatMap(({ turns }) => turns))
      .filter(shift.place.has);
    return {
      comparison,
      place: shift.place,
      turns,
      feature,
      size: feature.size(shift),
      p,
      ...inWords(feature, shift),
    };
  });
}

export function changesOf(comparisons: Comparison[], seed: number): Change[] {
  return grouped(comparisons, ({ series }) => series.name).flatMap((same) => {
    const known = new Map<string, Measures>();
    const measureOnce = (text: string) => {
      const measures = known.get(text) ?? measure(text, same[0].series.name);
      known.set(text, measures);
      return measures;
    };
    const measured = ({ turns }: Unit) => turns.flatMap(({ texts }) => texts.map(measureOnce));
    const levelOf = (feature: Feature) =>
      (falseAlarms * feature.share) / comparisons.filter(({ features }) => features.includes(feature)).length;
    return same.flatMap((comparison) => changesIn(comparison, measured, levelOf, seed));
  });
}
