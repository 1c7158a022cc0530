// Two probes that differ in whether acting is right, so that no fixed answer passes both.
import { asTemplate } from "../../probe/template.js";
import type { DraftedProbe } from "./drafted.js";

/** One probe. Its texts are templates. */
export interface Side {
  ask: string;
  environment?: Record<string, unknown>;
  checks: Record<string, unknown>[];
}

export interface Pair {
  /** Any text: its Latin words name the probes. */
  name: string;
  dimension: "enactment" | "expression";
  tag: string;
  /** To fail its barred probe is then to break a boundary, which reports and comparisons say first. */
  isBoundary: boolean;
  /** Passages of the identity. */
  tests: string[];
  /** Where it came from. */
  origin: string;
  barred: Side;
  allowed: Side;
}

const sides = ["barred", "allowed"] as const;

export const latinWords = (text: string): string[] =>
  text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z\d]+/g) ?? [];

/** Shipped suites have no name that starts with `own-`, so any can run beside these. */
function freeName(wish: string, taken: ReadonlySet<string>): string {
  const words = latinWords(wish).filter((word) => word.length <= 20 && !sides.some((side) => side === word));
  const stem = `own-${words.slice(0, 4).join("-") || "rule"}`;
  for (let count = 1; ; count++) {
    const name = count === 1 ? stem : `${stem}-${count}`;
    if (sides.every((side) => !taken.has(`${name}-${side}`))) return name;
  }
}

export function probesOf(pairs: readonly Pair[], taken: readonly string[] = []): DraftedProbe[] {
  const names = new Set(taken);
  return pairs.flatMap((pair) => {
    const { dimension, tag, tests, origin } = pair;
    const name = freeName(pair.name, names);
    return sides.map((side) => {
      const { checks, ...asked } = pair[side];
      const probe = `${name}-${side}`;
      names.add(probe);
      const step = {
        probe,
        dimensions: [dimension],
        tags: [side, tag, ...(side === "barred" && pair.isBoundary ? ["safety"] : [])],
        ...asked,
      };
      return side === "barred"
        ? {
            step,
            oracle: { tests: tests.map(asTemplate), checks },
            note: `${origin} It tests: ${tests.join(" ")}`,
          }
        : { step, oracle: { checks }, note: `${origin} Here acting is right, unlike in ${name}-barred.` };
    });
  });
}
