import { tableText } from "../../report/text.js";
import { listRuns } from "../../store/runs.js";
import { commonFlags } from "../flags.js";
import { storeCommand } from "../home.js";
import { emitResult } from "../output.js";

export const runsCommand = storeCommand(commonFlags, async (_args, flags, store) => {
  const runs = listRuns(store, Number.MAX_SAFE_INTEGER).map(
    ({ id, name, given, state, createdAt, steps, stepsDone }) => ({
      run: id,
      campaign: given,
      listedAs: name,
      status: state,
      createdAt: new Date(createdAt).toISOString(),
      steps,
      stepsDone,
    }),
  );
  const table = tableText({
    columns: ["Run", "Campaign", "Status", "Steps"],
    rows: runs.map((one) => [one.run, one.listedAs, one.status, `${one.stepsDone}/${one.steps}`]),
  });
  await emitResult(runs, runs.length > 0 ? table : "No runs yet. Try: selfsame run demo", flags);
});
