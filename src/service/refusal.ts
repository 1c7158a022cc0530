import { HTTPException } from "hono/http-exception";
import { RunBusy } from "../store/ownership.js";
import { NoSuchRun } from "../store/runs.js";
import { isDiskFull } from "../support/disk.js";
import { InputError } from "../support/errors.js";

const statuses = {
  invalid: 400,
  unauthorized: 401,
  forbidden: 403,
  "not-found": 404,
  conflict: 409,
  "too-large": 413,
  "too-many": 429,
  failed: 500,
  "disk-full": 507,
} as const;
type Code = keyof typeof statuses;

/** A request that the service turns down, with what to do about it. */
export class Refusal extends Error {
  readonly status;

  constructor(
    readonly code: Code,
    message: string,
  ) {
    super(message);
    this.status = statuses[code];
  }

  get body() {
    return { error: { code: this.code, message: this.message } };
  }
}

export const diskFull = () =>
  new Refusal("disk-full", "The store's disk cannot be written. Make room on it, as with `selfsame prune`.");

/** What a client may hear of an error. Our own faults stay in the log. */
export function refusalOf(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (isDiskFull(error)) return diskFull();
  if (error instanceof NoSuchRun) return new Refusal("not-found", error.message);
  if (error instanceof RunBusy) return new Refusal("conflict", error.message);
  // What the command line has as flags, a request has as fields.
  if (error instanceof InputError)
    return new Refusal("invalid", error.message.replace(/^--(target|judge|contract):/, "$1s:"));
  if (error instanceof HTTPException && error.status === 415)
    return new Refusal("invalid", "Send the body as JSON, with Content-Type: application/json.");
  if (error instanceof HTTPException && error.status < 500) return new Refusal("invalid", error.message);
  return new Refusal("failed", "The service failed. Its log says why.");
}
