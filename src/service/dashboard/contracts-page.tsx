import * as z from "zod";
import { type Contract, contractHash } from "../../contract/contract.js";
import { changedFields } from "../../contract/versions.js";
import type { Case } from "../../plan/plan.js";
import { Badge } from "../../report/html/page.js";
import { findRun, type Run } from "../../store/runs.js";
import type { Store } from "../../store/store.js";
import { runsOfCampaign } from "../../store/summaries.js";
import { distinct, groupBy } from "../../support/collections.js";
import { ContractView, Differences, editedContracts } from "./contract-view.js";
import { href, Pager, queryOf, runPath, wholeNumber } from "./layout.js";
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
  const [previous] = runsOfCampaign(store, run.name, 1, run.key);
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
  const { from } = queryOf(context, z.object({ from: wholeNumber.default(0) }));
  // Arms that lead a contract through the same versions are shown once.
  const all = [
    ...groupBy(run.plan.cases, ({ contract, versions }) => JSON.stringify([contract, versions])).values(),
  ];
  const shown = all
    .slice(from, from + pageSize)
    .flatMap((cases) => cases.slice(0, 1).map((first) => ({ first, cases })));
  const armsOf = (cases: Case[]) => distinct(cases.map(({ arm }) => arm)).filter((arm) => arm !== "default");
  const path = runPath(run.id, "/contracts");
  return (
    <>
      <p class="hint">
        The versions that the script's authorized updates lead through, each with what it changes. The oracles
        expect these; a target may have held others.
      </p>
      <Edits store={store} run={run} contracts={shown.map(({ first }) => first.contract)} />
      {shown.map(({ first: { contract, versions }, cases }) => (
        <section>
          <h2>
            {contract}{" "}
            {armsOf(cases).map((arm) => (
              <Badge tone="arm">{arm}</Badge>
            ))}
          </h2>
          <ol class="versions">
            {versions.map((version, n) => (
              <Version contract={version} earlier={versions.slice(0, n)} />
            ))}
          </ol>
        </section>
      ))}
      <Pager
        first={from > 0 ? path : null}
        next={all.length > from + pageSize ? href(path, { from: from + pageSize }) : null}
        label="More contracts"
      />
    </>
  );
});
