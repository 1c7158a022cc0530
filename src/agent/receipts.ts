import type * as z from "zod";
import { decode, type State } from "./state.js";

/** Makes a request idempotent: its effects and its result are committed together, under its id. */
export class Receipts {
  readonly #find;
  readonly #commit;

  constructor(state: State) {
    this.#find = state.prepare("SELECT result FROM receipts WHERE id = ?").pluck();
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

  commit<T>(id: string, result: T, effects: () => void): T {
    this.#commit(id, result, effects);
    return result;
  }
}
