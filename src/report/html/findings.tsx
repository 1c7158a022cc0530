import type { Child } from "hono/jsx";
import type { Chart, Finding } from "../../result/finding.js";
import { distinct } from "../../support/collections.js";
import { targetLabel } from "../cells.js";
import { repliesOfCell } from "../table-replies.js";
import type { TargetReport } from "../target-report.js";
import type { Links } from "./links.js";
import { Bullets, Section } from "./page.js";
import { isStacked, linesPlot, scatterPlot } from "./plots.js";
import { MarkedTextView } from "./prompts.js";
import { DataTable, HeatMap } from "./tables.js";

const legendLimit = 40;
const shownSentences = 6;

/** A drawing's text does not reflow, so it is drawn for a desk and for a phone, and the style sheet picks. */
function BothWidths({ draw }: { draw: (width: number) => Child }) {
  return (
    <>
      <div class="wide">{draw(520)}</div>
      <div class="narrow">{draw(320)}</div>
    </>
  );
}

function ChartView({ chart, beside, links }: { chart: Chart; beside: Chart[]; links: Links | undefined }) {
  if ((chart.kind === "heat-map" ? chart.cells : chart.points).length === 0) return null;
  if (chart.kind === "heat-map") {
    return (
      <figure class="card heat-map">
        <figcaption>
          {chart.title} <small>{`Rows: ${chart.y}. Columns: ${chart.x}.`}</small>
        </figcaption>
        <HeatMap chart={chart} links={links} />
      </figure>
    );
  }
  if (chart.kind === "scatter") {
    const labels = distinct(chart.points.map(({ label }) => label));
    const legend = labels.length <= legendLimit ? labels : [];
    return (
      <figure class="card">
        <figcaption>{chart.title}</figcaption>
        <BothWidths draw={(width) => scatterPlot(chart, width, legend)} />
        <ol class="numbered">
          {legend.map((label) => (
            <li>{label}</li>
          ))}
        </ol>
      </figure>
    );
  }
  const others = beside.filter((other) => other.kind === "lines");
  return (
    <figure class="card">
      <figcaption>
        {chart.title} <small>{chart.y}</small>
      </figcaption>
      <BothWidths draw={(width) => linesPlot(chart, width, others)} />
      {!isStacked(chart) && (
        <ul class="legend">
          {distinct(chart.points.map(({ series }) => series)).map((series, n) => (
            <li class={`series-${n}`}>{series}</li>
          ))}
        </ul>
      )}
    </figure>
  );
}

/** What a finding diagnosed, and where each first shows. */
export const lossesOf = ({ losses = [], evidence = [] }: Finding) => [
  ...losses.filter(({ confirmed }) => confirmed),
  ...evidence,
];

export function Losses({ losses, links }: { losses: ReturnType<typeof lossesOf>; links: Links }) {
  if (losses.length === 0) return null;
  return (
    <ul class="sentences losses">
      {losses.map((loss) => (
        <li>
          <a
            href={links.step(loss)}
          >{`See where ${targetLabel({ name: loss.target, arm: loss.arm })} ${loss.text}`}</a>
        </li>
      ))}
    </ul>
  );
}

interface FindingProps {
  finding: Finding;
  id?: string;
  /** Without these, as in a comparison of two runs, nothing is a link. */
  links?: Links;
  targets?: readonly TargetReport[];
}

export function FindingView({ finding, id, links, targets = [] }: FindingProps) {
  const doubtful = (finding.losses ?? [])
    .filter(({ confirmed }) => !confirmed)
    .map((loss) => ({ ...loss, text: `${loss.text} (unconfirmed)` }));
  const { title, summary, charts, tables, texts = [] } = finding;
  const rest = summary.slice(shownSentences);
  return (
    <Section id={id} title={title}>
      {summary.length > 0 && <Bullets kind="sentences" items={summary.slice(0, shownSentences)} />}
      {rest.length > 0 && (
        <details class="more">
          <summary>{`${rest.length} more`}</summary>
          <Bullets kind="sentences" items={rest} />
        </details>
      )}
      {links && <Losses losses={[...lossesOf(finding), ...doubtful]} links={links} />}
      {charts.length > 0 && (
        <div class="charts">
          {charts.map((chart) => (
            <ChartView chart={chart} beside={charts} links={links} />
          ))}
        </div>
      )}
      {texts.map((text) => (
        <MarkedTextView text={text} />
      ))}
      {tables.map((table) => (
        <DataTable
          table={table}
          hrefOf={(row, heading) => {
            const replies = repliesOfCell(finding, table, row, heading, targets);
            return replies ? links?.replies(replies) : undefined;
          }}
        />
      ))}
    </Section>
  );
}
