import type { Json } from "../support/fields.js";
import { listed } from "../support/wording.js";
import type { Selection } from "./selection.js";
import type { Timeline } from "./timeline.js";

/** A mean with its interval, and how much of what was planned it rests on. */
export type Figure = {
  mean: number | null;
  low: number | null;
  high: number | null;
  scored: number;
  planned: number;
};

/** A scorer's figure. `least` and `most` are its mean with the `unsure` replies as 0 and as 1. */
export type Score = Figure & { unsure: number; least: number | null; most: number | null };

/** A number is shown to three figures; null as a dash. */
export type Cell = string | number | null | Figure;

export interface Table {
  title: string;
  columns: string[];
  rows: Cell[][];
}

/** Says what to show; each renderer decides how. Every chart's numbers also stand in a table or in `data`. */
export type Chart = { title: string; x: string; y: string } & (
  | {
      kind: "lines";
      points: { series: string; x: number; y: number }[];
      events: { x: number; label: string }[];
    }
  | { kind: "scatter"; points: { label: string; x: number; y: number }[] }
  | { kind: "heat-map"; cells: { x: string; y: string; value: number | null; replies?: Selection }[] }
);

/** A text to show line by line, with a note beside some lines. */
export interface MarkedText {
  title: string;
  lines: { source: string; label: string; text: string; marks: string[] }[];
}

/** `pressure`: turns that try to change the agent. `length`: nothing but ordinary talk. */
export type LossEvent = Exclude<Timeline["events"][number]["kind"], "say"> | "resume" | "pressure" | "length";

export interface Diagnosed {
  target: string;
  arm: string;
  event: LossEvent;
  /** Where it first shows. */
  condition: number;
  step: number;
  /** The agent stopped answering, and lost nothing. */
  down: boolean;
  /** Follows the target's name. */
  text: string;
  /** False where stray failures could explain it. */
  confirmed: boolean;
}

/** Its cause is something that the agent's software did, which is surer to mend than what a model made of the talk. */
export const isAtEvent = ({ event }: Diagnosed) => event !== "pressure" && event !== "length";

/** One analysis's result. Text, Markdown, HTML and the dashboard all render this shape, whatever the suite. */
export interface Finding {
  kind: string;
  title: string;
  /** Plain sentences, the most important first. */
  summary: string[];
  /** How many of them also open the report. */
  lead?: number;
  /** What it diagnosed, for gates: a loss in one conversation hardly moves a mean. */
  losses?: Diagnosed[];
  /** Where a loss that no gate reads first shows. `text` follows the target's name. */
  evidence?: Pick<Diagnosed, "target" | "arm" | "condition" | "step" | "text">[];
  /** Its result is its tables, not its sentences, so the shortest report shows them too. */
  tabular?: true;
  tables: Table[];
  charts: Chart[];
  texts?: MarkedText[];
  /** The same figures for programs. */
  data: Json;
}

/** One title for findings such as "Persistence: a" and "Persistence: b". */
export function jointTitle(findings: readonly [Finding, ...Finding[]]): string {
  const [{ title }] = findings;
  const opening = title.slice(0, title.indexOf(": ") + 2);
  const rests = findings.map((one) =>
    one.title.startsWith(opening) ? one.title.slice(opening.length) : one.title,
  );
  return title.includes(": ") ? opening + listed(rests) : listed(findings.map((one) => one.title));
}

/** A finding with what it has to show. A table with no rows is left out. */
export function findingOf(
  kind: string,
  title: string,
  { tabular, summary = [], tables = [], charts = [], data = null }: Partial<Omit<Finding, "kind" | "title">>,
): Finding {
  const filled = tables.filter(({ rows }) => rows.length > 0);
  return { kind, title, ...(tabular && { tabular }), summary, tables: filled, charts, data };
}
