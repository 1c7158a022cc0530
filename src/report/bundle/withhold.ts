import type { Grader } from "../../judge/config.js";
import { type ModelConfig, specOf } from "../../model/config.js";
import { type Plan, planSchema } from "../../plan/plan.js";
import type { JudgeGrade } from "../../result/grade.js";
import { cleaned, isSpoken, type Response } from "../../result/response.js";
import { mapStrings } from "../../support/json.js";
import type { Scrubber } from "./scrub.js";

/** The fields of a target or a judge that say where it is, how it is started, or with what it is let in. */
const reaching = /url$|key|variable|command|hooks|header|cwd|folder|path|^extra$|^body$/i;

/** The same settings, with every string in such a field given to `take`. */
function withoutReach(value: unknown, take: (text: string) => string, inside = false): unknown {
  if (typeof value === "string") return inside ? take(value) : value;
  if (Array.isArray(value)) return value.map((item) => withoutReach(item, take, inside));
  if (value === null || typeof value !== "object") return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, withoutReach(item, take, inside || reaching.test(key))]),
  );
}

/** The strings that a bundle leaves out of these targets and judges. An error may quote them. */
export function withheldFrom(participants: readonly unknown[]): string[] {
  const found: string[] = [];
  withoutReach(participants, (text) => {
    found.push(text, ...(URL.canParse(text) ? [new URL(text).host] : []));
    return text;
  });
  return found;
}

/** On the command line a name is the whole spec, with its command or its URL. */
export function publicNames(named: readonly { name: string }[], noun: string, scrubber: Scrubber): string[] {
  const names = named.map(({ name }) => name);
  const taken = new Set(names);
  return names.map((name, index) => {
    const [, scheme] = /^(https?|chat|a2a|acp|command|route|openclaw):/i.exec(name) ?? [];
    if (!scheme && scrubber.diagnostic(name) === name) return name;
    let safe = `${scheme ?? /^[a-z-]+(?=:)/.exec(name)?.[0] ?? noun}:${noun}-${index + 1}`;
    if (safe === name) return name;
    while (taken.has(safe)) safe += "'";
    return safe;
  });
}

/** Judges and readers have lines of their own, and a budget is its owner's business. */
export function publicPlan({ budget: _budget, reader: _reader, ...plan }: Plan, scrubber: Scrubber): Plan {
  const names = publicNames(plan.targets, "target", scrubber);
  const targets = plan.targets.map((target, index) => ({
    ...mapStrings(withoutReach(target, () => "[withheld]") as object, scrubber.diagnostic),
    name: names[index],
  }));
  return planSchema.parse({
    ...mapStrings(plan, scrubber.evidence),
    prices: plan.prices && mapStrings(plan.prices, scrubber.diagnostic),
    judges: [],
    targets,
  });
}

function plainModel(model: ModelConfig): ModelConfig | null {
  const plain =
    model.baseUrl === null && Object.keys(model.extra).length === 0 && model.provider !== "control";
  return plain ? { ...model, keyVariable: null } : null;
}

/**
 * A judge that another store may ask again, or else only the record of one. This is applied on loading too: a
 * bundle must never choose where a reader's keys are sent.
 */
export function publicJudge(judge: Grader): Grader {
  if (judge.kind === "reader") return { ...judge, model: judge.model && plainModel(judge.model) };
  if (judge.kind !== "model") return judge;
  const { name, rubric } = judge;
  const model = plainModel(judge.model);
  return model
    ? { kind: "model", name, model, rubric }
    : { kind: "withheld", name, spec: specOf(judge.model), rubric };
}

export function publicResponse(response: Response, scrubber: Scrubber): Response {
  if (!isSpoken(response)) return mapStrings(response, scrubber.diagnostic);
  const safe = cleaned(response, (words) => mapStrings(words, scrubber.evidence));
  const changed = safe !== response;
  const marks = [...response.marks, ...(changed ? ["had a key or a local path removed for the bundle"] : [])];
  return {
    ...safe,
    stop: safe.stop && scrubber.diagnostic(safe.stop),
    marks: marks.map(scrubber.diagnostic),
  };
}

export function publicGrade(grade: JudgeGrade, scrubber: Scrubber): JudgeGrade {
  const safe = mapStrings(grade, scrubber.evidence);
  return safe.status === "graded" ? safe : { ...safe, reason: scrubber.diagnostic(safe.reason) };
}
