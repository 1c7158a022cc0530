import { rulesVersion } from "../../result/grade.js";
import type { Run } from "../../store/runs.js";
import type { Store } from "../../store/store.js";
import { groupBy, own } from "../../support/collections.js";
import type { Json } from "../../support/fields.js";
import { buildReport, readRun } from "../report.js";

/** The report's figures, by name and not by position, and without its sentences: those may be reworded. */
export function figuresOf(store: Store, run: Run): Json {
  const { targets, findings } = buildReport(readRun(store, run));
  const figures = {
    targets: Object.fromEntries(
      targets.map(({ name, arm, statuses, usage, scores }) => [
        arm === "default" ? name : `${name}, arm ${arm}`,
        { statuses, usage, scores: Object.fromEntries(scores.map(({ scorer, ...rest }) => [scorer, rest])) },
      ]),
    ),
    findings: Object.fromEntries(
      [...groupBy(findings, ({ kind }) => kind)].map(([kind, all]) => [kind, all.map(({ data }) => data)]),
    ),
  };
  return JSON.parse(JSON.stringify(figures));
}

function shown(value: Json | undefined): string {
  if (value === undefined) return "nothing";
  return value !== null && typeof value === "object" ? "something else" : JSON.stringify(value);
}

/** Every recorded number and flag must be recomputed. What only a later version computes is no difference. */
export function compareFigures(recorded: Json, recomputed: Json, rules = rulesVersion) {
  const differences: string[] = [];
  let checked = 0;
  function walk(was: Json, now: Json | undefined, path: string[]): void {
    if (typeof was === "string") return;
    // The audit's and voice's matchers, and the diagnosis's test, are not kept from one version of the rules to the next.
    if (rules !== rulesVersion && /^findings,(?:components|persistence|voice)$/.test(path.join())) return;
    if (was !== null && typeof was === "object") {
      const fields = now !== null && typeof now === "object" ? Object.fromEntries(Object.entries(now)) : {};
      for (const [key, item] of Object.entries(was)) walk(item, own(fields, key), [...path, key]);
      return;
    }
    checked++;
    const close =
      typeof was === "number" &&
      typeof now === "number" &&
      Math.abs(was - now) <= 1e-9 * Math.abs(was) + 1e-15;
    if (!close && was !== now)
      differences.push(`${path.join(" > ")} is recorded as ${was}, and recomputes to ${shown(now)}`);
  }
  walk(recorded, recomputed, []);
  return { checked, differences };
}
