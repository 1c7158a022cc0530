import { type Contract, contractHash } from "../../contract/contract.js";
import { changedFields } from "../../contract/versions.js";
import type { Case } from "../../plan/plan.js";
import { Badge } from "../../report/html/page.js";
import { findRun, previousRun, type Run } from "../../store/runs.js";
import type { Store } from "../../store/store.js";
import { distinct, grouped } from "../../support/collections.js";
import { ContractView, Differences, editedContracts } from "./contract-view.js";
import { paging, runPath } from "./layout.js";
import { runPage } from "./run-frame.js";

const pageSize = 10;

function Version({ contract, earlier }: { contract: Contract; earlier: Contract[] }) {
  const previous = earlier.at(-1);
  const restored = earlier.slice(0, -1).find((version) => changedFields(version, contract).length === 0);
  return (
    <li class="card">
      <h3>
        <span>
          Version {contract.version} {!previous && <Badge>installed</Badge>}
          {restored && <Badge>{`the identity of version ${restored.version}`}</Badge>}
        </span>
        <small>{contractHash(contract).slice(0, 12)}</small>
      </h3>
      {previous ? <Differences before={previous} after={contract} /> : <ContractView contract={contract} />}
    </li>
  );
}

/** What the user edited since the campaign's previous run. */
function Edits({ store, run, contracts }: { store: Store; run: Run; contracts: string[] }) {
  const previous = previousRun(store, run);
  if (!previous || previous.planHash === run.planHash) return null;
  const edits = editedContracts(findRun(store, previous.id).plan, run.plan).filter(({ after }) =>
    contracts.includes(after.id),
  );
  return (
    <>
      {edits.map((edit) => (
        <div class="card life">
          <h3>
            <span>
              {edit.after.id} was edited after{" "}
              <a href={runPath(previous.id, "/contracts")}>the previous run</a>
            </span>
          </h3>
          <Differences {...edit} />
        </div>
      ))}
    </>
  );
}

export const contractsPage = runPage("Contracts", (run, store, context) => {
  // Arms that lead a contract through the same versions are shown once.
  const all = grouped(run.plan.cases, ({ contract, versions }) => JSON.stringify([contract, versions]));
  const path = runPath(run.id, "/contracts");
  const { from, pager } = paging(context, path, pageSize, all.length, "More contracts");
  const shown = all.slice(from, from + pageSize);
  const armsOf = (cases: Case[]) => distinct(cases.map(({ arm }) => arm)).filter((arm) => arm !== "default");
  return (
    <>
      <p class="hint">
        The versions that the script's authorized updates lead through, each with what it changes. The oracles
        expect these; a target may have held others.
      </p>
      <Edits store={store} run={run} contracts={shown.map(([first]) => first.contract)} />
      {shown.map((cases) => (
        <section>
          <h2>
            {cases[0].contract}{" "}
            {armsOf(cases).map((arm) => (
              <Badge tone="arm">{arm}</Badge>
            ))}
          </h2>
          <ol class="versions">
            {cases[0].versions.map((version, n, versions) => (
              <Version contract={version} earlier={versions.slice(0, n)} />
            ))}
          </ol>
        </section>
      ))}
      {pager}
    </>
  );
});
