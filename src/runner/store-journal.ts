import type { Condition } from "../campaign/plan.js";
import { gradeByRules } from "../oracle/score.js";
import {
  addResponse,
  addRound,
  addStart,
  conditionState,
  markCondition,
  roundsOf,
} from "../store/responses.js";
import type { Run } from "../store/runs.js";
import type { Store } from "../store/store.js";
import type { Journal } from "./journal.js";

/** The journal of one condition in the evaluator's store. Here, and not before, a response meets its oracle. */
export function storeJournal(
  store: Store,
  run: Run,
  condition: Condition,
  { write }: { write(work: () => void): void | Promise<void> },
): Journal {
  const key = { run: run.key, condition: condition.index };
  const bindings = new Map(condition.case.probes.map(({ step, binding }) => [step, binding]));
  return {
    async position() {
      const { cursor, wakeAt } = conditionState(store, key);
      return { cursor, wakeAt, rounds: roundsOf(store, key, cursor) };
    },
    started: async (start) => write(() => addStart(store, key, start, Date.now())),
    round: async (step, round, reply) => write(() => addRound(store, key, step, round, reply)),
    async respond(step, response) {
      const binding = bindings.get(step);
      const rules = binding && response.status === "answered" ? gradeByRules(binding, response) : null;
      await write(() => addResponse(store, key, { step, at: Date.now(), response, rules }));
    },
    waiting: async (wakeAt) => write(() => markCondition(store, key, { wakeAt, failure: null })),
  };
}
