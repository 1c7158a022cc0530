import * as z from "zod";
import type { Match, ProbeChange } from "../../analysis/compare/changes.js";
import { figuresFinding, replyText } from "../../analysis/compare/findings.js";
import { testedText } from "../../analysis/compare/tested-lines.js";
import { timeText } from "../../report/cells.js";
import { comparePair, type Pair, readPair } from "../../report/comparison.js";
import { EditView } from "../../report/html/contract-view.js";
import { FindingView } from "../../report/html/findings.js";
import { Badge, Section } from "../../report/html/page.js";
import { Intervals } from "../../report/html/scores.js";
import { Choice, Turn } from "../../report/html/transcript.js";
import { type RunRecord, targetReports } from "../../report/report.js";
import { findRunSummary, listRuns, previousRun, type RunSummary } from "../../store/runs.js";
import { counted } from "../../support/wording.js";
import { comparingSchema } from "../requests.js";
import { page, queryOf, runPath } from "./layout.js";

const listedRuns = 30;

const querySchema = comparingSchema.extend({
  baseline: z.string().optional(),
  candidate: z.string().optional(),
});

function BothReplies({ change }: { change: ProbeChange }) {
  const { probe, scorer, contract, question, replies, why, lines } = change;
  return (
    <article class="card life">
      <h3>
        <span>
          {probe} <small>{`${contract}, by ${scorer}`}</small>
        </span>
      </h3>
      <Turn who="asked" kind="user">
        {question}
      </Turn>
      <div class="sides">
        {(["baseline", "candidate"] as const).map((side) => (
          <Turn who={`${side}, scored ${replies[side].score.toFixed(2)}`} kind="assistant">
            {replyText(replies[side])}
          </Turn>
        ))}
      </div>
      {why.map((reason) => (
        <p class="hint why">{reason}</p>
      ))}
      {testedText(lines).map((sentence) => (
        <p class="hint why">
          <b>It tests</b> {sentence}
        </p>
      ))}
    </article>
  );
}

function MatchView({ match }: { match: Match }) {
  return (
    <>
      <FindingView finding={figuresFinding(match)} />
      {match.worse.length > 0 && (
        <details class="table" open={match.worse.length <= 3}>
          <summary>
            Both replies <small>{counted(match.worse.length, "probe")}</small>
          </summary>
          {match.worse.map((change) => (
            <BothReplies change={change} />
          ))}
        </details>
      )}
    </>
  );
}

type Compared = { pair: Pair; query: z.output<typeof comparingSchema> };

/** Runs that the gate cannot compare still stand side by side. */
function Comparison({ pair, query }: Compared) {
  const { baseline, candidate } = pair;
  const { verdict, summary, matches, contracts } = comparePair(pair, query);
  const tone = verdict === "pass" ? "passed" : verdict === "regression" ? "failed" : "outstanding";
  return (
    <>
      <div class="verdict">
        <p>
          <Badge tone={tone}>{verdict.replaceAll("-", " ")}</Badge> {summary[0]}
        </p>
      </div>
      {summary.slice(1).map((sentence) => (
        <p class="notice">{sentence}</p>
      ))}
      {contracts.map((change) => (
        <Section title={`What changed in ${change.contract}`}>
          <div class="card">
            <EditView edit={change} />
          </div>
        </Section>
      ))}
      <div class="sides">
        {Object.entries({ Baseline: baseline, Candidate: candidate }).map(([side, record]) => (
          <Section title={side}>
            <p class="hint">
              <a href={runPath(record.run.id)}>{record.run.name}</a> · {timeText(record.run.createdAt)} ·{" "}
              {record.run.id}
            </p>
            <Intervals targets={targetReports(record)} />
          </Section>
        ))}
      </div>
      {matches.map((match) => (
        <MatchView match={match} />
      ))}
    </>
  );
}

function RunChoice({ side, runs, chosen }: { side: string; runs: RunSummary[]; chosen: RunSummary }) {
  return (
    <label>
      {side}
      <select name={side}>
        {(runs.some(({ id }) => id === chosen.id) ? runs : [...runs, chosen]).map(({ id, name }) => (
          <option value={id} selected={id === chosen.id}>{`${name} · ${id}`}</option>
        ))}
      </select>
    </label>
  );
}

/** By default the latest run, against the run of its campaign before it. */
export const comparePage = page("Compare", (context, { store }) => {
  const asked = queryOf(context, querySchema);
  const runs = listRuns(store, listedRuns);
  const repeated = runs.find((run) => runs.some(({ name, key }) => name === run.name && key < run.key));
  const later =
    asked.candidate === undefined ? (repeated ?? runs[0]) : findRunSummary(store, asked.candidate);
  const earlier =
    asked.baseline === undefined
      ? later && (previousRun(store, later) ?? runs.find(({ id }) => id !== later.id))
      : findRunSummary(store, asked.baseline);
  if (!earlier || !later) {
    return (
      <>
        <h1>Compare</h1>
        <p class="notice">
          Comparing takes two runs. <a href="/start">Start one.</a>
        </p>
      </>
    );
  }
  const pair = readPair(store, { baseline: earlier.id, candidate: later.id });
  const { baseline, candidate } = pair;
  const targetsOf = ({ run }: RunRecord) => run.plan.targets.map((target) => target.name);
  const scorers = baseline.scorers.filter((scorer) => candidate.scorers.includes(scorer));
  // A choice made for another pair of runs falls away, since the form sends them all at once.
  const query = {
    baselineTarget: targetsOf(baseline).find((target) => target === asked.baselineTarget),
    candidateTarget: targetsOf(candidate).find((target) => target === asked.candidateTarget),
    scorer: scorers.find((scorer) => scorer === asked.scorer),
  };
  return (
    <>
      <h1>Compare</h1>
      <form class="controls" action="/compare">
        <RunChoice side="baseline" runs={runs} chosen={earlier} />
        <Choice
          name="baselineTarget"
          label="its target"
          options={targetsOf(baseline)}
          chosen={query.baselineTarget}
        />
        <RunChoice side="candidate" runs={runs} chosen={later} />
        <Choice
          name="candidateTarget"
          label="its target"
          options={targetsOf(candidate)}
          chosen={query.candidateTarget}
        />
        <Choice name="scorer" options={scorers} chosen={query.scorer} />
        <button type="submit">Compare</button>
      </form>
      <Comparison pair={pair} query={query} />
    </>
  );
});
