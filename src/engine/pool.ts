/** Lets so much work go on at once. What is stopped in line gives up at once: others may hold every place for hours. */
export type Pool = <T>(stop: AbortSignal, work: () => Promise<T>) => Promise<T>;

interface Waiting {
  start(): void;
  since: number;
}

/**
 * Work that shares a `stop` is one run's. A free place goes to the run that has the fewest. One that has waited
 * `patienceMs` with none gets a place beyond the limit, so that a run whose calls hang cannot hold up the others.
 */
export function createPool(concurrency: number, patienceMs = 30_000): Pool {
  const runs = new Map<AbortSignal, { active: number; line: Set<Waiting> }>();
  let active = 0;
  let timer: NodeJS.Timeout | undefined;

  function admit(): void {
    clearTimeout(timer);
    for (;;) {
      const [next] = [...runs.values()]
        .flatMap(({ active: held, line: [first] }) => (first ? { held, first } : []))
        .sort((a, b) => a.held - b.held || a.first.since - b.first.since);
      if (!next) return;
      const left = next.first.since + patienceMs - performance.now();
      if (active >= concurrency && next.held > 0) return;
      if (active >= concurrency && left > 0) {
        timer = setTimeout(admit, left).unref();
        return;
      }
      next.first.start();
    }
  }

  return (stop, work) =>
    new Promise((resolve, reject) => {
      stop.throwIfAborted();
      const run = runs.get(stop) ?? { active: 0, line: new Set() };
      runs.set(stop, run);
      const forgetIfIdle = () => run.active + run.line.size === 0 && runs.delete(stop);
      function giveUp(): void {
        run.line.delete(waiting);
        forgetIfIdle();
        reject(stop.reason);
      }
      function start(): void {
        stop.removeEventListener("abort", giveUp);
        run.line.delete(waiting);
        run.active++;
        active++;
        Promise.resolve()
          .then(() => {
            stop.throwIfAborted();
            return work();
          })
          .then(resolve, reject)
          .finally(() => {
            run.active--;
            active--;
            forgetIfIdle();
            admit();
          });
      }
      const waiting = { start, since: performance.now() };
      stop.addEventListener("abort", giveUp);
      run.line.add(waiting);
      admit();
    });
}
