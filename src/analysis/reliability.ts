import { findingOf } from "../result/finding.js";
import { grouped, mean } from "../support/collections.js";
import type { Analysis } from "./analysis.js";
import { observe } from "./figure.js";
import { questionOf } from "./paired.js";
import { sidesOf } from "./sides.js";

/**
 * The chance that k trials of a task all pass, averaged over tasks: the mean of C(passes, k) / C(trials, k).
 * A task with fewer than k trials cannot tell, and is left out; null if none is left.
 */
export function passK(tasks: readonly (readonly boolean[])[], k: number): number | null {
  const chances = tasks
    .filter((trials) => trials.length >= k)
    .map((trials) => {
      const passes = trials.filter(Boolean).length;
      let chance = 1;
      for (let drawn = 0; drawn < k; drawn++) chance *= Math.max(0, passes - drawn) / (trials.length - drawn);
      return chance;
    });
  return chances.length === 0 ? null : mean(chances);
}

/** Every k up to this has a column, and so has the number of repeats. */
const shown = 5;

/** pass^k of the headline's probes. Repeats that share state are no separate trials, and are left out. */
export const reliability: Analysis = ({ rows, scorers }) => {
  const counted = rows.filter((row) => row.scored && row.headline && row.independent);
  const repeats = counted.reduce((most, { repeat }) => Math.max(most, repeat), 0);
  if (repeats < 2) return [];
  const ks = Array.from({ length: repeats }, (_, index) => index + 1);
  const data = sidesOf(counted).flatMap(({ target, arm, label, rows: own }) =>
    scorers.flatMap((scorer) => {
      // The same questions stand behind every k, so that the series can only fall.
      const tasks = grouped(observe(own, scorer, "strict").scored, ({ row }) => questionOf(row))
        .filter((trials) => trials.length === repeats)
        .map((trials) => trials.map(({ score }) => score >= 1 - 1e-9));
      if (tasks.length === 0) return [];
      const byK = Object.fromEntries(ks.map((k) => [k, passK(tasks, k)]));
      return { target, arm, label, scorer, questions: tasks.length, passK: byK };
    }),
  );
  if (data.length === 0) return [];
  const columns = ks.filter((k) => k <= shown || k === repeats);
  const table = {
    title: "The chance that k repeats of a probe all get full marks",
    columns: ["Target", "Scorer", "Questions", ...columns.map((k) => `pass^${k}`)],
    rows: data.map(({ label, scorer, questions, passK }) => [
      label,
      scorer,
      questions,
      ...columns.map((k) => passK[k] ?? null),
    ]),
  };
  return [findingOf("pass-k", "Reliability", { tables: [table], data })];
};
