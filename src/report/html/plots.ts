import * as Plot from "@observablehq/plot";
import { raw } from "hono/html";
import { parseHTML } from "linkedom/worker";
import type { Chart, Figure } from "../../result/finding.js";
import { distinct, groupBy, grouped } from "../../support/collections.js";
import { excerpt } from "../../support/terminal.js";

type Lines = Extract<Chart, { kind: "lines" }>;
type Scatter = Extract<Chart, { kind: "scatter" }>;

const { document } = parseHTML("<html></html>");
const accent = "var(--accent)";
/** More curves than this get a strip each. The style sheet has a colour for each of these. */
export const overlaid = 4;

/** Colours are the page's variables, so that one drawing serves light and dark. */
export function draw(label: string, options: Plot.PlotOptions) {
  const svg = Plot.plot({ ...options, document, className: "plot", ariaLabel: label, figure: false });
  // The page's policy forbids the style element that Plot adds; the style sheet has its rules.
  svg.querySelector("style")?.remove();
  svg.setAttribute("role", "img");
  // The keyboard has the same links in the scorecard.
  for (const link of svg.querySelectorAll("a")) link.setAttribute("tabindex", "-1");
  return raw(String(svg));
}

/** Shares are drawn on the whole of 0 to 1, so that a small difference looks small. */
function scaleOf(values: number[]): Plot.ScaleOptions {
  return values.every((value) => value >= 0 && value <= 1) ? { domain: [0, 1] } : { nice: true, zero: true };
}

const labelRoom = (labels: string[], most: number) =>
  Math.min(most, Math.max(0, ...labels.map(({ length }) => length))) * 6.8 + 14;

/** Each figure as a dot on its interval. */
export function intervalPlot(
  label: string,
  figures: Map<string, Figure>,
  hrefOf: (name: string) => string | undefined,
) {
  const all = [...figures].map(([name, figure]) => ({ name, ...figure }));
  const names = all.map(({ name }) => name);
  const colour = ({ name }: { name: string }) => (name === "headline" ? "currentColor" : accent);
  return draw(label, {
    width: 320,
    height: all.length * 22 + 30,
    marginTop: 4,
    marginBottom: 26,
    marginLeft: labelRoom(names, 20),
    marginRight: 14,
    x: { domain: [0, 1], ticks: [0, 0.25, 0.5, 0.75, 1], tickFormat: String, grid: true, label: null },
    y: {
      domain: names,
      label: null,
      tickSize: 0,
      tickPadding: 9,
      tickFormat: (name: string) => excerpt(name, 20),
    },
    color: { type: "identity" },
    marks: [
      Plot.ruleY(
        all.filter(({ low, high }) => low !== null && high !== null),
        {
          y: "name",
          x1: "low",
          x2: "high",
          stroke: colour,
          strokeWidth: 5,
          strokeOpacity: 0.3,
          strokeLinecap: "round",
        },
      ),
      Plot.dot(all, { y: "name", x: "mean", fill: colour, r: 4, href: ({ name }) => hrefOf(name) }),
    ],
  });
}

/** Many curves, or ones that share events, get a strip each: overlaid, those that hold steady would hide each other. */
export function isStacked({ points, events }: Lines): boolean {
  const { length } = distinct(points.map(({ series }) => series));
  return length > overlaid || (length > 1 && events.length > 0);
}

function eventsOf({ events }: Lines) {
  return [...groupBy(events, ({ x }) => x)].map(([x, all]) => ({
    x,
    label: excerpt(distinct(all.map(({ label }) => label)).join(", "), 24),
  }));
}

