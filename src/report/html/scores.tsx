import { anyScorer } from "../../result/selection.js";
import { groupBy } from "../../support/collections.js";
import { targetLabel } from "../cells.js";
import { conductText, type Scorecard, sharedNotes, type View, viewsOf } from "../scorecard.js";
import { leadingScores } from "../standing.js";
import type { TargetReport } from "../target-report.js";
import type { Links } from "./links.js";
import { Bullets, TargetName } from "./page.js";
import { intervalPlot } from "./plots.js";
import { Grid, ScoreCell } from "./tables.js";

export function Scorecards({ cards, links }: { cards: Scorecard[]; links: Links }) {
  if (cards.length === 0) return null;
  return (
    <>
      {cards.map(({ view, scorer, columns, rows }) => (
        <Grid title={`Scores by ${view}`} columns={[`By ${view}`, ...columns]} kind="scorecard">
          {rows.map(({ target, figures }) => (
            <tr>
              <th scope="row">
                <TargetName {...target} />
              </th>
              {figures.map((figure, n) => (
                <ScoreCell
                  figure={figure}
                  href={links.replies({ target: target.name, arm: target.arm, column: columns[n], scorer })}
                />
              ))}
            </tr>
          ))}
        </Grid>
      ))}
      <p class="hint">
        Each cell is a mean from 0 to 1, its 95% interval, and the probes scored/planned. It leads to its
        replies.
      </p>
    </>
  );
}

/** With several scorers, the first that scored anything is open. */
function TargetIntervals({ target, links }: { target: TargetReport; links: Links | undefined }) {
  const views = viewsOf(target);
  const plot = ({ name, scorer, figures }: View) =>
    intervalPlot(`Scores of ${targetLabel(target)} by ${name}, with 95% intervals`, figures, (column) =>
      links?.replies({ target: target.name, arm: target.arm, column, scorer }),
    );
  if (views.length === 1) return <>{views.map(plot)}</>;
  return (
    <>
      {views.map((view) => (
        <details class="more" open={view.name === leadingScores(target).scorer}>
          <summary>By {view.name}</summary>
          {plot(view)}
        </details>
      ))}
    </>
  );
}

/** One chart for all of a target's arms. Their dimensions are in the scorecard. */
function ArmIntervals({
  name,
  arms,
  links,
}: {
  name: string;
  arms: TargetReport[];
  links: Links | undefined;
}) {
  const headlines = new Map(arms.map((arm) => [arm.arm, leadingScores(arm).headline]));
  return (
    <figure class="card">
      <figcaption>
        {name} <small>The headline in each arm</small>
      </figcaption>
      {intervalPlot(`The headline of ${name} in each arm, with 95% intervals`, headlines, (arm) =>
        links?.replies({ target: name, arm, column: "headline", scorer: anyScorer }),
      )}
      <details class="more">
        <summary>Calls and tokens</summary>
        <Bullets kind="hint" items={arms.map((arm) => `${arm.arm}: ${conductText(arm)}`)} />
      </details>
    </figure>
  );
}

/** Up to this many arms of a target each get a chart. */
const mostCharts = 5;

export function Intervals({ targets, links }: { targets: TargetReport[]; links?: Links }) {
  return (
    <>
      <div class="multiples">
        {[...groupBy(targets, ({ name }) => name)].map(([name, arms]) =>
          arms.length > mostCharts ? (
            <ArmIntervals name={name} arms={arms} links={links} />
          ) : (
            arms.map((target) => (
              <figure class="card">
                <figcaption>
                  <TargetName {...target} />
                  <small>{conductText(target)}</small>
                </figcaption>
                <TargetIntervals target={target} links={links} />
              </figure>
            ))
          ),
        )}
      </div>
      <Bullets kind="hint" items={sharedNotes(targets)} />
    </>
  );
}
