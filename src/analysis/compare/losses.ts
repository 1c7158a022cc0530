import { hasOwnReply, isUnasked, itemOf, type Row, standingOf } from "../../result/row.js";
import { reasons } from "../../result/unasked.js";
import { groupBy, grouped, hasFewer } from "../../support/collections.js";
import { questionOf } from "../paired.js";
import type { ContractChange } from "./contracts.js";
import { mirrored, type Sides } from "./scores.js";

/** A probe that measures less of the candidate than it did of the baseline. */
export type Loss = { probe: string } & (
  | { cause: "contract"; contract: string; lost: "probe" | "checks" }
  /** The target lacks a capability, or the probe was held back. */
  | { cause: "unasked"; reason: string }
  /** The suite no longer has it or some of its checks, or no scorer gave it a score. */
  | { cause: "suite"; lost: "probe" | "checks" }
);

const checksIn = ({ checks }: Row) =>
  checks.filter(({ aspect }) => aspect === "identity").map(({ kind, component }) => `${kind} ${component}`);

/** A probe with `each` is asked once for every item of a list, as NAME.1, NAME.2 and so on. */
const firstOfList = (row: Row) => questionOf({ ...row, probe: row.probe.replace(/\.\d+$/, ".1") });

export function lossesIn(
  { baseline, candidate }: Sides<readonly Row[]>,
  scorers: readonly string[],
  changes: readonly ContractChange[],
): Loss[] {
  const planned = (row: Row) => scorers.some((scorer) => standingOf(row, scorer).kind !== "excluded");
  const now = groupBy(candidate, questionOf);
  const contracts = new Set(candidate.map(({ contract }) => contract));

  function lossOf(before: Row): Loss | null {
    const probe = itemOf(before);
    const change = changes.find(({ contract }) => contract === mirrored(before));
    const shrank = change !== undefined && change.shrunk.length > 0;
    const lose = (lost: "probe" | "checks", byContract: boolean): Loss =>
      byContract
        ? { probe, cause: "contract", contract: mirrored(before), lost }
        : { probe, cause: "suite", lost };

    // A twin that is gone is told of whole, not probe by probe.
    if (!contracts.has(before.contract)) return null;
    const after = now.get(questionOf(before));
    if (!after) return lose("probe", shrank && now.has(firstOfList(before)));
    const unasked = after.find(isUnasked);
    if (unasked?.status === "inapplicable" && change) return lose("probe", true);
    if (unasked) return { probe, cause: "unasked", reason: unasked.reason ?? unasked.status };
    if (hasOwnReply(before) && !after.every(hasOwnReply))
      return { probe, cause: "unasked", reason: reasons.offline };
    const fewerChecks = hasFewer(checksIn(before), checksIn(after[0]));
    if (!after.some(planned)) return lose("probe", fewerChecks && shrank);
    return fewerChecks ? lose("checks", shrank) : null;
  }

  const losses = grouped(baseline.filter(planned), questionOf).flatMap(([row]) => lossOf(row) ?? []);
  return grouped(losses, (loss) => JSON.stringify(loss)).map(([first]) => first);
}
