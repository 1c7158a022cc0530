import type { Row } from "../result/row.js";
import { groupBy } from "../support/collections.js";
import { present } from "../support/errors.js";

/** One probe's failures on one target, with the worst as the example. */
export interface Failure {
  probe: string;
  failed: number;
  of: number;
  contract: string;
  status: Row["status"];
  question: string;
  reply: string | null;
  why: string[];
}

function failed(row: Row): boolean {
  if (row.status === "error") return true;
  if (!row.scored) return false;
  return ["truncated", "refused", "empty"].includes(row.status) || (row.score !== null && row.score < 1);
}

function why(row: Row): string[] {
  if (row.status !== "answered") return [row.reason ? `${row.status}: ${row.reason}` : row.status];
  return row.checks
    .filter(({ passed, aspect }) => passed === false && aspect === "identity")
    .map(({ expects, found }) => `expected a reply that ${expects}${found ? `; ${found}` : ""}`);
}

/** Errors first, then the probes that lost the most. */
export function failuresOf(rows: Row[]): Failure[] {
  const loss = (row: Row) => (row.status === "error" ? rows.length : 1 - (row.score ?? 0));
  return [...groupBy(rows, ({ probe }) => probe).values()]
    .map((asked) => ({ asked, bad: asked.filter(failed).sort((a, b) => loss(b) - loss(a)) }))
    .filter(({ bad }) => bad.length > 0)
    .map(({ asked, bad }) => ({ asked, bad, lost: bad.reduce((total, row) => total + loss(row), 0) }))
    .sort((a, b) => b.lost - a.lost)
    .map(({ asked, bad }) => {
      const worst = present(bad[0], "failure");
      return {
        probe: worst.probe,
        failed: bad.length,
        of: asked.filter((row) => failed(row) || (row.scored && row.score !== null)).length,
        contract: worst.contract,
        status: worst.status,
        question: worst.turns.at(-1)?.text ?? "",
        reply: worst.text,
        why: why(worst),
      };
    });
}
