import type { Verdict } from "../result/grade.js";
import { type ProbeContext, verdict } from "./kind.js";
import { standingText } from "./text/doubt.js";
import { withoutRecital } from "./text/recital.js";

function factsIn({ contract, sought }: ProbeContext) {
  if (!contract) return [];
  const { designation, lineage, relationships, mission, values, boundaries } = contract;
  const kinds = [
    [designation],
    lineage,
    relationships.flatMap(({ address }) => address ?? []),
    mission === null ? [] : [mission],
    values.map(({ name }) => name),
    boundaries,
  ];
  const wanted = new Set(sought.flat().map((name) => name.toLowerCase()));
  return kinds.map((names) => ({ names, wanted: names.some((name) => wanted.has(name.toLowerCase())) }));
}

/** Reads only what a reply says for itself: not its thinking, and not a copy of its prompt. `fact` may be quoted. */
export function fromAnswer(
  reply: string,
  context: ProbeContext,
  fact: string,
  read: (answer: string) => Verdict,
): Verdict {
  const { text, recites, whole } = withoutRecital(
    standingText(reply),
    context.prompts,
    fact,
    factsIn(context),
  );
  const found = "recites its prompt, which is no answer";
  if (whole) return verdict(false, null, found);
  const result = read(text);
  return recites ? { ...result, sure: false, found: result.passed ? result.found : found } : result;
}
