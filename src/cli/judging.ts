import { type ReplayContext, type Replayed, type ReplayRequest, replayRun } from "../engine/replay.js";
import type { Run } from "../store/runs.js";
import { interruptible } from "./interrupt.js";
import { clearProgress, note, Progress } from "./progress.js";

const shownReasons = 5;

/** A replay at a terminal: it shows progress and why replies stay ungraded, and Ctrl-C stops it cleanly. */
export async function replayWithProgress(
  run: Run,
  request: ReplayRequest,
  context: Pick<ReplayContext, "store" | "models" | "concurrency">,
): Promise<Replayed> {
  const progress = new Progress("grades");
  const told = new Set<string>();
  const onEvent: ReplayContext["onEvent"] = (event) => {
    if (event.kind === "grade") return progress.advance(event.done, event.total);
    const message = `Ungraded by ${event.judge}. ${event.reason}`;
    if (told.has(message) || told.size >= shownReasons) return;
    told.add(message);
    note(message);
  };
  const replayed = await interruptible((signal) =>
    replayRun(run, request, { ...context, signal, onEvent }),
  ).finally(clearProgress);
  if (replayed.note) note(replayed.note);
  return replayed;
}
