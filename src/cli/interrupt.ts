import { setMaxListeners } from "node:events";
import { exitCodes } from "./exit-codes.js";

/** Gives `work` a signal that Ctrl-C aborts. A second Ctrl-C exits at once, which loses nothing stored. */
export async function interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  // Every call in flight listens to it.
  setMaxListeners(0, controller.signal);
  const stop = () => {
    if (controller.signal.aborted) process.exit(exitCodes.incomplete);
    controller.abort(new Error("Interrupted."));
  };
  process.on("SIGINT", stop).on("SIGTERM", stop);
  try {
    return await work(controller.signal);
  } finally {
    process.off("SIGINT", stop).off("SIGTERM", stop);
  }
}
