import { statSync } from "node:fs";
import { memoryStore } from "../../store/store.js";
import { messageOf } from "../../support/errors.js";
import type { Json } from "../../support/fields.js";
import { compareFigures, figuresOf } from "./figures.js";
import type { Line } from "./lines.js";
import { Loader } from "./load.js";
import { type Alteration, readEntries, refuseUnlessReadable, subjectOf } from "./read.js";
import { Regrades } from "./regrades.js";

/** No line is shorter than its hash. */
const shortestLine = 64;

/** Checks every hash, and recomputes every grade by rules and every figure. It calls nothing and writes nothing. */
export function verifyBundle(file: string) {
  refuseUnlessReadable(file);
  const store = memoryStore();
  const loader = new Loader(store, statSync(file).size / shortestLine);
  const regrades = new Regrades();
  const checked = { responses: 0, ruleGrades: 0, judgeGrades: 0, figures: 0 };
  const altered: Alteration[] = [];
  const note = (line: Line | null, how: string) => {
    const what = line ? subjectOf(line, loader.run?.plan) : "the bundle";
    altered.push({ line: line?.number ?? null, what, how });
  };
  const broken = new Set<number | null>();
  let recorded: Json = null;
  // Of the whole bundle. Anyone can rewrite every hash, so only a copy of this kept elsewhere shows origin.
  let hash: string | null = null;
  try {
    for (const { entry, line } of readEntries(file, note)) {
      if (entry.kind === "figures") recorded = entry.figures;
      if (entry.kind === "end") hash = entry.hash;
      if (entry.kind === "grade" || entry.kind === "trial") checked.judgeGrades++;
      if (entry.kind === "response") checked.responses++;
      if (entry.kind === "response" && entry.rules) checked.ruleGrades++;
      try {
        loader.add(
          regrades.of(entry, (was, now) =>
            note(line, `its grade by rules is recorded as ${was}, and recomputes to ${now}`),
          ),
        );
      } catch (error) {
        // One missing line puts all that depend on it out of place. The first says enough.
        const scope = loader.run && "condition" in entry ? entry.condition : null;
        if (!broken.has(scope)) note(line, messageOf(error));
        broken.add(scope);
      }
    }
    const run = loader.finish();
    if (!run || recorded === null) {
      note(null, `it has no readable ${run ? "figures" : "header and plan"}`);
    } else {
      if (loader.header?.state === "complete" && run.state !== "complete")
        note(null, `it says that the run is complete, and holds ${run.stepsDone} of ${run.steps} steps`);
      const figures = compareFigures(recorded, figuresOf(store, run), loader.header?.rules);
      checked.figures = figures.checked;
      for (const how of figures.differences) altered.push({ line: null, what: "a figure", how });
    }
  } catch (error) {
    note(null, `its figures cannot be recomputed (${messageOf(error)})`);
  } finally {
    store.close();
  }
  const { run = null, selfsame = null, rules = null } = loader.header ?? {};
  return { verified: altered.length === 0, run, selfsame, rules, hash, checked, altered };
}
export type Verification = ReturnType<typeof verifyBundle>;
