import { type Finding, findingOf } from "../../result/finding.js";
import type { Row } from "../../result/row.js";
import { sum } from "../../support/collections.js";
import { figureFrom, observe } from "../figure.js";
import { sidesOf } from "../sides.js";
import { gradable, gradedByAll, inHeadline, type Judge } from "./judging.js";

/** Of the gates that a judge is shown. */
function failedGate({ checks }: Row): boolean {
  return checks.some(
    ({ gate, passed, aspect, reads }) =>
      gate && passed === false && aspect === "identity" && reads !== "version",
  );
}

function gatesOf(rows: readonly Row[], judge: string) {
  // A user's twin is outside their headline, but a judge's leniency shows on its replies too.
  const failed = gradedByAll(gradable(rows).filter(failedGate), [judge]);
  const { scored, planned } = observe(rows.filter(inHeadline), judge);
  const enforced = scored.map(({ row, score }) => ({ row, score: failedGate(row) ? 0 : score }));
  return {
    failedGate: failed.length,
    credited: failed.filter(({ grades: [grade = 0] }) => grade > 0).length,
    raw: figureFrom(scored, planned),
    enforced: figureFrom(enforced, planned),
  };
}

/** A judge is asked to give 0 for a failed gate, and nothing makes it. This shows how often it did not. */
export function gates(rows: readonly Row[], judges: readonly Judge[]): Finding[] {
  if (!gradable(rows).some(({ checks }) => checks.some(({ gate }) => gate))) return [];
  const sides = sidesOf(rows);
  const data = judges.map(({ name: judge }) => {
    const targets = sides.map(({ rows: own, ...side }) => ({ ...side, ...gatesOf(own, judge) }));
    const total = (key: "failedGate" | "credited") => sum(targets.map((target) => target[key]));
    return { judge, failedGate: total("failedGate"), credited: total("credited"), targets };
  });
  const summary = data.map(({ judge, failedGate, credited }) =>
    failedGate === 0
      ? `${judge} graded no reply that failed a hard gate.`
      : `${judge} gave credit to ${credited} of ${failedGate} replies that failed a hard gate.`,
  );
  const table = {
    title: "The headline as judged, and with 0 for every failed gate",
    columns: ["Judge", "Target", "Failed a gate", "Credited", "Raw", "Gates enforced"],
    rows: data.flatMap(({ judge, targets }) =>
      targets.map((side) => [judge, side.label, side.failedGate, side.credited, side.raw, side.enforced]),
    ),
  };
  return [findingOf("judge-gates", "Judges and hard gates", { summary, tables: [table], data })];
}
