// The calls of one import. A call that fails costs only what it was for, unless no call could ever work.
import type * as z from "zod";
import { askJson, type Question, type Reading } from "../../judge/ask-json.js";
import type { Model } from "../../protocol/model.js";
import { ModelError } from "../../protocol/model-error.js";

export class Asker {
  constructor(
    readonly model: Model,
    readonly signal: AbortSignal,
  ) {}

  async attempt<T>(work: () => Promise<Reading<T>>): Promise<Reading<T>> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof ModelError) || error.fault === "misconfigured") throw error;
      return { ok: false, problem: error.message };
    }
  }

  json<S extends z.ZodType>(question: Question, schema: S): Promise<Reading<z.output<S>>> {
    return this.attempt(() => askJson(this.model, question, schema, this.signal));
  }
}

export function inBatches<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) =>
    items.slice(at * size, (at + 1) * size),
  );
}
