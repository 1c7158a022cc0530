import { promptKinds } from "../analysis/audit/subject.js";
import type { Cell, Finding, Table } from "../result/finding.js";
import type { Selection } from "../result/selection.js";
import { targetLabel } from "./cells.js";

type Side = { name: string; arm: string };

/** The replies of the target that a table's row is about, narrowed by what else it names. Null where it names none. */
export function repliesOfRow(
  { data }: Finding,
  { columns }: Table,
  row: Cell[],
  targets: readonly Side[],
): Selection | null {
  const under = (column: string) => row[columns.indexOf(column)];
  const named =
    under("Target") ?? (data && typeof data === "object" && "target" in data ? data.target : null);
  const side = targets.find(({ name, arm }) => named === targetLabel({ name, arm }) || named === name);
  if (!side) return null;
  // Suites have their own headings for the arm, which follows the target.
  const arm =
    named === side.name ? targets.find(({ arm }) => arm === (under("Arm") ?? row[1]))?.arm : side.arm;
  return { target: side.name, arm, kind: promptKinds.find((kind) => kind === under("Prompt")) };
}
