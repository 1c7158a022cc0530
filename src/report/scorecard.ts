import type { Score } from "../result/finding.js";
import { reasons } from "../result/unasked.js";
import { distinct, groupBy } from "../support/collections.js";
import { counted } from "../support/wording.js";
import { targetLabel } from "./cells.js";
import type { Figures, TargetReport } from "./target-report.js";

/** One way of scoring a target: a scorer, or a scorer with unanswered probes as 0. */
export interface View {
  name: string;
  scorer: string;
  /** The headline, each dimension, then the probes outside them. */
  figures: Map<string, Score>;
}

export function viewsOf({ scores }: TargetReport): View[] {
  return scores.flatMap(({ scorer, strict, others, ...answered }) => {
    const view = (name: string, { headline, dimensions }: Figures, rest = {}) => ({
      name,
      scorer,
      figures: new Map(Object.entries<Score>({ headline, ...dimensions, ...rest })),
    });
    return [view(scorer, answered, others), ...(strict ? [view(`${scorer}, unanswered as 0`, strict)] : [])];
  });
}

/** What stands in a cell with nothing planned. Another scorer may have tested what this one cannot. */
export function emptyText({ coverage }: TargetReport, column: string): string {
  const tested =
    column === "headline" ? coverage.dimensions.length > 0 : coverage.dimensions.includes(column);
  return tested ? "not scored" : "not tested";
}

export function scorecardsOf(targets: TargetReport[]) {
  const all = targets.flatMap((target) => viewsOf(target).map((view) => ({ target, ...view })));
  const cards = [...groupBy(all, ({ name }) => name)].map(([view, mine]) => {
    const columns = distinct(mine.flatMap(({ figures }) => [...figures.keys()]));
    const rows = mine.map(({ target, figures }) => ({
      target,
      figures: columns.map((column) => {
        const figure = figures.get(column);
        return figure?.planned ? figure : emptyText(target, column);
      }),
    }));
    return { view, scorer: mine[0].scorer, columns, rows };
  });
  const filled = cards.filter(({ rows }) =>
    rows.some(({ figures }) => figures.some((figure) => typeof figure !== "string")),
  );
  return filled.length > 0 ? filled : cards.slice(0, 1);
}
/** Targets by dimensions, under one view. */
export type Scorecard = ReturnType<typeof scorecardsOf>[number];

/** How a target was run, and what that cost. */
export function conductText({ control, isolation, usage }: TargetReport): string {
  const count = (tokens: number | null) => (tokens ?? 0).toLocaleString("en");
  const tokens =
    usage.input === null
      ? ""
      : `, ${count(usage.input)} tokens in (${count(usage.cached)} cached), ${count(usage.output)} out`;
  return `${control ? "a control, not a model; " : ""}${isolation ?? "not started"}; ${counted(usage.calls, "call")}${tokens}`;
}

/** What stands outside a target's figures, and how delivery departed from the script. */
function notesOf({ scores, marks }: TargetReport): string[] {
  return [
    ...(scores[0]?.excluded ?? []).map(
      ({ reason, count }) =>
        `${count} not counted${reason === reasons.offline ? " by rules" : ""}, ${reason}`,
    ),
    ...Object.entries(marks).map(([mark, count]) => `${count} marked ${mark}`),
  ];
}

/** Each note once, with the targets that it holds for. */
export function sharedNotes(targets: TargetReport[]): string[] {
  return distinct(targets.flatMap(notesOf)).map((note) => {
    const whose = targets.filter((target) => notesOf(target).includes(note));
    if (targets.length === 1) return note;
    return `${whose.length === targets.length ? "Each target" : whose.map(targetLabel).join(", ")}: ${note}`;
  });
}
