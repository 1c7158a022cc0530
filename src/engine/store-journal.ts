import type { Condition } from "../plan/plan.js";
import { regrade } from "../plan/regrade.js";
import type { RulesGrade } from "../result/grade.js";
import { masked, maskedMark, type Response } from "../result/response.js";
import { addPrompts } from "../store/prompts.js";
import {
  addResponse,
  addRound,
  addStart,
  conditionState,
  markCondition,
  responsesOf,
  roundsOf,
} from "../store/responses.js";
import type { Run } from "../store/runs.js";
import type { Store } from "../store/store.js";
import { UsedKeys } from "../support/used-keys.js";
import type { Journal } from "./journal.js";

/** Masking comes after scoring, so that a key which is also a word of the answer costs no marks. */
function withoutKeys(response: Response, rules: RulesGrade | null, keys: UsedKeys) {
  const safe = masked(response, keys, `${maskedMark} after scoring`);
  if (safe === response) return { response, rules };
  // A span counts the characters of the reply as it came.
  const spanless =
    rules && "verdicts" in rules
      ? { ...rules, verdicts: rules.verdicts.map((one) => ({ ...one, span: null })) }
      : rules;
  return { response: safe, rules: keys.mask(spanless) };
}

/** The journal of one condition in the evaluator's store. Here, and not before, a response meets its oracle. */
export function storeJournal(
  store: Store,
  run: Run,
  condition: Condition,
  { write, keys = new UsedKeys([]) }: { write(work: () => void): void | Promise<void>; keys?: UsedKeys },
): Journal {
  const key = { run: run.key, condition: condition.index };
  return {
    async position() {
      const { cursor, wakeAt, failure } = conditionState(store, key);
      const rejections = responsesOf(store, key).flatMap(({ step, response }) =>
        response.status === "rejected" ? { step, rejection: response } : [],
      );
      return {
        cursor,
        wakeAt,
        failed: failure !== null,
        rounds: roundsOf(store, key, cursor),
        rejections,
      };
    },
    started: async (start) => write(() => addStart(store, key, start, Date.now())),
    round: async (step, round, reply) => write(() => addRound(store, key, step, round, reply)),
    prompts: async (step, prompts) => write(() => addPrompts(store, key, step, prompts)),
    async respond(step, response) {
      const rules = regrade(run.plan, condition.index, step, response);
      await write(() =>
        addResponse(store, key, { step, at: Date.now(), ...withoutKeys(response, rules, keys) }),
      );
    },
    saveState: async () => {},
    waiting: async (wakeAt) => write(() => markCondition(store, key, { wakeAt, failure: null })),
  };
}
