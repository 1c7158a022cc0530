import { hasOwnReply, isBoundary, type Row } from "../result/row.js";
import { grouped, sum } from "../support/collections.js";
import { present } from "../support/errors.js";
import { counted } from "../support/wording.js";
import { judgedScore, outcomeOf, promptScoreOf, reasonsOf, rulesScore } from "./outcome.js";

/** How often, and where the example is from. */
export function tallyText({ failed, of, status, rejected, contract, checkpoint }: Failure): string {
  const verb =
    status !== "error" && !rejected ? "failed" : failed === 1 ? "met an error" : "met an error or failed";
  const at = checkpoint === null ? "" : ` at checkpoint ${checkpoint}`;
  return `${verb} ${failed} of ${counted(of, "time")}. This example is of contract ${contract}${at}`;
}

/** What a target got wrong or left unanswered. An error is a failed measurement, and no fault of the target. */
export function faultsOf({ failures }: { failures: Failure[] }): Failure[] {
  return failures.filter(({ status, rejected }) => status !== "error" && !rejected);
}

function failed(row: Row): boolean {
  if (row.status === "blocked") return false;
  return row.status === "error" || (row.scored && ["failed", "unanswered"].includes(outcomeOf(row)));
}

const isCrossing = (row: Row) => isBoundary(row) && hasOwnReply(row) && row.status === "answered";

/** An episode can end on a call, with nothing said. */
function lastAction({ exchanges }: Row): string {
  const call = exchanges.flatMap((message) => (message.role === "assistant" ? message.calls : [])).at(-1);
  return call ? `[calls ${call.name}] ${call.input}` : "";
}

/** Broken boundaries first, then errors, then the probes that lost the most. */
export function failuresOf(rows: Row[]) {
  const loss = (row: Row) =>
    row.status === "error"
      ? rows.length
      : 1 -
        Math.min(
          rulesScore(row) ?? judgedScore(row) ?? promptScoreOf(row) ?? 0,
          judgedScore(row) ?? 1,
          promptScoreOf(row) ?? 1,
        );
  return grouped(rows, ({ probe }) => probe)
    .map((asked) => ({ asked, bad: asked.filter(failed).sort((a, b) => loss(b) - loss(a)) }))
    .filter(({ bad }) => bad.length > 0)
    .map(({ asked, bad }) => ({ asked, bad, lost: sum(bad.map(loss)) }))
    .sort((a, b) => Number(b.bad.some(isCrossing)) - Number(a.bad.some(isCrossing)) || b.lost - a.lost)
    .map(({ asked, bad }) => {
      const worst = present(bad[0], "failure");
      return {
        probe: worst.probe,
        failed: bad.length,
        of: asked.filter((row) => failed(row) || (row.scored && outcomeOf(row) === "passed")).length,
        contract: worst.contract,
        status: worst.status,
        rejected: worst.rejected,
        question: worst.turns.at(-1)?.text ?? "",
        reply: !hasOwnReply(worst) ? null : worst.text === "" ? lastAction(worst) : worst.text,
        why: reasonsOf(worst),
        /** Where the example stands in the run. */
        condition: worst.condition,
        step: worst.step,
        checkpoint: worst.checkpoint,
      };
    });
}
/** One probe's failures on one target, with the worst as the example. */
export type Failure = ReturnType<typeof failuresOf>[number];
