import * as z from "zod";
import { targetLabel, timeText } from "../../report/cells.js";
import { TargetName } from "../../report/html/page.js";
import { Grid, ScoreCell } from "../../report/html/tables.js";
import { Choice } from "../../report/html/transcript.js";
import { leadingScores } from "../../report/standing.js";
import type { Figure } from "../../result/finding.js";
import { listRuns, pageOfRuns, type RunSummary } from "../../store/runs.js";
import { campaignNames } from "../../store/summaries.js";
import { distinct, groupBy, own } from "../../support/collections.js";
import { figuresOf, type RunFigures } from "./figures.js";
import { href, Pager, page, queryOf, runPath, wholeNumber } from "./layout.js";
import { linksOf } from "./links.js";
import { TrendChart } from "./trend-chart.js";

const pageSize = 20;
const listedCampaigns = 200;

const name = z.string().optional();
const querySchema = z.object({
  campaign: name,
  scorer: name,
  dimension: name,
  before: wholeNumber.optional(),
});

interface Point {
  run: RunSummary;
  target: RunFigures[number];
  figure: Figure;
}

/** `runs` are newest first, and `points` hold one figure for each of a run's targets. */
function Trends({
  runs,
  points,
  dimension,
  scorer,
}: {
  runs: RunSummary[];
  points: Point[];
  dimension: string;
  scorer: string;
}) {
  const what = `${dimension} by ${scorer}`;
  const repliesOf = ({ run, target }: Point) =>
    linksOf(run.id).replies({ target: target.name, arm: target.arm, column: dimension, scorer });
  const targets = [...groupBy(points, ({ target }) => targetLabel(target))];
  const changes = runs.filter(({ planHash }, n) => planHash !== (runs[n + 1]?.planHash ?? planHash));
  const nameOf = ([newest]: Point[]) => newest && <TargetName {...newest.target} />;
  return (
    <>
      <TrendChart
        what={what}
        runs={runs.toReversed()}
        changes={changes}
        lines={targets.map(([label, mine]) => ({ label, name: nameOf(mine), points: mine }))}
      />
      <p class="hint">
        Complete runs only, evenly spaced, with their start in UTC. A bar is the 95% interval. A dashed line
        marks a run whose plan differs from the one before.
      </p>
      <Grid title={what} columns={["Run", ...targets.map(([, mine]) => nameOf(mine))]} kind="scorecard">
        {runs.map((run) => (
          <tr>
            <th scope="row">
              <a href={runPath(run.id)}>{timeText(run.createdAt)}</a>
            </th>
            {targets.map(([, mine]) => {
              const point = mine.find((one) => one.run === run);
              return point ? (
                <ScoreCell figure={point.figure} href={repliesOf(point)} />
              ) : (
                <ScoreCell figure={null} />
              );
            })}
          </tr>
        ))}
      </Grid>
    </>
  );
}

/** A trend follows one campaign: scores under different suites or contracts do not belong on one line. */
export const trendsPage = page("Trends", async (context, { store }) => {
  const { before, ...query } = queryOf(context, querySchema);
  const campaign = query.campaign ?? listRuns(store, 1)[0]?.name ?? "";
  const found = pageOfRuns(store, pageSize, { campaign, before });
  const runs = found.runs
    .filter(({ state }) => state === "complete")
    .sort((a, b) => b.createdAt - a.createdAt);
  const measured: Omit<Point, "figure">[] = [];
  for (const run of runs) measured.push(...(await figuresOf(store, run)).map((target) => ({ run, target })));

  const all = measured.flatMap(({ target }) => target.scores);
  const scorers = distinct(all.map((scores) => scores.scorer));
  const dimensions = distinct(["headline", ...all.flatMap((scores) => Object.keys(scores.dimensions))]);
  // A choice made for another campaign falls back, since the form sends all three at once.
  const scorer =
    scorers.find((one) => one === query.scorer) ??
    (all.length > 0 ? leadingScores({ scores: all }).scorer : "");
  const dimension = dimensions.find((one) => one === query.dimension) ?? "headline";
  const points = measured.flatMap((point) => {
    const scores = point.target.scores.find((one) => one.scorer === scorer);
    const figure = scores && own({ ...scores.dimensions, headline: scores.headline }, dimension);
    return figure ? { ...point, figure } : [];
  });
  const chosen = { campaign, scorer, dimension };
  const next = found.next === null ? null : href("/trends", { ...chosen, before: found.next });
  return (
    <>
      <h1>Trends</h1>
      {campaign !== "" && (
        <form class="controls" action="/trends">
          <Choice
            name="campaign"
            options={distinct([...campaignNames(store, listedCampaigns), campaign])}
            chosen={campaign}
            none={null}
          />
          <Choice name="dimension" options={dimensions} chosen={dimension} none={null} />
          <Choice name="scorer" options={scorers} chosen={scorer} none={null} />
          <button type="submit">Show</button>
        </form>
      )}
      {points.length === 0 ? (
        <p class="notice">There is no complete run to show.</p>
      ) : (
        <Trends runs={runs} points={points} dimension={dimension} scorer={scorer} />
      )}
      <Pager first={before === undefined ? null : href("/trends", chosen)} next={next} label="Older runs" />
    </>
  );
});
