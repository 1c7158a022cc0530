/** What the caller must do about a failed call. */
export type ModelFault =
  /** A wrong key, model name or option: no call will ever work, so the run stops. */
  | "misconfigured"
  /** Quota, budget or a long wait: the run pauses and can be resumed. */
  | "exhausted"
  /** A rate limit: slow down and try again. */
  | "throttled"
  /** Overload, a dropped connection, a broken body: try again. */
  | "transient"
  /** This one request cannot be expressed to this model. */
  | "unsupported"
  /** This one request failed, and trying again now would not help. */
  | "failed";

export class ModelError extends Error {
  override readonly name = "ModelError";
  constructor(
    readonly fault: ModelFault,
    message: string,
    readonly retryAfterMs: number | null = null,
  ) {
    super(message);
  }
}
