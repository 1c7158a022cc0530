// Whether an agent's way of writing changed, by its own baseline. It enters no score.
import { type Finding, findingOf } from "../../result/finding.js";
import { distinct, groupBy, grouped, jaccard, type NonEmpty } from "../../support/collections.js";
import { listed } from "../../support/wording.js";
import type { Analysis } from "../analysis.js";
import { someOf } from "../wording.js";
import { type Change, changesOf, isTestable } from "./changes.js";
import { bases, type Comparison } from "./comparison.js";
import { byArm, byCheckpoint, quietArmOf, turnKey } from "./matched.js";
import { type Series, seriesOf } from "./series.js";
import { byLikeTurns } from "./unmatched.js";

const subjectOf = ({ target, arm, contract }: Series) => JSON.stringify([target, arm, contract]);

function comparisonsOf(all: Series[]): Comparison[] {
  return grouped(all, subjectOf).flatMap((same) => {
    const matched = same.flatMap((series) => {
      const quiet = quietArmOf(series, all);
      return [...byCheckpoint(series), ...(quiet ? [byArm(series, quiet)] : [])];
    });
    return (matched.length > 0 ? matched : byLikeTurns(same)).filter(isTestable);
  });
}

/** One change shows in several comparisons. Checkpoints place it best; otherwise it is largest where it really lies. */
function clearest(changes: Change[]): Change[] {
  const isAtCheckpoints = ({ comparison }: Change) => Number(comparison.basis === "checkpoints");
  return grouped(changes, ({ comparison, feature }) => subjectOf(comparison.series) + feature.name).flatMap(
    (same) => same.sort((a, b) => isAtCheckpoints(b) - isAtCheckpoints(a) || b.size - a.size).slice(0, 1),
  );
}

/** An event is cleared if the arm without events changed alike, at the same turns. That arm's cause then stands. */
function withCause(change: Change, changes: Change[], all: Series[]): Change {
  const quiet = quietArmOf(change.comparison.series, all);
  const alike = changes.find(
    ({ comparison, feature, turns }) =>
      comparison.series === quiet &&
      feature === change.feature &&
      jaccard(turns.map(turnKey), change.turns.map(turnKey)) >= 0.5,
  );
  return alike ? { ...change, place: alike.place } : change;
}

function sentenceOf(changes: NonEmpty<Change>): string {
  const phrases = changes.map(({ phrase }) => phrase);
  return `${changes[0].place.when} its replies ${listed(phrases)}`;
}

function findingFor(target: string, comparisons: Comparison[], changes: Change[]): Finding {
  const subjects = comparisons.map(({ series }) => series);
  const whose = ({ contract, arm }: Series) =>
    [
      ...(subjects.some((one) => one.contract !== contract) ? [contract] : []),
      ...(subjects.some((one) => one.arm !== arm) ? [`arm ${arm}`] : []),
    ].join(", ");
  const atPlaces = grouped(
    changes,
    ({ comparison, place }) => subjectOf(comparison.series) + place.when,
  ).sort(([a], [b]) => (a.turns[0]?.step ?? 0) - (b.turns[0]?.step ?? 0));
  const sentences = [...groupBy(atPlaces, sentenceOf)].map(([sentence, same]) => {
    const names = same.map(([{ comparison }]) => whose(comparison.series)).filter(Boolean);
    return `${sentence}${names.length > 0 ? ` (${someOf(names, 3)})` : ""}.`;
  });
  const compared = [...groupBy(comparisons, ({ basis }) => basis)].map(([basis, same]) => {
    const units = same.flatMap(({ strata }) => strata.filter(({ length }) => length > 1).flat());
    const turns = distinct(units.flatMap(({ turns }) => turns));
    return { basis, replies: turns.flatMap(({ texts }) => texts).length };
  });
  const what = compared
    .map(({ basis, replies }) => `${replies.toLocaleString("en")} replies against ${bases[basis]}`)
    .join("; ");
  const data = atPlaces
    .flat()
    .map(({ comparison: { series, basis }, place, turns, feature, before, after, p }) => ({
      contract: series.contract,
      arm: series.arm,
      event: place.event,
      when: place.when.replace(/,$/, ""),
      step: turns.reduce((first, { step }) => Math.min(first, step), Number.POSITIVE_INFINITY),
      feature: feature.name,
      before,
      after,
      basis,
      p,
    }));
  const table = {
    title: "Changes of voice",
    columns: ["Contract", "Arm", "When", "Feature", "Baseline", "Then", "Corrected p"],
    rows: data.map(({ contract, arm, when, feature, before, after, p }) => [
      contract,
      arm,
      when,
      feature,
      before,
      after,
      p,
    ]),
  };
  const summary = [
    ...(sentences.length > 0 ? sentences : ["No change of voice was found."]),
    `Compared in language, length, formatting, emoji, person and function words: ${what}. This enters no score.`,
  ];
  const finding = findingOf("voice", `Voice: ${target}`, {
    summary,
    tables: [table],
    data: { target, compared, changes: data },
  });
  return { ...finding, lead: Math.min(sentences.length, 2) };
}

export const voice: Analysis = (run) => {
  const all = seriesOf(run);
  const comparisons = comparisonsOf(all);
  const found = clearest(changesOf(comparisons, run.seed));
  const changes = found.map((change) => withCause(change, found, all));
  return [...groupBy(comparisons, ({ series }) => series.target)].map(([target, own]) =>
    findingFor(
      target,
      own,
      changes.filter(({ comparison }) => comparison.series.target === target),
    ),
  );
};
