import * as z from "zod";
import type { Match, ProbeChange } from "../../analysis/compare/changes.js";
import { figuresFinding, replyText } from "../../analysis/compare/findings.js";
import { onBothSides } from "../../analysis/compare/scores.js";
import { testedText } from "../../analysis/compare/tested-lines.js";
import { timeText } from "../../report/cells.js";
import { comparePair, type Pair, readPair } from "../../report/comparison.js";
import { EditView } from "../../report/html/contract-view.js";
import { FindingView } from "../../report/html/findings.js";
import { Badge, Section } from "../../report/html/page.js";
import { Intervals } from "../../report/html/scores.js";
import { Choice, Turn } from "../../report/html/transcript.js";
import { targetReports } from "../../report/report.js";
import { earlierRun, isEarlier, scheduledRun } from "../../store/baselines.js";
import { findRunSummary, listRuns, pageOfRuns, type RunSummary } from "../../store/runs.js";
import { groupBy } from "../../support/collections.js";
import { counted } from "../../support/wording.js";
import { defaultBaseline, pinnedFor, type Sources } from "../baseline.js";
import { cache } from "../cache.js";
import { comparingSchema } from "../requests.js";
import { href, page, queryOf, runPath, wholeNumber } from "./layout.js";
import { linksOf } from "./links.js";
import { ScheduleVerdict } from "./schedule-verdict.js";

const listedRuns = 200;

const querySchema = comparingSchema.extend({
  baseline: z.string().optional(),
  candidate: z.string().optional(),
  before: wholeNumber.optional(),
});

function BothReplies({
  change,
  sides,
  match,
}: {
  change: ProbeChange;
  sides: Compared["sides"];
  match: Match;
}) {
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
          <div>
            <Turn who={`${side}, scored ${replies[side].score.toFixed(2)}`} kind="assistant">
              {replyText(replies[side])}
            </Turn>
            <a
              class="hint"
              href={linksOf(sides[side].id).replies({
                target: match[side].target,
                arm: match[side].arm,
                probe,
              })}
            >
              {`All of the ${side}'s replies to it`}
            </a>
          </div>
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

function MatchView({ match, sides }: { match: Match; sides: Compared["sides"] }) {
  return (
    <>
      <FindingView finding={figuresFinding(match)} />
      {match.worse.length > 0 && (
        <details class="table" open={match.worse.length <= 3}>
          <summary>
            Both replies <small>{counted(match.worse.length, "probe")}</small>
          </summary>
          {match.worse.map((change) => (
            <BothReplies change={change} sides={sides} match={match} />
          ))}
        </details>
      )}
    </>
  );
}

/** All that the page shows of two runs, without their rows. */
function compare(pair: Pair, asked: z.output<typeof comparingSchema>) {
  const sides = onBothSides(pair, (record) => {
    const { id, name, createdAt, plan } = record.run;
    return {
      id,
      name,
      createdAt,
      names: plan.targets.map((one) => one.name),
      targets: targetReports(record),
    };
  });
  const scorers = pair.baseline.scorers.filter((scorer) => pair.candidate.scorers.includes(scorer));
  // A choice made for another pair of runs falls away, since the form sends them all at once.
  const query = {
    baselineTarget: sides.baseline.names.find((target) => target === asked.baselineTarget),
    candidateTarget: sides.candidate.names.find((target) => target === asked.candidateTarget),
    scorer: scorers.find((scorer) => scorer === asked.scorer),
  };
  return { sides, scorers, query, comparison: comparePair(pair, query) };
}
type Compared = ReturnType<typeof compare>;

const comparisons = cache<Compared>();

/** Runs that the gate cannot compare still stand side by side. */
function Comparison({ sides, comparison }: Compared) {
  const { baseline, candidate } = sides;
  const { verdict, summary, matches, contracts } = comparison;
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
        {Object.entries({ Baseline: baseline, Candidate: candidate }).map(([side, run]) => (
          <Section title={side}>
            <p class="hint">
              <a href={runPath(run.id)}>{run.name}</a> · {timeText(run.createdAt)} · {run.id}
            </p>
            <Intervals targets={run.targets} links={linksOf(run.id)} />
          </Section>
        ))}
      </div>
      {matches.map((match) => (
        <MatchView match={match} sides={sides} />
      ))}
    </>
  );
}

