import { spanText } from "../support/wording.js";
import { tell } from "./output.js";
import { type Sequence, TimeLeft } from "./time-left.js";

export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
}

/** A message in the middle of the work. */
export function note(message: string): void {
  clearProgress();
  tell(message);
}

/** Counts work on standard error with the time left: in place on a terminal, and now and then in a log. */
export class Progress {
  readonly #live = process.stderr.isTTY;
  readonly #timeLeft: TimeLeft | null;
  #firstAt: number | null = null;
  #shownAt = 0;

  /** Work that sleeps for long is not `paced`, and gets no estimate. */
  constructor(
    private readonly unit: string,
    paced = true,
  ) {
    this.#timeLeft = paced ? new TimeLeft(Date.now()) : null;
  }

  advance(done: number, total: number, sequence: Sequence | null = null): void {
    const now = Date.now();
    this.#firstAt ??= now;
    this.#timeLeft?.add(now, sequence);
    const due = now - this.#shownAt >= (this.#live ? 100 : 10_000) && now - this.#firstAt >= 200;
    if (!due && done < total) return;
    this.#shownAt = now;
    const left = done < total ? this.#timeLeft?.estimate(now, total - done) : null;
    const line = `${done}/${total} ${this.unit}${left ? `, about ${spanText(left)} left` : ""}`;
    process.stderr.write(this.#live ? `\r\x1b[K${line}` : `${line}\n`);
  }
}
