import { tableText } from "../../report/text.js";
import { deleteRun, findRunSummary, listRuns } from "../../store/runs.js";
import { exitCodes } from "../exit-codes.js";
import { commonFlags, readFlags } from "../flags.js";
import { withStore } from "../home.js";
import { emitResult } from "../output.js";
import type { Handler } from "../program/action.js";

export const runsCommand: Handler = (_args, given) => {
  const flags = readFlags(commonFlags, given);
  return withStore(flags, "existing", async (store) => {
    const runs = listRuns(store, Number.MAX_SAFE_INTEGER).map(
      ({ id, name, state, createdAt, steps, stepsDone }) => ({
        run: id,
        campaign: name,
        status: state,
        createdAt: new Date(createdAt).toISOString(),
        steps,
        stepsDone,
      }),
    );
    const table = tableText({
      columns: ["Run", "Campaign", "Status", "Steps"],
      rows: runs.map(({ run, campaign, status, steps, stepsDone }) => [
        run,
        campaign,
        status,
        `${stepsDone}/${steps}`,
      ]),
    });
    await emitResult(runs, runs.length > 0 ? table : "No runs yet. Try: selfsame run demo", flags);
    return exitCodes.done;
  });
};

export const deleteCommand: Handler = ([reference = ""], given) => {
  const flags = readFlags(commonFlags, given);
  return withStore(flags, "existing", async (store) => {
    const run = findRunSummary(store, reference);
    deleteRun(store, run);
    await emitResult({ deleted: run.id }, `Deleted run ${run.id}.`, flags);
    return exitCodes.done;
  });
};
