import * as z from "zod";
import { isControl } from "../../adapters/adapters.js";
import { conditionAt, conditionCount } from "../../plan/plan.js";
import { targetLabel } from "../../report/cells.js";
import { componentsOf, faceted, kinds, matches } from "../../report/filters.js";
import { Filters } from "../../report/html/filters.js";
import { Transcript } from "../../report/html/transcript.js";
import { outcomes } from "../../report/outcome.js";
import type { Row } from "../../result/row.js";
import { readCondition } from "../../store/rows.js";
import type { Run } from "../../store/runs.js";
import type { Store } from "../../store/store.js";
import { distinct } from "../../support/collections.js";
import { href, Pager, queryOf, runPath, wholeNumber } from "./layout.js";
import { linksOf } from "./links.js";
import { runPage } from "./run-frame.js";
import { screenshotPath } from "./screenshot.js";

const pageSize = 50;
/** A page stops looking after this many probes, so that a rare outcome in a large run costs no more. */
const searchedProbes = 5000;

const name = z.string().optional();
const querySchema = z.object({
  target: name,
  arm: name,
  dimension: name,
  kind: z.enum(kinds).optional(),
  component: name,
  outcome: z.enum([...outcomes, "unsure"]).optional(),
  rules: z.enum(["sure", "unsure"]).optional(),
  scorer: name,
  broke: name,
  column: name,
  wants: name,
  surface: name,
  grades: name,
  probe: name,
  /** Where the page begins. */
  condition: wholeNumber.default(0),
  step: wholeNumber.default(0),
});
type Query = z.output<typeof querySchema>;

function pageOf(store: Store, run: Run, query: Query) {
  const rows: Row[] = [];
  let searched = 0;
  for (let condition = query.condition; condition < conditionCount(run.plan); condition++) {
    const {
      target,
      case: { arm },
    } = conditionAt(run.plan, condition);
    if ((query.target ?? target.name) !== target.name || (query.arm ?? arm) !== arm) continue;
    if (searched >= searchedProbes) return { rows, next: { condition, step: 0 } };
    for (const [row, facets] of faceted(readCondition(store, run, condition))) {
      searched++;
      if ((condition === query.condition && row.step < query.step) || !matches(facets, query)) continue;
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
      <form class="controls" action={path} autocomplete="off" aria-label="Filter the transcripts">
        <Filters
          chosen={filters}
          options={{
            target: run.plan.targets.map((target) => target.name),
            arm: distinct(run.plan.cases.map(({ arm }) => arm)),
            dimension: distinct(probes.flatMap(({ dimensions }) => dimensions)),
            kind: kinds,
            component: distinct(probes.flatMap(({ binding }) => componentsOf(binding))),
          }}
        />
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
              <a class="context" href={linksOf(run.id).step(row)}>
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
