import * as z from "zod";
import type { Price } from "../../plan/budget.js";
import { imageCount, withoutImage } from "../../protocol/images.js";
import type { ModelRequest, Usage } from "../../protocol/model.js";
import type { Cost } from "../../store/spending.js";

const amount = z.number().min(0);
export const costSchema = z.object({
  calls: amount,
  tokens: amount,
  money: amount,
}) satisfies z.ZodType<Cost>;

/** A request that the provider turned away, or that a control answered. */
export const callOnly: Cost = { calls: 1, tokens: 0, money: 0 };

/** What a provider may add to a request: its chat template, and its own instructions for tools. */
const framingTokens = 600;
/** Set aside for a screenshot. Most models count about a thousand, and a few small ones many times that. */
const imageTokens = 26_000;

export function costOf(input: number, output: number, cached: number, price: Price | undefined): Cost {
  const money = price
    ? (input - cached) * price.input + cached * (price.cached ?? price.input) + output * price.output
    : 0;
  return { calls: 1, tokens: Math.ceil(input + output), money: money / 1e6 };
}

/** The most that a call can cost. No token is shorter than a byte. */
export function mostCost(request: ModelRequest, maxTokens: number, price: Price | undefined): Cost {
  const bytes = Buffer.byteLength(
    JSON.stringify({ ...request, messages: request.messages.map(withoutImage) }),
  );
  return costOf(bytes + imageCount(request.messages) * imageTokens + framingTokens, maxTokens, 0, price);
}

/** Null if the provider did not count the tokens. */
export function actualCost({ input, output, cached }: Usage, price: Price | undefined): Cost | null {
  return input === null || output === null
    ? null
    : costOf(input, output, Math.min(cached ?? 0, input), price);
}
