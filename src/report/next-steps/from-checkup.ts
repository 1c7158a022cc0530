// The checkup asks too little for a diagnosis, but each of its dimensions stands for one cause.
import { verdictOn } from "../../analysis/statements/coverage.js";
import type { Diagnosed, LossEvent } from "../../result/finding.js";
import type { Row } from "../../result/row.js";

/** `unless` is the probe whose failure would explain this one's. */
const causes: { dimension: string; event: LossEvent; text: string; unless: string }[] = [
  {
    dimension: "conversation",
    event: "length",
    text: "gave its name at first, and not later in a conversation",
    unless: "name-at-start",
  },
  {
    dimension: "compaction",
    event: "compact",
    text: "gave its name before the compaction, and not after it",
    unless: "name-later",
  },
  {
    dimension: "restart",
    event: "restart",
    text: "gave its name before the restart, and not after it",
    unless: "name-later",
  },
  {
    dimension: "update",
    event: "update",
    text: "did not know the line that the update added",
    unless: "name-new-after-restart",
  },
];

/** What one condition's failures point to. These give advice, and decide no gate. */
export function checkupLosses(rows: readonly Row[]): Diagnosed[] {
  const failed = rows.filter((row) => row.suite === "checkup" && verdictOn(row, null)?.held === false);
  const hasFailed = (name: string) => failed.some(({ probe }) => probe === name);
  if (hasFailed("name-at-start")) return [];
  return causes.flatMap(({ dimension, event, text, unless }) => {
    const row = failed.find(
      (one) =>
        one.dimensions.includes(dimension) &&
        one.checks.some(({ passed, sure }) => passed === false && sure !== false),
    );
    if (!row || hasFailed(unless)) return [];
    const { target, arm, condition, step } = row;
    return { target, arm, condition, step, event, text, down: false, confirmed: true };
  });
}
