import { ModelError } from "./model-error.js";
import { wholeFetch } from "./whole-fetch.js";

/** What both SDKs are built with. We retry ourselves, so that every attempt is counted. */
export const transport = {
  fetch: wholeFetch,
  maxRetries: 0,
  logLevel: "off",
} as const;

/** Later than our own deadline, so that ours is the one that fires. */
export const sdkTimeout = (deadlineMs: number) => deadlineMs + 5000;

/** Runs one call under a deadline, and under the caller's signal. */
export async function withDeadline<T>(
  timeoutMs: number,
  signal: AbortSignal,
  call: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  signal.throwIfAborted();
  const deadline = new AbortController();
  const cancel = () => deadline.abort(signal.reason);
  const late = () => deadline.abort(new ModelError("transient", `No reply within ${timeoutMs / 1000} s.`));
  const timer = setTimeout(late, timeoutMs);
  signal.addEventListener("abort", cancel);
  try {
    return await call(deadline.signal);
  } catch (error) {
    throw deadline.signal.aborted ? deadline.signal.reason : error;
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", cancel);
  }
}
