import { Agent, fetch as undiciFetch } from "undici";
import { limits } from "../support/limits.js";
import { ModelError } from "./model-error.js";

// Node's own fetch gives up after 300 s whatever the timeout; here one deadline covers headers and body.
const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0, maxResponseSize: limits.requestBytes });

/** What both SDKs are built with. We retry ourselves, so that every attempt is counted. */
export const transport = {
  // undici's types and Node's describe the same function, but are declared apart.
  fetch: undiciFetch as unknown as typeof fetch,
  // A redirect would carry the key to a host that the user did not configure.
  fetchOptions: { dispatcher, redirect: "manual" } as Record<string, unknown>,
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
