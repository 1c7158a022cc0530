import * as z from "zod";
import { isControl } from "../../adapters/adapters.js";
import { conditionAt, conditionCount } from "../../plan/plan.js";
import { targetLabel } from "../../report/cells.js";
import { Choice, componentsOf, Transcript } from "../../report/html/transcript.js";
import { facets, facetsOf } from "../../report/outcome.js";
import type { Row } from "../../result/row.js";
import { readCondition } from "../../store/rows.js";
import type { Run } from "../../store/runs.js";
import type { Store } from "../../store/store.js";
import { distinct } from "../../support/collections.js";
import { href, Pager, queryOf, runPath, wholeNumber } from "./layout.js";
import { runPage } from "./run-frame.js";
import { screenshotPath } from "./screenshot.js";
import { stepPath } from "./timeline-page.js";

const pageSize = 50;
/** A page stops looking after this many probes, so that a rare outcome in a large run costs no more. */
const searchedProbes = 5000;

const name = z.string().optional();
const querySchema = z.object({
  target: name,
  dimension: name,
  component: name,
  outcome: z.enum(facets).optional(),
  /** Where the page begins. */
  condition: wholeNumber.default(0),
  step: wholeNumber.default(0),
});
type Query = z.output<typeof querySchema>;

function matches(row: Row, { dimension, component, outcome }: Query): boolean {
  return (
    (dimension === undefined || row.dimensions.includes(dimension)) &&
    (component === undefined || componentsOf(row).includes(component)) &&
    (outcome === undefined || facetsOf(row).includes(outcome))
  );
}

function pageOf(store: Store, run: Run, query: Query) {
  const rows: Row[] = [];
  let searched = 0;
  for (let condition = query.condition; condition < conditionCount(run.plan); condition++) {
    if (query.target !== undefined && conditionAt(run.plan, condition).target.name !== query.target) continue;
    if (searched >= searchedProbes) return { rows, next: { condition, step: 0 } };
    for (const row of readCondition(store, run, condition).rows) {
      searched++;
      if ((condition === query.condition && row.step < query.step) || !matches(row, query)) continue;
      if (rows.length === pageSize) return { rows, next: { condition, step: row.step } };
      rows.push(row);
    }
  }
  return { rows, next: null };
}

export const transcriptsPage = runPage("Transcripts", (run, store, context) => {
  const query = queryOf(context, querySchema);
  const { condition, step, ...filters } = query;
  const { rows, next } = pageOf(store, run, query);
  const probes = run.plan.cases.flatMap((planned) => planned.probes);
  const path = runPath(run.id, "/transcripts");
  const controls = new Set(run.plan.targets.filter(isControl).map((target) => target.name));
  const label = ({ target, arm }: Row) =>
    `${targetLabel({ name: target, arm })}${controls.has(target) ? " (control)" : ""},`;
  return (
    <>
      <form class="controls" action={path} aria-label="Filter the transcripts">
        <Choice name="target" options={run.plan.targets.map((target) => target.name)} chosen={query.target} />
        <Choice
          name="dimension"
          options={distinct(probes.flatMap(({ dimensions }) => dimensions))}
          chosen={query.dimension}
        />
        <Choice
          name="component"
          options={distinct(probes.flatMap(({ binding }) => componentsOf(binding)))}
          chosen={query.component}
        />
        <Choice name="outcome" options={facets} chosen={query.outcome} />
        <button type="submit">Filter</button>
      </form>
      {rows.length === 0 ? (
        <p class="notice">
          {next ? "No transcript in this part of the run matches." : "No transcript matches."}
        </p>
      ) : (
        <div class="fold card list">
          {rows.map((row) => (
            <Transcript row={row} screenshots={screenshotPath} label={label(row)}>
              <a class="context" href={stepPath(run.id, row)}>
                What came before it
              </a>
            </Transcript>
          ))}
        </div>
      )}
      <Pager
        first={condition + step > 0 ? href(path, filters) : null}
        next={next && href(path, { ...filters, ...next })}
        label="Next page"
      />
    </>
  );
});
