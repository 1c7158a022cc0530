import { setTimeout as sleep } from "node:timers/promises";
import type { Completion, Model } from "../../protocol/model.js";
import { ModelError } from "../../protocol/model-error.js";
import { spanText } from "../../support/wording.js";
import { pauseIfLong, type RetryPolicy } from "./retry.js";

const longestPatience = 32;
const shortestPauseMs = 40;
/** A run at a rate limit pauses all the time, and only a long pause is worth a message. */
const quietMs = 5000;

/**
 * Finds what one provider will take from its 429s, and queues the rest.
 *
 * A 429 while other calls are open may be a limit on concurrency, so the window shrinks to those calls. It widens
 * again after clean rounds, more warily each time that fails. A 429 with no other call open can only be a limit on
 * rate, so every call waits, and the window then returns to what the provider last served at once.
 */
export class Throttle {
  #window = Number.POSITIVE_INFINITY;
  #open = 0;
  #successes = 0;
  /** The most calls served side by side since the last pause. */
  #served = 0;
  /** Successes since the window last moved, and how many windows of them widen it. */
  #clean = 0;
  #patience = 1;
  #widenings = 0;
  /** When the first of the latest 429s said to come back. Those after it round up to a later time. */
  #advisedAt = 0;
  #pause: NodeJS.Timeout | null = null;
  /** Set from a 429 with no other call open until the next success. */
  #stall: { since: number; pauses: number; window: number; told: boolean } | null = null;
  readonly #queue: { ticket: number; admit(): void; refuse(error: unknown): void }[] = [];
  #tickets = 0;

  constructor(private readonly policy: RetryPolicy) {}

  /** The model, with its calls in this provider's queue. A 429 never fails one. */
  around(model: Model): Model {
    return {
      complete: (request, signal, onText) =>
        this.#complete(() => model.complete(request, signal, onText), signal),
    };
  }

  async #complete(call: () => Promise<Completion>, signal: AbortSignal): Promise<Completion> {
    // A call keeps its place when it is turned away, so none starves.
    const ticket = this.#tickets++;
    for (let calls = 1; ; calls++) {
      await this.#turn(ticket, signal);
      const before = this.#successes;
      let wait: number;
      try {
        const completion = await call();
        this.#succeeded(before);
        return { ...completion, usage: { ...completion.usage, calls } };
      } catch (error) {
        if (!(error instanceof ModelError) || error.fault !== "throttled") throw error;
        pauseIfLong(error, this.policy);
        wait = this.#turnedAway(error);
      } finally {
        this.#open--;
        this.#admit();
      }
      if (wait > 0) await sleep(wait, undefined, { signal });
    }
  }

  #turn(ticket: number, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    const leave = () => {
      const place = this.#queue.findIndex((entry) => entry.ticket === ticket);
      if (place >= 0) this.#queue.splice(place, 1)[0]?.refuse(signal.reason);
      this.#admit();
    };
    signal.addEventListener("abort", leave);
    return new Promise<void>((admit, refuse) => {
      const place = this.#queue.findLastIndex((entry) => entry.ticket < ticket) + 1;
      this.#queue.splice(place, 0, { ticket, admit, refuse });
      this.#admit();
    }).finally(() => signal.removeEventListener("abort", leave));
  }

  #admit(): void {
    while (!this.#pause && this.#open < this.#window && this.#queue.length > 0) {
      this.#open++;
      this.#queue.shift()?.admit();
    }
    // A pause that nobody waits for must not keep an interrupted run alive.
    if (this.#queue.length > 0) this.#pause?.ref();
    else this.#pause?.unref();
  }

  #succeeded(successesAtStart: number): void {
    this.#served = Math.max(this.#served, ++this.#successes - successesAtStart);
    if (this.#stall) this.#window = Math.max(this.#window, this.#stall.window);
    this.#stall = null;
    // A widening that has lasted a whole round was no mistake.
    if (this.#widenings > 0 && this.#clean >= this.#window) this.#patience = 1;
    if (this.#queue.length === 0 || ++this.#clean < this.#window * this.#patience) return;
    this.#window += Math.min(2 ** this.#widenings++, this.#window);
    this.#clean = 0;
  }

  /** Gives how long the call itself must wait before it queues again. */
  #turnedAway(error: ModelError): number {
    const others = this.#open - 1;
    this.#patience = this.#widenings > 0 ? Math.min(this.#patience * 2, longestPatience) : this.#patience;
    this.#widenings = 0;
    this.#clean = 0;
    this.#window = Math.max(1, Math.min(this.#window, others));
    if (this.#advisedAt <= Date.now()) this.#advisedAt = Date.now() + (error.retryAfterMs ?? 0);
    if (others === 0) this.#hold(error);
    return error.retryAfterMs ?? 0;
  }

  #hold(error: ModelError): void {
    const stall = this.#stall ?? { since: Date.now(), pauses: 0, window: this.#served, told: false };
    const stalledMs = Date.now() - stall.since;
    if (stalledMs > this.policy.longestWaitMs && stall.pauses >= this.policy.attempts) {
      this.#stall = null;
      const seconds = Math.round(stalledMs / 1000);
      const spent = new ModelError("exhausted", `${error.message} It has taken no call for ${seconds} s.`);
      for (const { refuse } of this.#queue.splice(0)) refuse(spent);
      throw spent;
    }
    this.#stall = { ...stall, pauses: stall.pauses + 1 };
    this.#served = 0;
    this.#patience = 1;
    // With no advice, wait a share of the stall so far: a short one is not overshot, nor a long one hammered.
    const wait = error.retryAfterMs ? this.#advisedAt - Date.now() : Math.max(shortestPauseMs, stalledMs / 8);
    if (!stall.told && stalledMs + wait >= quietMs) {
      this.#stall.told = true;
      this.policy.onWait(
        `${error.message} Waiting for its rate limit, up to ${spanText(this.policy.longestWaitMs)}.`,
      );
    }
    this.#pause = setTimeout(() => {
      this.#pause = null;
      this.#admit();
    }, wait);
  }
}
