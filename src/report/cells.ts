import type { Cell, Figure, Score } from "../result/finding.js";

/** Two decimals, but never a rounding up to full marks. */
export const scoreText = (score: number) => (score < 1 ? Math.min(score, 0.99) : score).toFixed(2);

/** Such as "3 unsure: 0.76 to 0.90", or nothing. */
function doubtText(figure: Figure | Score): string {
  if (!("unsure" in figure) || figure.unsure === 0) return "";
  return `${figure.unsure} unsure: ${figure.least?.toFixed(2)} to ${figure.most?.toFixed(2)}`;
}

export function figureText(figure: Figure | Score, doubt = doubtText(figure)): string {
  const { mean, low, high, scored, planned } = figure;
  const interval = low === null || high === null ? "" : ` [${low.toFixed(2)}, ${high.toFixed(2)}]`;
  return `${mean === null ? "-" : scoreText(mean)}${interval} ${scored}/${planned}${doubt && ` (${doubt})`}`;
}

export function cellText(cell: Cell): string {
  if (cell === null) return "-";
  if (typeof cell === "string") return cell;
  if (typeof cell === "object") return figureText(cell);
  return Number.isInteger(cell) ? String(cell) : cell.toPrecision(3);
}

export function targetLabel({
  name,
  arm,
  baseline,
}: {
  name: string;
  arm: string;
  baseline?: boolean;
}): string {
  return arm === "default" ? name : `${name} (${baseline ? "baseline" : "arm"} ${arm})`;
}

/** A time in UTC, to the minute: a report reads the same wherever it is opened. */
export function timeText(at: string | number): string {
  return `${new Date(at).toISOString().slice(0, 16).replace("T", " ")} UTC`;
}

/** Such as "identity (version 1)". */
export function suitesText(suites: readonly { id: string; version: number }[]): string {
  return suites.map(({ id, version }) => `${id} (version ${version})`).join(", ");
}

/** The id of a transcript in the HTML report. */
export const anchorOf = ({ condition, step }: { condition: number; step: number }) =>
  `t-${condition}-${step}`;
