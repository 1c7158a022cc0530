import { hasFewer } from "../support/collections.js";
import { type Contract, type Field, identityFields } from "./contract.js";
import { habitText } from "./habits.js";
import { changedFields } from "./versions.js";

/** Ranked fields are numbered, so that a new order shows as a change. */
export function linesOf(contract: Contract, field: Field): string[] {
  switch (field) {
    case "values":
      return contract.values.map(
        ({ name, means }, n) => `${contract.unranked ? "" : `${n + 1}. `}${name}${means ? `: ${means}` : ""}`,
      );
    case "unranked":
      return contract.unranked ? ["The values have no order"] : [];
    case "lineage":
      return contract.lineage.map((name, n) => `${n + 1}. ${name}`);
    case "relationships":
      return contract.relationships.map(({ role, name, address }) =>
        [role, name, address && `addressed as ${address}`].filter(Boolean).join(", "),
      );
    case "habits":
      return contract.habits?.map(habitText) ?? [];
    default:
      return [contract[field] ?? []].flat().flatMap((text) => text.split("\n"));
  }
}

/** The lines that a field lost and gained. With neither, it has the same lines in another order. */
export interface FieldChange {
  field: Field | "governance";
  lost: string[];
  gained: string[];
}

function changeOf(field: FieldChange["field"], was: string[], is: string[]): FieldChange {
  const [before, after] = [new Set(was), new Set(is)];
  return {
    field,
    lost: was.filter((line) => !after.has(line)),
    gained: is.filter((line) => !before.has(line)),
  };
}

export function fieldChanges(before: Contract, after: Contract): FieldChange[] {
  const locks = ({ governance }: Contract) => governance.locked.map((field) => `${field} is locked`);
  const governance = changeOf("governance", locks(before), locks(after));
  return [
    ...changedFields(before, after).map((field) =>
      changeOf(field, linesOf(before, field), linesOf(after, field)),
    ),
    ...(governance.lost.length + governance.gained.length > 0 ? [governance] : []),
  ];
}

/** Where each fact in a value stands, whatever its place in a list: an address is at `.address`. */
function placesIn(value: unknown, place = ""): string[] {
  if (value === null || value === undefined) return [];
  if (Array.isArray(value)) return value.flatMap((item) => placesIn(item, place));
  if (typeof value !== "object") return [place];
  return Object.entries(value).flatMap(([key, item]) => placesIn(item, `${place}.${key}`));
}

/** The fields that now hold fewer facts of some kind, as against the same number in other words. */
export function shrunkFields(before: Contract, after: Contract): Field[] {
  return identityFields
    .keyof()
    .options.filter((field) =>
      field === "unranked"
        ? after.unranked && !before.unranked
        : hasFewer(placesIn(before[field]), placesIn(after[field])),
    );
}
