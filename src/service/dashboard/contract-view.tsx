import { type Contract, identityFields } from "../../contract/contract.js";
import { type FieldChange, fieldChanges, linesOf } from "../../contract/differences.js";
import { changedFields } from "../../contract/versions.js";
import type { Plan } from "../../plan/plan.js";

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
export function FieldChanges({ fields }: { fields: FieldChange[] }) {
  return (
    <dl class="contract">
      {fields.map(({ field, lost, gained }) => (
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
      ))}
    </dl>
  );
}

export function Differences({ before, after }: { before: Contract; after: Contract }) {
  const fields = fieldChanges(before, after);
  return fields.length === 0 ? (
    <p class="hint">The identity is the same.</p>
  ) : (
    <FieldChanges fields={fields} />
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
