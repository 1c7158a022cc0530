import type { Ownership } from "./ownership.js";

/**
 * Gives the writes of one turn of the event loop, or until `soon`, one commit, and so one wait for the disk. Each promise settles only
 * when its write is durable or has failed. `work` may be rolled back and run again, so it must only write.
 */
export function groupCommit(
  write: Ownership["write"],
  soon: (commit: () => void) => void = setImmediate,
): (work: () => void) => Promise<void> {
  const waiting: { work(): void; resolve(): void; reject(error: unknown): void }[] = [];

  function commit(group: typeof waiting): void {
    try {
      write(() => {
        for (const { work } of group) work();
      });
      for (const { resolve } of group) resolve();
    } catch (error) {
      // One write's fault must not cost the others theirs.
      if (group.length > 1) for (const one of group) commit([one]);
      else group[0]?.reject(error);
    }
  }

  return (work) =>
    new Promise((resolve, reject) => {
      if (waiting.push({ work, resolve, reject }) === 1) soon(() => commit(waiting.splice(0)));
    });
}