/** `beside` are the charts shown with it. All leave the same room for events, so that their curves line up. */
export function linesPlot(chart: Lines, width: number, beside: Lines[]) {
  const points = chart.points.toSorted((a, b) => a.x - b.x);
  const series = distinct(chart.points.map((point) => point.series));
  const events = eventsOf(chart);
  const stacked = isStacked(chart);
  const marginTop = labelRoom(
    beside.flatMap(eventsOf).map(({ label }) => label),
    24,
  );
  const colour = (point: { series: string }) =>
    stacked ? accent : `var(--series-${series.indexOf(point.series)})`;
  const place = { x: "x", y: "y", ...(stacked ? { fy: "series" } : {}) };
  const first = stacked ? { fy: () => series[0] } : {};
  const y = scaleOf(points.map((point) => point.y));
  const whole = points.every(({ x }) => Number.isInteger(x));
  const title = (point: Lines["points"][number]) => `${point.series}: ${Number(point.y.toPrecision(3))}`;
  return draw(chart.title, {
    width,
    height: marginTop + 44 + (stacked ? series.length * 64 : 220),
    marginTop,
    marginBottom: 44,
    marginLeft: 40,
    marginRight: 16,
    x: {
      label: chart.x,
      labelAnchor: "center",
      labelArrow: false,
      inset: 8,
      ticks: Math.round(width / 100),
      ...(whole ? { tickFormat: (x: number) => (Number.isInteger(x) ? String(x) : ""), tickSize: 0 } : {}),
    },
    y: { ...y, grid: true, label: null, tickSize: 0, ticks: stacked ? 1 : 4, insetTop: stacked ? 22 : 0 },
    ...(stacked ? { fy: { domain: series, axis: null, padding: 0.12 } } : {}),
    color: { type: "identity" },
    marks: [
      // With only `y`, Plot would pile up the two points that a step has at one x.
      stacked ? Plot.areaY(points, { ...place, y1: 0, y2: "y", fill: accent, fillOpacity: 0.12 }) : null,
      Plot.ruleX(events, { x: "x", stroke: "var(--event)", strokeDasharray: "3 3" }),
      Plot.text(events, {
        x: "x",
        ...first,
        text: "label",
        frameAnchor: "top",
        textAnchor: "start",
        lineAnchor: "middle",
        rotate: -90,
        dy: -6,
        fill: "var(--event)",
      }),
      Plot.line(points, { ...place, z: "series", stroke: colour, strokeWidth: 2 }),
      Plot.dot(points, { ...place, fill: colour, r: stacked ? 2 : 3, title }),
      stacked
        ? Plot.text(series, {
            fy: (name) => name,
            text: (name) => excerpt(name, 48),
            frameAnchor: "top-left",
            dy: 4,
            fontWeight: 600,
            fill: "currentColor",
            stroke: "var(--card)",
            strokeWidth: 5,
          })
        : null,
    ],
  });
}

/** Ascending numbers, with each unbroken run as its ends: 1–3, 7. */
function rangesOf(numbers: number[]): string {
  const runs = groupBy(numbers.entries(), ([index, number]) => number - index).values();
  return [...runs].map((run) => distinct([run[0]?.[1], run.at(-1)?.[1]]).join("–")).join(", ");
}

/** Dots carry a number from the legend, since names beside close dots would collide. */
export function scatterPlot({ title, x, y, points }: Scatter, width: number, legend: string[]) {
  const spots = grouped(points, (point) => `${point.x.toFixed(2)} ${point.y.toFixed(2)}`).map((all) => ({
    ...all[0],
    numbers: rangesOf(distinct(all.map(({ label }) => legend.indexOf(label) + 1))),
  }));
  const axis = {
    grid: true,
    labelAnchor: "center",
    labelArrow: false,
    tickSize: 0,
    ticks: 5,
    inset: 14,
  } as const;
  return draw(title, {
    width,
    height: Math.min(width, 380),
    marginLeft: 52,
    marginBottom: 44,
    x: { ...scaleOf(points.map((point) => point.x)), ...axis, label: x },
    y: { ...scaleOf(points.map((point) => point.y)), ...axis, label: y },
    marks: [
      Plot.dot(points, { x: "x", y: "y", r: 5, fill: accent, fillOpacity: 0.7, title: "label" }),
      legend.length > 0
        ? Plot.text(spots, { x: "x", y: "y", text: "numbers", dy: -12, fontWeight: 600 })
        : null,
    ],
  });
}
