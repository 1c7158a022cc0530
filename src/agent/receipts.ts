import type * as z from "zod";
import { decode, type State } from "./state.js";

/** The calls that one request makes, in order. A request that is taken up again gets the finished ones back. */
export interface Calls<T> {
  once(call: () => Promise<T>): Promise<T>;
  /** For the request's own commit, after which they are of no use. */
  drop(): void;
}

/** Makes a request idempotent: its effects and its result are committed together, under its id. */
export class Receipts {
  readonly #find;
  readonly #commit;
  readonly #drop;

  constructor(private readonly state: State) {
    this.#find = state.prepare("SELECT result FROM receipts WHERE id = ?").pluck();
    this.#drop = state.prepare("DELETE FROM receipts WHERE id = ?");
    const add = state.prepare("INSERT INTO receipts VALUES (?, ?)");
    this.#commit = state.transaction((id: string, result: unknown, effects: () => void) => {
      effects();
      add.run(id, JSON.stringify(result));
    });
  }

  find<S extends z.ZodType>(id: string, schema: S): z.output<S> | null {
    const stored = this.#find.get(id);
    return stored === undefined ? null : decode(schema, stored);
  }

  /** A commit that is not `durable` outlasts a crash but not a power cut, and spares the wait for the disk. */
  commit<T>(id: string, result: T, effects = () => {}, durable = true): T {
    if (!durable) this.state.exec("PRAGMA synchronous = NORMAL");
    try {
      this.#commit(id, result, effects);
    } finally {
      if (!durable) this.state.exec("PRAGMA synchronous = FULL");
    }
    return result;
  }

  calls<S extends z.ZodType>(request: string, schema: S): Calls<z.output<S>> {
    const keys: string[] = [];
    let unsaved: { key: string; result: z.output<S> } | null = null;
    return {
      once: async (call) => {
        // A result is saved as the next call begins. The last is part of the request's own commit, which
        // follows it at once, so a request of one call costs one write.
        if (unsaved) this.commit(unsaved.key, unsaved.result);
        unsaved = null;
        const key = `call:${keys.length}:${request}`;
        keys.push(key);
        const earlier = this.find(key, schema);
        if (earlier) return earlier;
        const result = await call();
        unsaved = { key, result };
        return result;
      },
      drop: () => {
        for (const key of keys) this.#drop.run(key);
      },
    };
  }
}