function RunChoice({
  side,
  runs,
  chosen,
}: {
  side: string;
  runs: RunSummary[];
  chosen?: RunSummary | undefined;
}) {
  const listed = !chosen || runs.some(({ id }) => id === chosen.id) ? runs : [...runs, chosen];
  return (
    <label>
      {side}
      <select name={side}>
        <option value="">{chosen ? "the default" : "choose a run"}</option>
        {[...groupBy(listed, ({ name }) => name)].map(([name, own]) => (
          <optgroup label={name}>
            {own.map(({ id, state }) => (
              <option value={id} selected={id === chosen?.id}>
                {state === "complete" ? id : `${id} (${state})`}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
    </label>
  );
}

/** Only complete runs are chosen unasked, and the baseline is then the earlier one. */
function sidesOf(sources: Sources, asked: z.output<typeof querySchema>) {
  const { store } = sources;
  const [earlier, later] = [asked.baseline, asked.candidate].map((run) =>
    run === undefined ? undefined : findRunSummary(store, run),
  );
  if (later) return { earlier: earlier ?? defaultBaseline(sources, later), later };
  const complete = listRuns(store, listedRuns, { campaign: earlier?.name })
    .filter(({ state }) => state === "complete")
    .sort((a, b) => b.createdAt - a.createdAt);
  if (earlier) return { earlier, later: complete.find((run) => isEarlier(earlier, run)) };
  const repeated = complete.find((run) => earlierRun(store, run)) ?? complete[0];
  return { earlier: repeated && defaultBaseline(sources, repeated), later: repeated };
}

/** What would make a reader take the verdict for more than it is. */
function Cautions({ sources, earlier, later }: { sources: Sources; earlier: RunSummary; later: RunSummary }) {
  const { store } = sources;
  const [judged, pinned] = [scheduledRun(store, later), pinnedFor(sources, later)];
  return (
    <>
      {isEarlier(later, earlier) && (
        <p class="notice">
          The baseline is the later run, so an improvement reads as a regression, and a regression as a pass.{" "}
          <a href={href("/compare", { baseline: later.id, candidate: earlier.id })}>Swap them.</a>
        </p>
      )}
      {earlier.name !== later.name && <p class="notice">These are runs of different campaigns.</p>}
      {judged?.verdict && judged.baseline !== earlier.id && (
        <p class="notice">
          The candidate's schedule may have used another baseline. Its verdict was{" "}
          <ScheduleVerdict store={store} run={later} />
        </p>
      )}
      {pinned && pinned.id !== earlier.id && pinned.id !== later.id && (
        <p class="notice">
          The schedule has another baseline pinned.{" "}
          <a href={href("/compare", { baseline: pinned.id, candidate: later.id })}>Compare with that one.</a>
        </p>
      )}
    </>
  );
}

export const comparePage = page("Compare", (context, { store, folder }) => {
  const asked = queryOf(context, querySchema);
  const { earlier, later } = sidesOf({ store, folder }, asked);
  const { runs, next } = pageOfRuns(store, listedRuns, { before: asked.before });
  const here = { ...asked, baseline: earlier?.id, candidate: later?.id };
  const older = (
    <>
      {asked.before !== undefined && (
        <a href={href("/compare", { ...here, before: null })}>List the newest runs</a>
      )}
      {next !== null && (
        <a href={href("/compare", { ...here, before: next })} rel="next">
          List older runs
        </a>
      )}
    </>
  );
  if (!earlier || !later) {
    const lack = later
      ? `Run ${later.id} has no earlier run to serve as its baseline. Choose one, or`
      : "Comparing takes two complete runs. Choose them, or";
    return (
      <>
        <h1>Compare</h1>
        <form class="controls" action="/compare">
          <RunChoice side="baseline" runs={runs} chosen={earlier} />
          <RunChoice side="candidate" runs={runs} chosen={later} />
          <button type="submit">Compare</button>
          {older}
        </form>
        <p class="notice">
          {lack} <a href="/start">start a run</a>.
        </p>
      </>
    );
  }
  const { baselineTarget, candidateTarget, scorer } = asked;
  const [ids, choices] = [
    { baseline: earlier.id, candidate: later.id },
    { baselineTarget, candidateTarget, scorer },
  ];
  const compared = comparisons(store, [earlier.id, later.id], choices, () =>
    compare(readPair(store, ids), choices),
  );
  const { sides, scorers, query } = compared;
  return (
    <>
      <h1>Compare</h1>
      <form class="controls" action="/compare">
        <RunChoice side="baseline" runs={runs} chosen={earlier} />
        <Choice
          name="baselineTarget"
          label="its target"
          options={sides.baseline.names}
          chosen={query.baselineTarget}
        />
        <RunChoice side="candidate" runs={runs} chosen={later} />
        <Choice
          name="candidateTarget"
          label="its target"
          options={sides.candidate.names}
          chosen={query.candidateTarget}
        />
        <Choice name="scorer" options={scorers} chosen={query.scorer} />
        <button type="submit">Compare</button>
        {older}
      </form>
      <Cautions sources={{ store, folder }} earlier={earlier} later={later} />
      <Comparison {...compared} />
    </>
  );
});
