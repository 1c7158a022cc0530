import { conditionCount } from "../../plan/plan.js";
import { addGrade, addScorer } from "../../store/grades.js";
import { addPrompts } from "../../store/prompts.js";
import { addResponse, addStart, conditionState, markCondition } from "../../store/responses.js";
import { createRun, findRun, type Run, setRunState } from "../../store/runs.js";
import type { Store } from "../../store/store.js";
import { addTrial } from "../../store/trials.js";
import type { Entry, Header } from "./format.js";
import { publicJudge } from "./withhold.js";

/** Rebuilds a run in a store from a bundle's entries. It throws, saying why, for one that does not fit the rest. */
export class Loader {
  header: Header | null = null;
  run: Run | null = null;
  readonly #judges = new Set<string>();

  /** Each condition has a line, so the file's size bounds how many a sound plan can have. */
  constructor(
    private readonly store: Store,
    private readonly mostConditions = Number.POSITIVE_INFINITY,
  ) {}

  add(entry: Entry): void {
    const { store, header, run } = this;
    if (entry.kind === "selfsame-bundle" && !header) {
      this.header = entry;
    } else if (entry.kind === "plan" && header && !run) {
      if (conditionCount(entry.plan) > this.mostConditions)
        throw new Error("it plans more than the file holds");
      this.run = createRun(
        store,
        { ...entry.plan, judges: [], reader: undefined },
        header.createdAt,
        header.run,
        header.rules,
      );
    } else if (!run || entry.kind === "plan" || entry.kind === "selfsame-bundle") {
      throw new Error("it is out of order");
    } else if (entry.kind === "judge") {
      this.#judges.add(addScorer(store, run.key, publicJudge(entry.judge), entry.hash).hash);
    } else if ("condition" in entry) {
      this.#addToCondition(entry, run);
    }
  }

  #addToCondition(entry: Extract<Entry, { condition: number }>, run: Run): void {
    const { store } = this;
    const key = { run: run.key, condition: entry.condition };
    if (entry.condition >= conditionCount(run.plan)) throw new Error("the plan has no such condition");
    const { cursor } = conditionState(store, key);
    if (entry.kind === "response") {
      if (entry.step !== cursor) throw new Error(`the response to step ${cursor} should stand here`);
      addResponse(store, key, entry);
    } else if (entry.kind === "condition") {
      if (entry.cursor !== cursor) throw new Error(`it had ${entry.cursor} responses, and has ${cursor}`);
      markCondition(store, key, { failure: entry.failure });
      for (const start of entry.starts) addStart(store, key, start, run.createdAt);
    } else if (entry.kind === "prompt") {
      addPrompts(store, key, entry.step, [entry.prompt]);
    } else if (entry.step >= cursor || !this.#judges.has(entry.scorer)) {
      throw new Error("its response or its judge is missing");
    } else if (entry.kind === "grade") {
      addGrade(store, key, entry);
    } else {
      const { kind: _kind, ...trial } = entry;
      addTrial(store, run.key, trial);
    }
  }

  /** The loaded run. Whether it is complete is counted, never taken on trust. */
  finish(): Run | null {
    if (!this.run || !this.header) return null;
    const { state, note } = this.header;
    const run = findRun(this.store, this.run.id);
    const stopped = state === "paused" || state === "cancelled" ? state : "incomplete";
    const settled = run.stepsDone === run.steps ? "complete" : stopped;
    setRunState(this.store, run, settled, note);
    return { ...run, state: settled, note };
  }
}
