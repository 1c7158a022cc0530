// Comparisons of replies to the same prompt.
import { wordCount } from "../../checks/watch/habits.js";
import { groupBy, grouped, mean } from "../../support/collections.js";
import type { Comparison, Unit } from "./comparison.js";
import { features } from "./features.js";
import { compactionPlaces, eventPlaces, lengthPlaces } from "./places.js";
import type { Series, Turn } from "./series.js";

/** A bare name, or a reply that is the same every time, shows no voice and would water down the rest. */
function isFree(turns: Turn[]): boolean {
  const texts = turns.flatMap(({ texts }) => texts);
  return new Set(texts).size > 1 && mean(texts.map((text) => wordCount(text.slice(0, 300)))) >= 6;
}

const unitsOf = (turns: Turn[]) => turns.map((turn): Unit => ({ turns: [turn] }));

function placesOfEvents(series: Series) {
  const general = series.events.filter(({ conversation }) => conversation === null);
  return [...compactionPlaces(series), ...eventPlaces(series, general, "any")];
}

export function byCheckpoint(series: Series): Comparison[] {
  const asked = series.turns.filter(({ checkpoint }) => checkpoint !== null);
  if (asked.length === 0) return [];
  const strata = grouped(asked, ({ probe }) => probe)
    .filter(isFree)
    .map(unitsOf);
  const places = [...placesOfEvents(series), ...lengthPlaces(series)];
  return [{ series, basis: "checkpoints", features, strata, places }];
}

/** The only arm without events, or the one whose name extends this one's. */
export function quietArmOf(series: Series, all: Series[]): Series | undefined {
  if (series.quiet) return undefined;
  const quiet = all.filter(
    (one) =>
      one.quiet && one.target === series.target && one.contract === series.contract && one.arm !== series.arm,
  );
  const isAlone = quiet.every(({ arm }) => arm === quiet[0]?.arm);
  return quiet.find(({ arm }) => isAlone || arm === `${series.arm}-no-events`);
}

/** Names a turn alike in every arm, though its step may differ. */
export const turnKey = ({ conversation, checkpoint, probe, asked }: Turn) =>
  JSON.stringify([conversation, checkpoint, probe ?? asked]);

export function byArm(series: Series, quiet: Series): Comparison {
  const talkOf = ({ turns }: Series) => turns.filter(({ checkpoint }) => checkpoint === null);
  const [mine, theirs] = [new Set(talkOf(series)), groupBy(talkOf(quiet), turnKey)];
  const strata = [...mine]
    .map((turn) => [turn, ...(theirs.get(turnKey(turn))?.splice(0, 1) ?? [])])
    .filter((pair) => pair.length > 1 && isFree(pair))
    .map(unitsOf);
  const places = placesOfEvents(series).map((place) => ({
    ...place,
    has: (turn: Turn) => mine.has(turn) && place.has(turn),
  }));
  return { series, basis: "arms", features, strata, places };
}
