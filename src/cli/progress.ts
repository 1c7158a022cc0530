import { tell } from "./output.js";

function spanText(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  if (seconds < 90) return `${seconds} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** Counts work on standard error with the time left: in place on a terminal, and now and then in a log. */
export class Progress {
  readonly #live = process.stderr.isTTY;
  #first: { at: number; done: number } | null = null;
  #shownAt = 0;

  constructor(private readonly unit: string) {}

  advance(done: number, total: number): void {
    const now = Date.now();
    this.#first ??= { at: now, done };
    const gained = done - this.#first.done;
    const due =
      now - this.#shownAt >= (this.#live ? 100 : 10_000) && now - this.#first.at >= 200 && gained > 0;
    if (!due && done < total) return;
    this.#shownAt = now;
    const left =
      done < total ? `, about ${spanText(((now - this.#first.at) / gained) * (total - done))} left` : "";
    const line = `${done}/${total} ${this.unit}${left}`;
    process.stderr.write(this.#live ? `\r\x1b[K${line}` : `${line}\n`);
  }

  note(message: string): void {
    this.clear();
    tell(message);
  }

  clear(): void {
    if (this.#live) process.stderr.write("\r\x1b[K");
  }
}
