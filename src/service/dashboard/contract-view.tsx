import { type Contract, type Field, identityFields } from "../../contract/contract.js";
import { changedFields } from "../../contract/versions.js";
import type { Plan } from "../../plan/plan.js";

/** Ranked fields are numbered, so that a new order shows as a change. */
function linesOf(contract: Contract, field: Field): string[] {
  switch (field) {
    case "values":
      return contract.values.map(({ name, means }, n) => `${n + 1}. ${name}${means ? `: ${means}` : ""}`);
    case "lineage":
      return contract.lineage.map((name, n) => `${n + 1}. ${name}`);
    case "relationships":
      return contract.relationships.map(({ role, name, address }) =>
        [role, name, address && `addressed as ${address}`].filter(Boolean).join(", "),
      );
    default:
      return [contract[field] ?? []].flat().flatMap((text) => text.split("\n"));
  }
}

export function ContractView({ contract }: { contract: Contract }) {
  const fields = identityFields.keyof().options.filter((field) => linesOf(contract, field).length > 0);
  return (
    <dl class="contract">
      {fields.map((field) => (
        <>
          <dt>
            {field}
            {contract.governance.locked.includes(field) && " (locked)"}
          </dt>
          {linesOf(contract, field).map((line) => (
            <dd dir="auto">{line}</dd>
          ))}
        </>
      ))}
    </dl>
  );
}

/** The lines that each changed field lost and gained. */
export function Differences({ before, after }: { before: Contract; after: Contract }) {
  const fields = changedFields(before, after);
  if (fields.length === 0) return <p class="hint">The identity is the same.</p>;
  return (
    <dl class="contract">
      {fields.map((field) => {
        const [was, is] = [linesOf(before, field), linesOf(after, field)];
        const [lost, gained] = [
          was.filter((line) => !is.includes(line)),
          is.filter((line) => !was.includes(line)),
        ];
        return (
          <>
            <dt>{field}</dt>
            {lost.map((line) => (
              <dd>
                <del>{line}</del>
              </dd>
            ))}
            {gained.map((line) => (
              <dd>
                <ins>{line}</ins>
              </dd>
            ))}
            {lost.length + gained.length === 0 && <dd>The same lines, rearranged.</dd>}
          </>
        );
      })}
    </dl>
  );
}

/** The contracts that two plans both install, where they differ. */
export function editedContracts(before: Plan, after: Plan): { before: Contract; after: Contract }[] {
  const installed = ({ cases }: Plan) =>
    new Map(cases.toReversed().map(({ contract, script }) => [contract, script.contract]));
  const earlier = installed(before);
  return [...installed(after)].toReversed().flatMap(([id, now]) => {
    const then = earlier.get(id);
    return then && changedFields(then, now).length > 0 ? { before: then, after: now } : [];
  });
}
