import type { Ownership } from "../store/ownership.js";

const delayMs = 200;

/**
 * Gathers writes that come close together into one commit, which costs more than the rest of a grade. A crash loses
 * only the last moment's, so this is for what can be asked again. Call `flush` at the end.
 */
export function batched({ write }: Pick<Ownership, "write">, onFault: (error: unknown) => void) {
  const waiting: (() => void)[] = [];
  let timer: NodeJS.Timeout | undefined;
  function flush(): void {
    clearTimeout(timer);
    const batch = waiting.splice(0);
    if (batch.length === 0) return;
    try {
      write(() => {
        for (const work of batch) work();
      });
    } catch (error) {
      onFault(error);
    }
  }
  return {
    flush,
    add(work: () => void): void {
      if (waiting.push(work) === 1) timer = setTimeout(flush, delayMs);
    },
  };
}
