import type * as z from "zod";
import { addUsage, type Completion, type Model, noUsage, type Usage } from "../protocol/model.js";
import { isRejection, ModelError } from "../protocol/model-error.js";
import { canonical } from "../support/hash.js";
import { fieldName, validate } from "../support/issues.js";
import { findJson } from "./find-json.js";

export type Reading<T> = { ok: true; value: T } | { ok: false; problem: string };

export interface Answered {
  /** The last reply, as the model wrote it; null if no call got one. */
  raw: string | null;
  /** Earlier replies that could not be used. */
  rejected: { raw: string; problem: string }[];
  attempts: number;
  /** The provider turned the request away for good. */
  final: boolean;
  usage: Usage;
}

export interface Question {
  system: string;
  user: string;
}

const attemptLimit = 3;

function unfinished({ outcome, stop }: Completion): string | null {
  if (outcome === "truncated") return `the answer was truncated (${stop}); raise maxTokens`;
  if (outcome === "refused") return "the model refused to answer";
  return outcome === "empty" ? "the answer was empty" : null;
}

/** Asks until `read` can use the answer, three times at most. It throws only what would stop every other call too. */
export async function askUntilRead<T>(
  model: Model,
  { system, user }: Question,
  read: (text: string) => Reading<T>,
  signal: AbortSignal,
): Promise<Reading<T> & Answered> {
  const rejected: Answered["rejected"] = [];
  let usage = noUsage;
  for (let attempts = 1; ; attempts++) {
    // Saying what was wrong gets another answer even at temperature 0.
    const last = rejected.at(-1);
    const text = last
      ? `${user}\n\nYour last answer could not be used: ${last.problem}. Answer with one short JSON object only.`
      : user;
    let completion: Completion;
    try {
      completion = await model.complete({ system, messages: [{ role: "user", text }], tools: [] }, signal);
    } catch (error) {
      if (!(error instanceof ModelError) || error.fault === "misconfigured" || error.fault === "exhausted")
        throw error;
      return {
        ok: false,
        problem: error.message,
        raw: null,
        rejected,
        attempts,
        usage,
        final: isRejection(error),
      };
    }
    usage = addUsage(usage, completion.usage);
    const problem = unfinished(completion);
    const reading: Reading<T> = problem === null ? read(completion.text) : { ok: false, problem };
    if (reading.ok || attempts === attemptLimit)
      return { ...reading, raw: completion.text, rejected, attempts, usage, final: false };
    rejected.push({ raw: completion.text, problem: reading.problem });
  }
}

/** The one object in a model's text that fits the schema. Two that differ are no answer. */
export function readJson<S extends z.ZodType>(text: string, schema: S): Reading<z.output<S>> {
  const { objects, contradicted } = findJson(text);
  if (contradicted !== null) return { ok: false, problem: `it gives "${contradicted}" two values` };
  const results = objects.map((object) => validate(schema, object));
  const values = results.flatMap((result) => (result.ok ? [result.value] : []));
  const [value] = values;
  if (new Set(values.map(canonical)).size > 1) return { ok: false, problem: "it holds answers that differ" };
  if (value !== undefined) return { ok: true, value };
  const last = results.at(-1);
  if (!last || last.ok) return { ok: false, problem: "it holds no complete JSON object" };
  const issues = last.issues.slice(0, 5).map(({ path, message }) => `${fieldName(path)}: ${message}`);
  return { ok: false, problem: issues.join(" ").replace(/\.$/, "") };
}

/** Asks a model for one JSON object that fits the schema. The question must itself describe that object. */
export function askJson<S extends z.ZodType>(
  model: Model,
  question: Question,
  schema: S,
  signal: AbortSignal,
) {
  return askUntilRead(model, question, (text) => readJson(text, schema), signal);
}
