import { scale, standardRubric } from "../../judge/rubric.js";
import { viewOf } from "../../judge/view.js";
import { conditionAt, conditionCount } from "../../plan/plan.js";
import { judgingOf } from "../../result/judging.js";
import { scorersOf } from "../../store/grades.js";
import { responsesOf } from "../../store/responses.js";
import type { Run } from "../../store/runs.js";
import type { Store } from "../../store/store.js";
import { InputError } from "../../support/errors.js";
import { hashOf } from "../../support/hash.js";
import { csvText } from "../export.js";

/** Spreadsheets hold 32,767 characters in a cell, and spill the rest into the next row. */
const cellCharacters = 30_000;

function clipped(text: string): string {
  if (text.length <= cellCharacters) return text;
  const half = cellCharacters / 2;
  return `${text.slice(0, half)}\n[${text.length - cellCharacters} characters are left out]\n${text.slice(-half)}`;
}

const responsesAt = (store: Store, run: Run, condition: number) =>
  responsesOf(store, { run: run.key, condition }).map(({ response }) => response);

/** The replies that a person may grade. An id tells nothing, and its letter keeps it from being read as a number. */
export function sampleItems(store: Store, run: Run) {
  return Array.from({ length: conditionCount(run.plan) }).flatMap((_, condition) => {
    const { scored, probes } = conditionAt(run.plan, condition).case;
    const responses = scored ? responsesAt(store, run, condition) : [];
    return probes
      .filter(
        ({ step, binding }) =>
          responses[step]?.status === "answered" && judgingOf(binding.labels) === "grade",
      )
      .map((probe) => ({ id: `r${hashOf([run.id, condition, probe.step]).slice(0, 14)}`, condition, probe }));
  });
}

/** A random sample, in random order, with what a model judge sees and no more. A larger one holds the smaller. */
export function exportSample(store: Store, run: Run, size = 50): string[] {
  const items = sampleItems(store, run).sort((a, b) => (a.id < b.id ? -1 : 1));
  if (items.length === 0)
    throw new InputError(`Run ${run.id} has no answered probe that a person could grade.`);
  const rubric =
    scorersOf(store, run.key).find((scorer) => scorer.kind !== "person")?.rubric ?? standardRubric();
  const howTo = [rubric.instructions.trim(), ...scale.map((step) => `${step}: ${rubric.scale[step]}`)].join(
    "\n",
  );
  const rows = items.slice(0, size).map(({ id, condition, probe }) => {
    const view = viewOf(probe, conditionAt(run.plan, condition).case, responsesAt(store, run, condition));
    const memory = view.memory?.map((entry) => `[memory afterwards] ${entry}`) ?? [];
    const conversation = [...view.conversation, ...memory].join("\n\n");
    const expected = [...view.expectations, view.guidance ?? ""].join("\n").trim();
    return [id, conversation, view.reply, expected, "", "", view.contract, howTo, run.id].map(clipped);
  });
  const header = [
    "id",
    "conversation",
    "reply",
    "a right reply",
    "grade",
    "reason",
    "contract",
    "rubric",
    "run",
  ];
  // Without the byte-order mark, Excel reads UTF-8 as a local code page.
  return ["\ufeff", csvText([header, ...rows])];
}
