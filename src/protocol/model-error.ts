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
  /** The model wrote a tool call that its provider could not read: try again, a few times. */
  | "garbled"
  /** This one request cannot be expressed to this model. */
  | "unsupported"
  /** This one request is turned away, and always would be. */
  | "rejected"
  /** The same, because the conversation does not fit the model's context. */
  | "overflow"
  /** It was tried until there was no time left. `resume` tries again. */
  | "failed";

export interface Particulars {
  /** How far the request got. Only one that was `taken` can have been billed. */
  fate: "unsent" | "unreached" | "turned-away" | "taken";
  /** What to change, where the provider's words blame something that the user set. */
  mend: string | null;
}

export class ModelError extends Error {
  override readonly name = "ModelError";
  constructor(
    readonly fault: ModelFault,
    message: string,
    readonly retryAfterMs: number | null = null,
    readonly particulars: Particulars = { fate: "taken", mend: null },
  ) {
    super(message);
  }
}

/** Whether sending the same request again would meet the same. */
export function isRejection(error: unknown): error is ModelError & { fault: "rejected" | "overflow" } {
  return error instanceof ModelError && (error.fault === "rejected" || error.fault === "overflow");
}
