import type { Figure } from "../result/finding.js";
import { distinct, groupBy } from "../support/collections.js";
import { counted } from "../support/wording.js";
import { targetLabel } from "./cells.js";
import type { Figures, TargetReport } from "./report.js";

/** One way of scoring a target: a scorer, or a scorer with unanswered probes as 0. */
export interface View {
  name: string;
  /** The headline, each dimension, then the probes outside them. */
  figures: Map<string, Figure>;
}

export function viewsOf({ scores }: TargetReport): View[] {
  return scores.flatMap(({ scorer, strict, others, ...answered }) => {
    const view = (name: string, { headline, dimensions }: Figures, rest = {}) => ({
      name,
      figures: new Map(Object.entries<Figure>({ headline, ...dimensions, ...rest })),
    });
    return [view(scorer, answered, others), ...(strict ? [view(`${scorer}, unanswered as 0`, strict)] : [])];
  });
}

export function scorecardsOf(targets: TargetReport[]) {
  const all = targets.flatMap((target) => viewsOf(target).map((view) => ({ target, ...view })));
  return [...groupBy(all, ({ name }) => name)].flatMap(([view, mine]) => {
    const columns = distinct(mine.flatMap(({ figures }) => [...figures.keys()])).filter((column) =>
      mine.some(({ figures }) => (figures.get(column)?.planned ?? 0) > 0),
    );
    const rows = mine.map(({ target, figures }) => ({
      target,
      figures: columns.map((column) => figures.get(column) ?? null),
    }));
    return columns.length === 0 ? [] : { view, columns, rows };
  });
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
    ...(scores[0]?.excluded ?? []).map(({ reason, count }) => `${count} not counted, ${reason}`),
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
