import { targetLabel } from "../cells.js";
import type { TargetReport } from "../report.js";
import { conductText, scorecardsOf, sharedNotes, viewsOf } from "../scorecard.js";
import { TargetName } from "./page.js";
import { intervalPlot } from "./plots.js";
import { Grid, ScoreCell } from "./tables.js";

export function Scorecards({ targets }: { targets: TargetReport[] }) {
  return (
    <>
      {scorecardsOf(targets).map(({ view, columns, rows }) => (
        <Grid title={`Scores by ${view}`} columns={[`By ${view}`, ...columns]} kind="scorecard">
          {rows.map(({ target, figures }) => (
            <tr>
              <th scope="row">
                <TargetName {...target} />
              </th>
              {figures.map((figure) => (
                <ScoreCell figure={figure} />
              ))}
            </tr>
          ))}
        </Grid>
      ))}
      <p class="hint">Each cell is a mean from 0 to 1, its 95% interval, and the probes scored/planned.</p>
    </>
  );
}

export function Intervals({ targets }: { targets: TargetReport[] }) {
  return (
    <>
      <div class="multiples">
        {targets.map((target) => (
          <figure class="card">
            <figcaption>
              <TargetName {...target} />
              <small>{conductText(target)}</small>
            </figcaption>
            {viewsOf(target).map(({ name, figures }, _, { length }) => (
              <>
                {length > 1 && <p class="hint">By {name}</p>}
                {intervalPlot(`Scores of ${targetLabel(target)} by ${name}, with 95% intervals`, figures)}
              </>
            ))}
          </figure>
        ))}
      </div>
      <ul class="hint">
        {sharedNotes(targets).map((note) => (
          <li>{note}</li>
        ))}
      </ul>
    </>
  );
}
