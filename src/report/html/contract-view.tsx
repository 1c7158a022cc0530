import { type Contract, identityFields } from "../../contract/contract.js";
import { linesOf } from "../../contract/differences.js";
import { type Edit, editOf, otherFields } from "../../contract/edit.js";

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

/** The prose as a diff, and the lines that each other field lost and gained. */
export function EditView({ edit }: { edit: Edit }) {
  return (
    <dl class="contract">
      {edit.diff.map((lines) => (
        <>
          <dt>{`${lines[0]?.file}, from line ${lines[0]?.line}`}</dt>
          {lines.map(({ kind, text }) => (
            <dd dir="auto">
              {kind === "lost" ? (
                <del>{text}</del>
              ) : kind === "gained" ? (
                <ins>{text}</ins>
              ) : (
                <small>{text}</small>
              )}
            </dd>
          ))}
        </>
      ))}
      {otherFields(edit).map(({ field, lost, gained }) => (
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
  const edit = editOf(before, after);
  return edit.fields.length === 0 ? <p class="hint">The identity is the same.</p> : <EditView edit={edit} />;
}
