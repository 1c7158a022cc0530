import * as Plot from "@observablehq/plot";
import type { Child } from "hono/jsx";
import { draw, overlaid } from "../../report/html/plots.js";
import type { Figure } from "../../result/finding.js";
import type { RunSummary } from "../../store/runs.js";

interface Trend {
  what: string;
  /** Oldest first. */
  runs: RunSummary[];
  /** The runs whose plan differs from the one before. */
  changes: RunSummary[];
  lines: { label: string; name: Child; points: { run: RunSummary; figure: Figure }[] }[];
}

/** Targets that share a colour differ in shape. */
const shapes = ["●", "▲", "■", "◆", "▼", "✚", "★", "✖"];
const shapeOf = (n: number) => shapes[Math.floor(n / overlaid) % shapes.length];

/** The day, with as much of the time as it takes to tell the ticks apart. */
function tickLabels(times: number[]): string[] {
  const stamps = times.map((at) => new Date(at).toISOString());
  const end = [10, 16, 19].find((to) => new Set(stamps.map((at) => at.slice(0, to))).size === times.length);
  return stamps.map((at) => at.slice(0, end ?? 23).replace("T", "\n"));
}

function trendPlot({ what, runs, changes, lines }: Trend, width: number) {
  const every = Math.ceil(runs.length / Math.floor(width / 110));
  const ticks = runs.filter((_, n) => (runs.length - 1 - n) % every === 0);
  const labels = tickLabels(ticks.map(({ createdAt }) => createdAt));
  // Side by side, or targets with the same score would hide each other.
  const gap = Math.min(9, width / runs.length / lines.length / 2);
  const marks = lines.flatMap(({ label, points }, n) => {
    const colour = `var(--series-${n % overlaid})`;
    const scored = points.flatMap(({ run, figure }) =>
      figure.mean === null
        ? []
        : { ...figure, x: runs.indexOf(run), title: `${label}: ${figure.mean.toFixed(2)}` },
    );
    const place = { x: "x", dx: (n - (lines.length - 1) / 2) * gap };
    return [
      Plot.ruleX(scored, {
        ...place,
        y1: "low",
        y2: "high",
        stroke: colour,
        strokeOpacity: 0.3,
        strokeWidth: 4,
      }),
      Plot.line(scored, { ...place, y: "mean", stroke: colour, strokeWidth: 1.5 }),
      Plot.text(scored, { ...place, y: "mean", text: () => shapeOf(n), fill: colour, title: "title" }),
    ];
  });
  return draw(`Each target over time: ${what}`, {
    width,
    height: 280,
    marginTop: 12,
    marginLeft: 36,
    marginRight: 36,
    marginBottom: 44,
    x: {
      type: "linear",
      domain: [-0.5, runs.length - 0.5],
      ticks: ticks.map((run) => runs.indexOf(run)),
      tickFormat: (_: number, n: number) => labels[n],
      label: null,
    },
    y: { domain: [0, 1], ticks: 4, tickFormat: String, grid: true, tickSize: 0, label: null },
    marks: [
      Plot.ruleX(
        changes.map((run) => runs.indexOf(run) - 0.5),
        { stroke: "var(--event)", strokeDasharray: "3 3" },
      ),
      ...marks,
    ],
  });
}

/** Every target on one pair of axes, drawn for a desk and for a phone. */
export function TrendChart(trend: Trend) {
  return (
    <figure class="card trend">
      <figcaption>{trend.what}</figcaption>
      <div class="wide">{trendPlot(trend, 900)}</div>
      <div class="narrow">{trendPlot(trend, 340)}</div>
      <ul class="legend">
        {trend.lines.map(({ name }, n) => (
          <li class={`series-${n % overlaid}`}>
            <i aria-hidden="true">{shapeOf(n)}</i> {name}
          </li>
        ))}
      </ul>
    </figure>
  );
}
