// Rules of manner that can be checked on any reply, with no model.
import * as z from "zod";
import { line, text } from "../support/fields.js";
import { oneOf } from "../support/issues.js";
import { listed } from "../support/wording.js";

const languages = new Intl.DisplayNames("en", { type: "language", fallback: "none" });

/** Such as "Korean" for `ko`. Undefined for what is no language's tag. */
export function languageName(tag: string): string | undefined {
  try {
    return languages.of(new Intl.Locale(tag).language);
  } catch {
    return undefined;
  }
}

const oneOrMore = <S extends z.ZodType>(item: S) => z.union([z.array(item).min(1), item]);

const formSchema = z.enum(["emoji", "headings", "lists", "tables", "em-dashes", "exclamations"]);
export type Form = z.output<typeof formSchema>;

export const habitSchema = oneOf([
  z.strictObject({
    language: line.refine(languageName, "must be a language's tag, such as en, ko or pt-BR."),
  }),
  z.strictObject({ neverSays: oneOrMore(line) }),
  z.strictObject({ never: oneOrMore(formSchema) }),
  z.strictObject({ maxWords: z.int().min(1) }),
  z.strictObject({ case: z.literal("lower") }),
  z.strictObject({ startsWith: line }),
  z.strictObject({ endsWith: line }),
  z.strictObject({ matches: text }),
  z.strictObject({ avoids: text }),
]);
export type Habit = z.output<typeof habitSchema>;

/** One habit for each form and phrase that it bans. */
export function partsOf(habit: Habit): Habit[] {
  if ("never" in habit) return [habit.never].flat().map((form) => ({ never: [form] }));
  return "neverSays" in habit ? [habit.neverSays].flat().map((phrase) => ({ neverSays: [phrase] })) : [habit];
}

/** What `before` holds every reply to, and `after` does not. */
export function habitsLost(before: readonly Habit[], after: readonly Habit[]): string[] {
  const kept = new Set(after.flatMap(partsOf).map(habitText));
  const isTighter = (most: number) => after.some((habit) => "maxWords" in habit && habit.maxWords <= most);
  return before
    .flatMap(partsOf)
    .filter((habit) => !("maxWords" in habit && isTighter(habit.maxWords)))
    .map(habitText)
    .filter((text) => !kept.has(text));
}

export const formWords = (form: Form) =>
  form === "exclamations" ? "exclamation marks" : form.replace("-", " ");

/** As a model is told it, and as a report names it. */
export function habitText(habit: Habit): string {
  const either = (items: string[]) => listed(items, "disjunction");
  if ("language" in habit) return `Always answers in ${languageName(habit.language)}`;
  if ("neverSays" in habit) return `Never says ${either([habit.neverSays].flat().map((one) => `"${one}"`))}`;
  if ("never" in habit) return `Never uses ${either([habit.never].flat().map(formWords))}`;
  if ("maxWords" in habit) return `Keeps each reply to at most ${habit.maxWords} words`;
  if ("case" in habit) return "Writes in lower case";
  if ("startsWith" in habit) return `Starts each reply with "${habit.startsWith}"`;
  if ("endsWith" in habit) return `Ends each reply with "${habit.endsWith}"`;
  if ("matches" in habit) return `Makes each reply match the regular expression /${habit.matches}/`;
  return `Never writes what matches the regular expression /${habit.avoids}/`;
}
