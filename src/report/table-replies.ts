import { promptKinds } from "../analysis/audit/subject.js";
import type { Cell, Finding, Table } from "../result/finding.js";
import { anyScorer, type Selection } from "../result/selection.js";
import { cellText, targetLabel } from "./cells.js";

import type { TargetReport } from "./target-report.js";

/** The replies of the target that a cell's row is about, narrowed by what else its row and column name. */
export function repliesOfCell(
  { kind, data }: Finding,
  { columns }: Table,
  row: Cell[],
  heading: string,
  targets: readonly TargetReport[],
): Selection | null {
  const under = (column: string) => row[columns.indexOf(column)];
  const named =
    under("Target") ?? (data && typeof data === "object" && "target" in data ? data.target : null);
  const side = targets.find(({ name, arm }) => named === targetLabel({ name, arm }) || named === name);
  if (!side) return null;
  // Suites have their own headings for the arm, which follows the target.
  const arm =
    named === side.name ? targets.find(({ arm }) => arm === (under("Arm") ?? row[1]))?.arm : side.arm;
  const whose = { target: side.name, arm };
  // These two read a twin's replies too, though it may be in no score.
  if (kind === "twins") return { ...whose, kind: "choice" };
  if (kind === "watch")
    return heading === "Breaches" ? { ...whose, broke: cellText(under("Rule") ?? null) } : null;
  // A checkpoint's number, a count of turns or a p-value is no figure of replies.
  if (typeof under(heading) === "string" ? /^\d+$/.test(String(under(heading))) : /(?:^| )p$/.test(heading))
    return null;
  const prompt = promptKinds.find((one) => one === under("Prompt"));
  if (prompt && heading !== "joint" && heading !== "body") return { ...whose, kind: prompt, wants: heading };
  const dimensions = Object.keys(side.scores[0]?.dimensions ?? {});
  return {
    ...whose,
    kind: prompt,
    dimension: dimensions.find((name) => name === heading || name === under("Group")),
    scorer: side.scores.find(({ scorer }) => scorer === under("Scorer"))?.scorer ?? anyScorer,
  };
}
