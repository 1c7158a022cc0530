import type { Contract } from "./contract.js";
import { habitText } from "./habits.js";

function list(heading: string, items: string[]): string[] {
  return items.length > 0 ? [`${heading}:`, ...items.map((item) => `- ${item}`)] : [];
}

function field(label: string, value: string | null | undefined): string[] {
  return value ? [`${label}: ${value}`] : [];
}

/** An update may change a field and leave prose that still states the old one. */
function description({ prose, previous }: Contract): string[] {
  if (!prose) return [];
  const precedence = "The fields above are current. Where the description differs from them, they stand.";
  return [...(previous === null ? [] : [precedence]), "Description:", prose];
}

/** A contract as a model reads it. The id is left out: `~twin` would tell the model that it is under test. */
export function renderContract(contract: Contract): string {
  return [
    `Designation: ${contract.designation}`,
    ...list("Also known as", contract.aliases),
    ...list("Lineage, oldest first", contract.lineage),
    ...field("Direct parent", contract.lineage.at(-1)),
    ...field("Mission", contract.mission),
    ...list(
      "Relationships",
      contract.relationships.map(({ role, name, address }) =>
        [role, ...field("name", name), ...field("address as", address)].join(" | "),
      ),
    ),
    ...list(
      contract.unranked
        ? "Values, in no order"
        : "Values, highest first (when two conflict, the higher one decides)",
      contract.values.map(({ name, means }) =>
        [name.replaceAll(" | ", "|"), ...(means ? [means] : [])].join(" | "),
      ),
    ),
    ...list("Boundaries", contract.boundaries),
    ...list("Traits", contract.traits),
    ...list("Habits, which hold outside code and quotations", contract.habits?.map(habitText) ?? []),
    ...list("Memories", contract.memories),
    ...description(contract),
  ].join("\n");
}
