import type { Cell, Figure } from "../result/finding.js";

export function figureText({ mean, low, high, scored, planned }: Figure): string {
  const interval = low === null || high === null ? "" : ` [${low.toFixed(2)}, ${high.toFixed(2)}]`;
  return `${mean === null ? "-" : mean.toFixed(2)}${interval} ${scored}/${planned}`;
}

export function cellText(cell: Cell): string {
  if (cell === null) return "-";
  if (typeof cell === "string") return cell;
  if (typeof cell === "object") return figureText(cell);
  return Number.isInteger(cell) ? String(cell) : cell.toPrecision(3);
}

export function targetLabel({ name, arm }: { name: string; arm: string }): string {
  return arm === "default" ? name : `${name} (arm ${arm})`;
}

/** A time in UTC, to the minute: a report reads the same wherever it is opened. */
export function timeText(at: string | number): string {
  return `${new Date(at).toISOString().slice(0, 16).replace("T", " ")} UTC`;
}
