import type { Contract } from "../contract/contract.js";
import { planOf, stepsOf } from "../import/logs/plan.js";
import { readLogs } from "../import/logs/read.js";
import { systemText } from "../import/logs/selection.js";
import { Spool } from "../import/logs/spool.js";
import { regrade } from "../plan/regrade.js";
import { nameRuns } from "../store/campaigns.js";
import { addPrompts } from "../store/prompts.js";
import { addResponse, addStart } from "../store/responses.js";
import { createRun, findRun, type Run, setRunState } from "../store/runs.js";
import type { Store } from "../store/store.js";

/** The same logs then keep the same conversations. */
const seed = 1;

/** Stores an agent's logs as a complete run, whole or not at all. */
export async function runOfLogs(store: Store, path: string, contract: Contract): Promise<Run> {
  const spool = new Spool();
  try {
    const { totals, turns } = await readLogs(path, contract, spool, seed);
    const steps = stepsOf(turns);
    const id = store.transaction(() => {
      const run = createRun(store, planOf(contract, steps, totals, seed));
      const key = { run: run.key, condition: 0 };
      addStart(store, key, { step: 0, cause: "first", isolation: "external", instance: null }, run.createdAt);
      for (const [step, { response, turn }] of steps.entries()) {
        addResponse(store, key, {
          step,
          at: turn?.at ?? run.createdAt,
          response,
          rules: regrade(run.plan, 0, step, response),
        });
        if (!turn?.prompt?.system) continue;
        const messages = [{ role: "system" as const, text: systemText(spool, turn.prompt.system) }];
        addPrompts(store, key, step, [{ kind: "turn", model: turn.model, tools: [], messages }]);
      }
      setRunState(store, run, "complete", null);
      nameRuns(store, ".");
      return run.id;
    });
    return findRun(store, id);
  } finally {
    spool.close();
  }
}
