import type { Contract } from "../../contract/contract.js";
import { fieldChanges } from "../../contract/differences.js";
import { conditionAt, conditionCount, type Plan } from "../../plan/plan.js";
import { Differences } from "../../report/html/contract-view.js";
import { ContractHistory, histories, historyHint } from "../../report/html/contracts.js";
import { type Taken, takenBy } from "../../report/updates.js";
import { readCondition } from "../../store/rows.js";
import { findRun, previousRun, type Run } from "../../store/runs.js";
import { scoringOf } from "../../store/scoring.js";
import type { Store } from "../../store/store.js";
import { groupBy } from "../../support/collections.js";
import { paging, runPath } from "./layout.js";
import { linksOf } from "./links.js";
import { runPage } from "./run-frame.js";

const pageSize = 10;

/** The contracts that two plans both install, where they differ. */
function editedContracts(before: Plan, after: Plan): { before: Contract; after: Contract }[] {
  const installed = ({ cases }: Plan) =>
    new Map(cases.toReversed().map(({ contract, script }) => [contract, script.contract]));
  const earlier = installed(before);
  return [...installed(after)].toReversed().flatMap(([id, now]) => {
    const then = earlier.get(id);
    return then && fieldChanges(then, now).length > 0 ? { before: then, after: now } : [];
  });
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
  const all = histories(run.plan.cases);
  const path = runPath(run.id, "/contracts");
  const { from, pager } = paging(context, path, pageSize, all.length, "More contracts");
  const shown = all.slice(from, from + pageSize);
  const wanted = new Set(shown.flat());
  const taken: Taken[] = [];
  const scoring = scoringOf(store, run.key);
  for (let index = 0; index < conditionCount(run.plan); index++) {
    const condition = conditionAt(run.plan, index);
    const read = () => readCondition(store, run, index, scoring);
    if (wanted.has(condition.case)) taken.push(...takenBy(condition, read));
  }
  return (
    <>
      <p class="hint">{historyHint}</p>
      <Edits store={store} run={run} contracts={shown.map(([first]) => first.contract)} />
      {shown.map((cases) => (
        <ContractHistory cases={cases} taken={groupBy(taken, (one) => one.case)} links={linksOf(run.id)} />
      ))}
      {pager}
    </>
  );
});
