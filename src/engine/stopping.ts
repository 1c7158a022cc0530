import { setMaxListeners } from "node:events";

/** A reason to stop a run that also says how to leave it. `incomplete` is for a process that will come back. */
export class Interruption extends Error {
  constructor(
    readonly state: "paused" | "cancelled" | "incomplete",
    message: string,
  ) {
    super(message);
  }
}

export function stateAfter(cause: unknown): Interruption["state"] {
  return cause instanceof Interruption ? cause.state : "paused";
}

/** The two ways that work stops. */
export class Stopping {
  readonly #stop = new AbortController();
  readonly #halt = new AbortController();
  readonly stop = this.#stop.signal;
  readonly halt = this.#halt.signal;

  constructor() {
    setMaxListeners(0, this.stop, this.halt);
  }

  afterThisStep(cause: unknown): void {
    this.#stop.abort(cause);
  }

  now(cause: unknown): void {
    this.#stop.abort(cause);
    this.#halt.abort(cause);
  }
}
