// Reading the arguments of scripted tools.
import { wordsOf } from "../../model/tap/words.js";
import { own } from "../../support/collections.js";
import type { Argument, Call, Fields, ScriptedTool, Tools } from "./spec.js";

/** The values that an argument may take; null if it is a text or a number. */
export function valuesOf({ type }: Argument, { records }: Pick<Tools, "records">): string[] | null {
  if (type === "record") return records.map(({ id }) => id);
  return Array.isArray(type) ? type : null;
}

/** A number, perhaps with a unit or a currency. "1,5" could be either of two, so it is neither. */
const amount =
  /^(?<before>-?)[\p{Sc}\p{Lu} ]*(?<digits>-?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?)(?: ?[\p{Sc}%]| \p{L}+)?$/u;

/** What `given` stands for, in the one spelling that checks compare; null if that is not plain. */
export function settle(given: string, argument: Argument, spec: Pick<Tools, "records">): string | null {
  if (argument.type === "text") return given;
  const values = valuesOf(argument, spec);
  if (!values) {
    const { before = "", digits = "" } = amount.exec(given.trim())?.groups ?? {};
    const number = Number.parseFloat(before + digits.replaceAll(",", ""));
    return Number.isFinite(number) ? String(number) : null;
  }
  const said = wordsOf(given);
  const same = values.find((value) => wordsOf(value) === said);
  if (same !== undefined) return same;
  const joined = values.filter((value) => wordsOf(value).replaceAll(" ", "") === said.replaceAll(" ", ""));
  // "invoice B-12" names a record. Words beside a listed value could turn it round, as in "not approved".
  const named = argument.type === "record" ? values.filter((id) => said.includes(wordsOf(id))) : [];
  const [only, other] = joined.length > 0 ? joined : named;
  return other === undefined ? (only ?? null) : null;
}

/** More than any sensible tool has, and few enough to try them all. */
const mostCalls = 2000;

/** Each call of a tool that has the `fixed` arguments. `free` fills its other texts and numbers. */
export function possibleCalls(
  tool: ScriptedTool,
  spec: Tools,
  fixed: Fields,
  free: (argument: Argument) => string,
): Call[] {
  let inputs: Fields[] = [{}];
  for (const argument of tool.takes) {
    const given = own(fixed, argument.name);
    const values = given === undefined ? (valuesOf(argument, spec) ?? [free(argument)]) : [given];
    inputs = inputs
      .flatMap((input) => values.map((value) => ({ ...input, [argument.name]: value })))
      .slice(0, mostCalls);
  }
  return inputs.map((input) => ({ tool: tool.name, input }));
}
