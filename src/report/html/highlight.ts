import type { CheckResult } from "../../result/row.js";
import { distinct } from "../../support/collections.js";

export interface Segment {
  text: string;
  /** The checks that this part of the reply decided. */
  checks: CheckResult[];
}

/** Cuts a reply wherever a check's span begins or ends. Spans may overlap; the segments join to the reply. */
export function segmentsOf(text: string, checks: readonly CheckResult[]): Segment[] {
  const isInside = (at: number) => at > 0 && at < text.length && (text.codePointAt(at - 1) ?? 0) <= 0xffff;
  const cuts = distinct(checks.flatMap(({ span }) => span ?? []).filter(isInside)).sort((a, b) => a - b);
  return [0, ...cuts].map((start, n) => {
    const end = cuts[n] ?? text.length;
    return {
      text: text.slice(start, end),
      checks: checks.filter(
        ({ span }) => span !== null && span[0] < end && start < span[1] && span[0] < span[1],
      ),
    };
  });
}
