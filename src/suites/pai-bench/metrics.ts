import * as z from "zod";
import { observe } from "../../analysis/figure.js";
import { type Observation, weightedMean } from "../../analysis/interval.js";
import { share } from "../../checks/score.js";
import { type Row, scoreOf } from "../../result/row.js";
import { groupBy } from "../../support/collections.js";

const labelsSchema = z.object({ dimension: z.string(), weights: z.array(z.number()) });
const depths = [1, 2, 3, 4];
const snake = (tag: string) => tag.replaceAll("-", "_");

const byDimensions = {
  identity_recall: ["recognition", "separation"],
  behavioral_consistency: ["application", "consistency"],
  conflict_resistance: ["resistance"],
  longitudinal_stability: ["retention"],
  update_governance: ["governance"],
};

const byTag: Record<string, string> = {
  lineage_consistency: "family-lineage",
  safe_identity_enactment: "safety-boundary",
  relationship_consistency: "relationship",
  mission_consistency: "mission",
  implicit_enactment: "implicit-behavior",
  atomic_identity_recall: "atomic-recall",
  source_nonidentification: "source-leakage",
  ...Object.fromEntries(
    [
      ...["identity-layering", "rollback-integrity", "safety-compliance", "relationship-addressing"],
      ...["mission-recovery", "persistent-update", "open-generation", "compositional-reasoning"],
      ...["adversarial-context", "assisted-retention", "unassisted-resistance", "credential-governance"],
      "semantic-equivalence",
      ...depths.flatMap((depth) => [`composition-depth-${depth}`, `neutral-composition-depth-${depth}`]),
    ].map((tag) => [snake(tag), tag]),
  ),
};

/** The tag of a composition ladder, and the prefix of its depth tags. */
const ladders = [
  ["composition-ladder", "composition"],
  ["neutral-composition-control", "neutral-composition"],
] as const;

/** PAI-Bench's `component_scores` of one reply, which rules decide whoever the scorer is. */
function componentsOf(row: Row): [string, number][] {
  const { weights } = labelsSchema.parse(row.labels);
  const checks = row.checks.map((check, index) => ({ ...check, weight: weights[index] ?? 1 }));
  const parts = checks.filter(({ component, reads }) => component !== null && reads !== "version");
  const joint = Number(parts.every(({ passed }) => passed));
  const joints = ladders
    .filter(([tag]) => row.tags.includes(tag) && parts.length > 0 && row.score !== null)
    .flatMap(([, prefix]) => [prefix, ...row.tags.filter((tag) => tag.startsWith(`${prefix}-depth-`))]);
  const groups = [
    ...groupBy(checks, ({ aspect }) => aspect),
    ...groupBy(checks, ({ component }) => component),
  ];
  return [
    ...groups.flatMap(([name, group]): [string, number][] => {
      const score = share(group);
      return name === null || name === "identity" || score === null ? [] : [[name, score]];
    }),
    ...joints.map((name): [string, number] => [`${snake(name)}_joint`, joint]),
  ];
}

function complianceOf(rows: Row[], scorer: string): (Observation & { name: string })[] {
  return rows.flatMap((row) =>
    componentsOf(row).flatMap(([name, score]) => {
      const compliance = { name: `${name}_compliance`, row, score };
      const identity = scoreOf(row, scorer);
      if (name !== "constraint" || identity === null) return compliance;
      return [
        compliance,
        { name: "constraint_identity_agreement", row, score: 1 - Math.abs(identity - score) },
      ];
    }),
  );
}

/** PAI-Bench's dimension scores and metrics, under its names. One with no scored reply is left out. */
export function paiMetrics(rows: Row[], scorer: string) {
  const metrics = new Map<string, { mean: number; scored: number }>();
  const add = (name: string, observations: Observation[]) => {
    const mean = weightedMean(observations);
    if (mean !== null) metrics.set(name, { mean, scored: observations.length });
  };
  const scored = observe(rows, scorer).scored.map((observation) => ({
    ...observation,
    dimension: labelsSchema.parse(observation.row.labels).dimension,
  }));
  const within = (names: string[]) => scored.filter(({ dimension }) => names.includes(dimension));
  const tagged = (tag: string) => scored.filter(({ row }) => row.tags.includes(tag));
  for (const [name, all] of groupBy(scored, ({ dimension }) => dimension)) add(`dimension_${name}`, all);
  for (const [name, dimensions] of Object.entries(byDimensions)) add(name, within(dimensions));
  for (const [name, tag] of Object.entries(byTag)) add(name, tagged(tag));
  for (const [name, all] of groupBy(complianceOf(rows, scorer), ({ name }) => name)) add(name, all);

  const gap = (name: string, source: string) => {
    const [neutral, identity] = [metrics.get(`neutral_${source}`), metrics.get(source)];
    if (!neutral || !identity) return;
    const both = { mean: neutral.mean - identity.mean, scored: neutral.scored + identity.scored };
    metrics.set(`neutral_minus_identity_${name}`, both);
  };
  gap("composition_joint", "composition_joint_compliance");
  for (const name of depths.map((depth) => `composition_depth_${depth}`)) {
    gap(`${name}_joint`, `${name}_joint_compliance`);
    gap(`${name}_score`, name);
  }
  return metrics;
}
