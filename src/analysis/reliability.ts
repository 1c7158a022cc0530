import { groupBy } from "../support/collections.js";
import type { Analysis } from "./analysis.js";
import { observe } from "./figure.js";
import { questionOf } from "./paired.js";
import { passK } from "./pass-k.js";
import { sidesOf } from "./sides.js";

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
      const tasks = [...groupBy(observe(own, scorer, "strict").scored, ({ row }) => questionOf(row)).values()]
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
  return [{ kind: "pass-k", title: "Reliability", summary: [], tables: [table], charts: [], data }];
};
