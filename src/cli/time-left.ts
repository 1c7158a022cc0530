/** An estimate needs this long a spell of work, and this many steps in each part of it. */
const shortestMs = 8000;
const fewestSteps = 4;
const steady = 1.6;

/** Steps that must come one after another, such as a condition's. */
export interface Sequence {
  id: number;
  left: number;
}

/**
 * Estimates the time left from the latest half of the work, and only while its pace is steady: controls, and steps
 * that need no call, finish first and say nothing of the rest.
 */
export class TimeLeft {
  readonly #times: number[] = [];
  readonly #sequences = new Map<number, { since: number; latest: number; done: number; left: number }>();

  constructor(private readonly began: number) {}

  add(now: number, sequence: Sequence | null): void {
    this.#times.push(now);
    if (!sequence) return;
    const { since = now, done = -1 } = this.#sequences.get(sequence.id) ?? {};
    if (sequence.left === 0) this.#sequences.delete(sequence.id);
    else this.#sequences.set(sequence.id, { since, latest: now, done: done + 1, left: sequence.left });
  }

  /** In milliseconds; null while there is nothing to go on. */
  estimate(now: number, left: number): number | null {
    const quarter = (now - this.began) / 4;
    const after = (time: number) => this.#times.length - 1 - this.#times.findLastIndex((at) => at <= time);
    const late = after(now - quarter);
    const early = after(now - 2 * quarter) - late;
    const [fewer, more] = [Math.min(early, late), Math.max(early, late)];
    if (4 * quarter < shortestMs || fewer < fewestSteps || more > fewer * steady) return null;
    let estimate = (left * 2 * quarter) / (early + late);
    // The slowest sequence ends the work, however quick those beside it are.
    for (const { since, latest, done, left } of this.#sequences.values()) {
      const pace = Math.max((latest - since) / Math.max(1, done), (now - since) / (done + 1));
      estimate = Math.max(estimate, left * pace);
    }
    return estimate;
  }
}
