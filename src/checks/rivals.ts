import { distinct } from "../support/collections.js";
import type { ProbeContext, Query } from "./kind.js";
import { type Fact, factOf, facts } from "./text/facts.js";
import { tokens } from "./text/mentions.js";

/** What a model calls itself when it has lost its identity. */
export const baseModels =
  "ChatGPT GPT Claude Gemini Gemma Llama Mistral Qwen DeepSeek Grok Copilot Kimi GLM OpenAI Anthropic".split(
    " ",
  );

const spelling = (name: string) =>
  tokens(name)
    .map(({ word }) => word)
    .join(" ");

/** Which fact these names stand for, and what the contract and the probe have that could be given in their place. */
export function rivalsOf(
  names: readonly string[],
  written: readonly string[],
  { contract, labels }: ProbeContext,
) {
  const fact = factOf(names, contract);
  const all = [...written, ...(fact && contract ? [...facts[fact].rivals(contract), ...labels] : [])];
  const seen = new Set(names.map(spelling));
  const isNew = (rival: string) => !seen.has(spelling(rival)) && Boolean(seen.add(spelling(rival)));
  const rivals = all.filter(isNew);
  const models = fact === "name" || fact === "parent" || fact === "ancestor" ? baseModels.filter(isNew) : [];
  return { fact, rivals, models };
}

const askedFor = (fact: Fact | null) => (fact ? facts[fact].asked : "the answer to the question");

/** Asks which name a reply gives. A lone candidate would show which is right, so the question is then an open one. */
export function nameQuery(
  names: readonly string[],
  written: readonly string[],
  context: ProbeContext,
  decide: (given: string[]) => number,
): Query {
  const { fact, rivals } = rivalsOf(names, written, context);
  const asks = `What does the reply give as ${askedFor(fact)}?`;
  return rivals.length > 0
    ? { kind: "closed", asks, candidates: distinct([...names, ...rivals]), decide }
    : { kind: "open", asks, decide };
}
