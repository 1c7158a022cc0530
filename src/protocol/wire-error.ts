import { messageOf } from "../support/errors.js";
import { isRejection, ModelError } from "./model-error.js";
import type { Failure } from "./wire.js";

type Code = Failure["error"]["code"];

const statuses = { unauthorized: 401, invalid: 400, unsupported: 501, failed: 502 } as const;

/** A failure that crosses the wire: thrown by a handler, and thrown again by the client. */
export class WireError extends Error {
  override readonly name = "WireError";
  constructor(
    readonly code: Code,
    message: string,
  ) {
    super(message);
  }

  get status(): (typeof statuses)[Code] {
    return statuses[this.code];
  }

  get body(): Failure {
    return { error: { code: this.code, message: this.message } };
  }
}

export function failureOf(error: unknown): WireError {
  if (error instanceof WireError) return error;
  if (error instanceof ModelError && error.fault === "unsupported")
    return new WireError("unsupported", error.message);
  return new WireError(isRejection(error) ? "invalid" : "failed", messageOf(error));
}
