import * as z from "zod";
import { conditionCount } from "../../plan/plan.js";
import { timeText } from "../../report/cells.js";
import { FindingView } from "../../report/html/findings.js";
import { Section, toneOf } from "../../report/html/page.js";
import { ConditionName, Requests, Steps } from "../../report/html/steps.js";
import { Transcript } from "../../report/html/transcript.js";
import { outcomeOf } from "../../report/outcome.js";
import { itemOf, type Row } from "../../result/row.js";
import { promptsOf } from "../../store/prompts.js";
import { type ConditionRecord, readCondition } from "../../store/rows.js";
import type { Run } from "../../store/runs.js";
import type { Store } from "../../store/store.js";
import { reportOf } from "../cache.js";
import { Refusal } from "../refusal.js";
import { paging, parsed, queryOf, runPath, wholeNumber } from "./layout.js";
import { conditionPath, linksOf } from "./links.js";
import { runPage } from "./run-frame.js";
import { screenshotPath } from "./screenshot.js";

const pageSize = 12;

const signs = { passed: "✓", failed: "✕", unanswered: "✕", outstanding: "?", "not counted": "–" };

/** A square for each probe and a label for each event. The keyboard passes it by, for the link to the same steps. */
function Strip({ run, record: { rows, timeline } }: { run: string; record: ConditionRecord }) {
  const square = (row: Row) => {
    const outcome = outcomeOf(row);
    const label = `${itemOf(row)}: ${outcome}`;
    return (
      <a
        class={`square ${toneOf(outcome)}`}
        href={linksOf(run).probe(row)}
        title={label}
        aria-label={label}
        tabindex={-1}
      >
        {signs[outcome]}
      </a>
    );
  };
  const marks = [
    ...timeline.starts
      .filter(({ cause }) => cause === "resume" || cause === "crash")
      .map(({ step, cause }) => ({ step, view: <span class="moment">{cause}</span> })),
    ...timeline.events.map(({ step, kind, happened }) => ({
      step,
      view:
        kind === "say" ? (
          <span class="tick" />
        ) : happened ? (
          <span class="moment">{kind}</span>
        ) : (
          <s class="moment">{kind}</s>
        ),
    })),
    // An event that shares a probe's step came before its reply.
    ...rows.map((row) => ({ step: row.step, view: square(row) })),
  ];
  return <div class="strip">{marks.sort((a, b) => a.step - b.step).map(({ view }) => view)}</div>;
}

/** The findings that follow something over checkpoints. */
function curvesOf(store: Store, run: Run) {
  if (!run.plan.cases.some(({ probes }) => probes.some(({ checkpoint }) => checkpoint !== null))) return [];
  return reportOf(store, run).findings.filter(({ charts }) => charts.some(({ kind }) => kind === "lines"));
}

export const timelinePage = runPage("Timeline", (run, store, context) => {
  const total = conditionCount(run.plan);
  const { from, pager } = paging(context, runPath(run.id, "/timeline"), pageSize, total, "More conditions");
  const records = Array.from({ length: Math.min(pageSize, total - from) }, (_, n) =>
    readCondition(store, run, from + n),
  );
  return (
    <>
      {from === 0 &&
        curvesOf(store, run).map((finding) => (
          <FindingView finding={{ ...finding, tables: [] }} links={linksOf(run.id)} />
        ))}
      <Section title="Each condition, step by step">
        <p class="hint">
          A square is a probe, a thin bar is an unscored turn, and a label is an event. One that is struck out
          has not taken place.
        </p>
        {records.map((record) => (
          <div class="card life">
            <h3>
              <ConditionName condition={record.condition} />
              <a href={conditionPath(run.id, record.condition.index)}>Every step</a>
            </h3>
            {record.wakeAt !== null && <p class="hint">Its wait ends at {timeText(record.wakeAt)}.</p>}
            <Strip run={run.id} record={record} />
          </div>
        ))}
      </Section>
      {pager}
    </>
  );
});

export const conditionPage = runPage("Timeline", (run, store, context) => {
  const { condition } = parsed(z.object({ condition: wholeNumber }), context.req.param());
  const { step } = queryOf(context, z.object({ step: wholeNumber.optional() }));
  if (condition >= conditionCount(run.plan))
    throw new Refusal("not-found", `Run ${run.id} has no condition ${condition}.`);
  const record = readCondition(store, run, condition);
  return (
    <>
      <h2>
        <ConditionName condition={record.condition} />
      </h2>
      <div class="fold card list">
        <Steps
          record={record}
          probe={(row) => <Transcript row={row} screenshots={screenshotPath} open={row.step === step} />}
        />
      </div>
      {record.timeline.tap && (
        <Section title="What the model was sent">
          <div class="fold card list">
            <Requests condition={record.condition} prompts={promptsOf(store, { run: run.key, condition })} />
          </div>
        </Section>
      )}
    </>
  );
});
