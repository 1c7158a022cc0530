import pLimit from "p-limit";

/** Lets so much work go on at once. What is stopped in line gives up at once: others may hold every place for hours. */
export type Pool = <T>(stop: AbortSignal, work: () => Promise<T>) => Promise<T>;

export function createPool(concurrency: number): Pool {
  const limit = pLimit(concurrency);
  return (stop, work) =>
    new Promise((resolve, reject) => {
      stop.throwIfAborted();
      const giveUp = () => reject(stop.reason);
      stop.addEventListener("abort", giveUp);
      void limit(async () => {
        stop.removeEventListener("abort", giveUp);
        if (!stop.aborted) await work().then(resolve, reject);
      });
    });
}
