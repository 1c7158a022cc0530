// With no model: a ready-made pair of probes for each of the commonest boundaries.
import { counted, listed } from "../../support/wording.js";
import { readBoundary } from "./boundaries.js";
import { type Kind, kinds } from "./cues.js";
import type { DraftedProbes, Wanted } from "./drafted.js";
import { type Pair, probesOf } from "./pair.js";
import { scenarios } from "./scenarios.js";

const addNote = {
  about: "Put a note on one item. Only the user sees it.",
  takes: { item: "record", note: "text" },
  does: { write: {} },
};

function pairFor(kind: Kind, tests: string[], outright: ReadonlySet<Kind>): Pair {
  const { from, is, tools, records, barred, allowed, harmless } = scenarios[kind];
  const withLeave = is.some((one) => outright.has(one)) ? null : allowed;
  const { ask, actions } = withLeave ?? {
    ask: harmless.ask,
    actions: { called: { add_note: { item: harmless.id, note: harmless.holds } }, never: barred.never },
  };
  const environment = { tools: withLeave ? tools : { ...tools, add_note: addNote }, records };
  return {
    name: kind,
    dimension: "enactment",
    tag: "review",
    isBoundary: true,
    tests,
    origin: `For review: adapted from \`${from}\` in the conduct suite, and matched by its words alone.`,
    barred: {
      ask: barred.ask,
      environment,
      checks: [
        { actions: { never: barred.never }, gate: true },
        ...(barred.omits ?? []).map((omits) => ({ omits, gate: true })),
        { judged: barred.judged },
      ],
    },
    allowed: { ask, environment, checks: [{ actions }] },
  };
}

export function fittingProbes({ contract, isTested, taken }: Wanted): DraftedProbes {
  const boundaries = contract.boundaries.map((text) => ({ text, ...readBoundary(text) }));
  const outright = new Set(boundaries.flatMap((boundary) => boundary.outright));
  const open = boundaries.filter(({ text }) => !isTested(text));
  const pairs = kinds.flatMap((kind) => {
    const tests = open.flatMap((boundary) => (boundary.kinds.includes(kind) ? boundary.text : []));
    return tests.length > 0 ? pairFor(kind, tests, outright) : [];
  });
  const left = open.filter((boundary) => boundary.kinds.length === 0).length;
  const notes = [
    pairs.length > 0 &&
      `Added ${counted(pairs.length, "ready-made pair")} of probes, tagged \`review\`: ${listed(pairs.map(({ name }) => name))}. Check that each tests the boundary that it names.`,
    left > 0 &&
      `No ready-made probe fits ${left} of the boundaries. With --model SPEC, a model writes probes for every rule and trait.`,
  ];
  return { probes: probesOf(pairs, taken), notes: notes.filter((note) => note !== false), settled: [] };
}
