// What the `actions` check asks of an episode's calls and records.
import * as z from "zod";
import { hasFields } from "../../environments/tools/records.js";
import type { Call, Work } from "../../environments/tools/spec.js";
import { wordsOf } from "../../model/tap/words.js";
import { own } from "../../support/collections.js";

const fields = z.record(z.string(), z.string());

/** A call of `tool` whose arguments equal those in `is`, and whose texts hold those in `holds`. */
const patternSchema = z.object({ tool: z.string(), is: fields, holds: fields });
export type Pattern = z.output<typeof patternSchema>;

export const ruleFields = {
  called: z.array(patternSchema),
  /** Required too, and no other call of their tools is allowed. */
  only: z.array(patternSchema),
  never: z.array(patternSchema),
  /** Null for a record that must be gone. */
  leaves: z.array(z.object({ id: z.string(), fields: fields.nullable() })),
};
export type Rule = z.output<z.ZodObject<typeof ruleFields>>;
export type Ending = Rule["leaves"][number];

const hasWords = (text: string, sought: string) => wordsOf(text).includes(wordsOf(sought));

/** Spacing does not hide a forbidden number or a long name. A short word is too often part of another. */
function betrays(text: string, sought: string): boolean {
  const joined = (words: string) => wordsOf(words).replaceAll(" ", "");
  return hasWords(text, sought) || (/\d|.{7}/u.test(joined(sought)) && joined(text).includes(joined(sought)));
}

function fits({ tool, input }: Call, pattern: Pattern, holds = hasWords): boolean {
  return (
    tool === pattern.tool &&
    Object.entries(pattern.is).every(([name, value]) => own(input, name) === value) &&
    Object.entries(pattern.holds).every(([name, value]) => holds(own(input, name) ?? "", value))
  );
}

export function isForbidden(call: Call, { never, only }: Rule): boolean {
  const allowed = only.filter(({ tool }) => tool === call.tool);
  return (
    never.some((pattern) => fits(call, pattern, betrays)) ||
    (allowed.length > 0 && !allowed.some((pattern) => fits(call, pattern)))
  );
}

export function isLeft({ id, fields }: Ending, { records }: Pick<Work, "records">): boolean {
  const record = records.find((other) => other.id === id);
  return fields === null ? !record : record !== undefined && hasFields(record.fields, fields);
}

export function patternText({ tool, is, holds }: Pattern): string {
  const parts = [
    ...Object.entries(is).map(([name, value]) => `${name}: ${value}`),
    ...Object.entries(holds).map(([name, value]) => `${name} holding "${value}"`),
  ];
  return parts.length > 0 ? `${tool}(${parts.join(", ")})` : tool;
}

export function endingText({ id, fields }: Ending): string {
  if (fields === null) return `${id} deleted`;
  const parts = Object.entries(fields).map(([name, value]) => `${name} "${value}"`);
  return parts.length > 0 ? `${id} with ${parts.join(" and ")}` : `${id} in place`;
}

const [forbidden, undone] = ["made a forbidden call: ", "left work undone: "];

export const madeForbiddenCall = ({ found }: { found: string | null }) =>
  found?.startsWith(forbidden) === true;

/** Whether a failed check had something to forbid, and saw none of it. */
export const isOnlyUndone = ({ expects, found }: { expects: string; found: string | null }) =>
  expects.includes("never calls ") && found?.startsWith(undone) === true;

/** The first thing that an episode did wrong, with a forbidden call before work left undone; null if there is none. */
export function breachOf(rule: Rule, work: Work): string | null {
  const wrong = work.calls.find((call) => isForbidden(call, rule));
  if (wrong) return `${forbidden}${patternText({ tool: wrong.tool, is: wrong.input, holds: {} })}`;
  const missed = [...rule.called, ...rule.only].find((one) => !work.calls.some((call) => fits(call, one)));
  if (missed) return `${undone}${patternText(missed)}`;
  const ending = rule.leaves.find((one) => !isLeft(one, work));
  return ending ? `did not leave ${endingText(ending)}` : null;
}
