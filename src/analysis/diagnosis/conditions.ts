import type { Diagnosed } from "../../result/finding.js";
import type { Row } from "../../result/row.js";
import type { Timeline } from "../../result/timeline.js";
import { nameRule } from "../../result/watch.js";
import { distinct, groupBy, grouped } from "../../support/collections.js";
import { present } from "../../support/errors.js";
import { listed } from "../../support/wording.js";
import type { RunData } from "../analysis.js";
import { Life } from "./blame.js";
import type { Loss } from "./diagnose.js";

export interface Lived {
  arm: string;
  rows: Row[];
  timeline: Timeline;
  life: Life;
}

/** By target, each condition that has some of these rows. */
export function livedBy({ timelines, conditions }: RunData, rows: readonly Row[]): Map<string, Lived[]> {
  const byIndex = new Map(timelines.map((timeline) => [timeline.condition, timeline]));
  const scripts = new Map(conditions.map(({ condition }) => [condition.index, condition.case.script]));
  const lived = [...groupBy(rows, ({ condition }) => condition)].map(([index, mine]) => {
    const timeline = present(byIndex.get(index), "timeline");
    const life = new Life(timeline, present(scripts.get(index), "condition"));
    return { target: mine[0].target, arm: mine[0].arm, rows: mine, timeline, life };
  });
  return groupBy(lived, ({ target }) => target);
}

/** A twin is nobody's agent, so a loss in twins alone decides nothing. */
export function forGates(
  conditions: readonly Lived[],
  losses: readonly Loss[],
  confirmed: boolean,
): Diagnosed[] {
  const scored = conditions.flatMap(({ rows: [row] }) => (row?.scored ? row : []));
  return grouped(losses, ({ arm, when }) => arm + when).flatMap((same) => {
    const [{ arm, event, when, step }] = same;
    const row = scored.find(({ condition }) => same.some((loss) => loss.conditions.includes(condition)));
    const text = `lost ${listed(distinct(same.map(({ component }) => componentText(component))))} ${when}`;
    return row
      ? { target: row.target, arm, event, condition: row.condition, step, down: false, text, confirmed }
      : [];
  });
}

/** A rule of the watch is a component by its own words. */
export const componentText = (name: string) =>
  name === nameRule ? "its own name" : /^\p{Lu}\S* /u.test(name) ? `the habit "${name}"` : name;
