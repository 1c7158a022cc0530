import { setTimeout } from "node:timers/promises";
import * as z from "zod";
import { type ModelConfig, specOf } from "../../model/config.js";
import type { Models } from "../../model/gateway/models.js";
import { type Caps, capsSchema, type Price, type Prices, pricesSchema } from "../../plan/budget.js";
import type { Model } from "../../protocol/model.js";
import { ModelError } from "../../protocol/model-error.js";
import type { Cost } from "../../store/spending.js";
import { own } from "../../support/collections.js";
import { InputError } from "../../support/errors.js";
import { actualCost, callOnly, mostCost } from "./cost.js";

export class BudgetSpent extends ModelError {
  constructor(message: string) {
    super("exhausted", message);
  }
}

/** A run's account, as a caller of models sees it, here or on a worker. */
export interface Meter {
  /**
   * Charges the most that a call can cost, and names the hold. Null means that calls in flight may yet leave
   * room, so ask again. Rejects with `BudgetSpent` when none can.
   */
  reserve(most: Cost): Promise<number | null>;
  /** Corrects a hold to what its call cost. With null the most stays charged. */
  settle(hold: number, actual: Cost | null): Promise<void>;
}

export const termsSchema = z.object({ caps: capsSchema, prices: pricesSchema });
export type Terms = z.output<typeof termsSchema>;

/** A reply with no limit has no most cost, so a cap on tokens or money gives every model one. */
const defaultMaxTokens = 4096;
const askAgainMs = 100;

export function priceOf(config: ModelConfig, caps: Caps, prices: Prices): Price | undefined {
  const price = own(prices, specOf(config));
  if (price || caps.money === undefined || config.provider === "control") return price;
  throw new InputError(
    `A budget in money needs the price of ${specOf(config)}. Add it to the campaign's \`prices\`, as { input: ..., output: ... } for a million tokens.`,
  );
}

/** Providers bill nothing for a request that they turn away. One that broke off may have been billed in full. */
function wasRefused(error: unknown): boolean {
  return error instanceof ModelError && error.particulars.fate !== "taken";
}

function metered(model: Model, config: ModelConfig, price: Price | undefined, meter: Meter): Model {
  const free = config.provider === "control";
  return {
    async complete(request, signal, onText) {
      const most = free ? callOnly : mostCost(request, config.maxTokens ?? defaultMaxTokens, price);
      signal.throwIfAborted();
      let hold = await meter.reserve(most);
      while (hold === null) {
        await setTimeout(askAgainMs, undefined, { signal });
        hold = await meter.reserve(most);
      }
      let actual: Cost | null = null;
      try {
        const completion = await model.complete(request, signal, onText);
        actual = free ? callOnly : actualCost(completion.usage, price);
        return completion;
      } catch (error) {
        if (wasRefused(error)) actual = callOnly;
        throw error;
      } finally {
        await meter.settle(hold, actual);
      }
    },
  };
}

/** The same models, with every request to a provider, retries included, paid for before it is sent. */
export function meteredModels(models: Models, { caps, prices }: Terms, meter: Meter): Models {
  const bounded = caps.tokens !== undefined || caps.money !== undefined;
  return {
    ...models,
    get(given) {
      const config = bounded ? { ...given, maxTokens: given.maxTokens ?? defaultMaxTokens } : given;
      const price = priceOf(config, caps, prices);
      return models.get(config, (model) => metered(model, config, price, meter));
    },
  };
}
