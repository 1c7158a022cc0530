import type { Contract, Field } from "../../contract/contract.js";
import { shrunkFields } from "../../contract/differences.js";
import { type Edit, editOf } from "../../contract/edit.js";
import { habitsLost } from "../../contract/habits.js";
import { groupBy } from "../../support/collections.js";
import type { RunData } from "../analysis.js";
import { mirrored, onBothSides, type Sides } from "./scores.js";

/** How a contract differs between the runs. Its twin differs likewise. */
export interface ContractChange extends Edit {
  contract: string;
  /** The fields that hold less than they did. */
  shrunk: Field[];
  /** The habits that replies are no longer watched for. */
  unwatched: string[];
}

function installed({ rows, conditions }: RunData): Map<string, Contract> {
  const scripts = new Map(conditions.map(({ condition }) => [condition.index, condition.case.script]));
  const own = rows.filter((row) => row.contract === mirrored(row));
  return new Map(
    [...groupBy(own, ({ contract }) => contract)].flatMap(([id, [{ condition }]]) => {
      const script = scripts.get(condition);
      return script ? [[id, script.contract] as const] : [];
    }),
  );
}

export function contractChanges(runs: Sides<RunData>): ContractChange[] {
  const { baseline, candidate } = onBothSides(runs, installed);
  return [...candidate].flatMap(([contract, after]) => {
    const before = baseline.get(contract) ?? after;
    const edit = editOf(before, after);
    return edit.fields.length > 0
      ? {
          contract,
          ...edit,
          shrunk: shrunkFields(before, after),
          unwatched: habitsLost(before.habits ?? [], after.habits ?? []),
        }
      : [];
  });
}
