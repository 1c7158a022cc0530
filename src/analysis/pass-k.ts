import { sum } from "../support/collections.js";

/**
 * The chance that k trials of a task all pass, averaged over tasks: the mean of C(passes, k) / C(trials, k).
 * A task with fewer than k trials cannot tell, and is left out; null if none is left.
 */
export function passK(tasks: readonly (readonly boolean[])[], k: number): number | null {
  const chances = tasks
    .filter((trials) => trials.length >= k)
    .map((trials) => {
      const passes = trials.filter(Boolean).length;
      let chance = 1;
      for (let drawn = 0; drawn < k; drawn++) chance *= Math.max(0, passes - drawn) / (trials.length - drawn);
      return chance;
    });
  return chances.length === 0 ? null : sum(chances) / chances.length;
}
