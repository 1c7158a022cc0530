import * as z from "zod";
import { InputError } from "./errors.js";
import { suggest } from "./suggest.js";
import { counted } from "./wording.js";

export type Path = readonly PropertyKey[];
export interface Issue {
  path: Path;
  message: string;
  /** The type that was wanted, where the value has another: YAML may have misread it. */
  expected: string | null;
}

const kinds: Record<string, string> = {
  string: "text",
  array: "a list",
  object: "a set of fields",
  record: "a set of fields",
  int: "a whole number",
  number: "a number",
  boolean: "true or false",
};

function wrongType(expected: string, input: unknown): string {
  const wanted = kinds[expected] ?? expected;
  if (input === undefined) return `is required. Add it, as ${wanted}.`;
  if (expected === "string" && typeof input === "object") {
    return "must be text. If it holds a colon or brackets, put it in quotes.";
  }
  if (expected === "array") return "must be a list. Write it as [a, b], or one item a line after a dash.";
  return `must be ${wanted}.`;
}

const explain: z.core.$ZodErrorMap = (issue) => {
  switch (issue.code) {
    case "invalid_type":
      return wrongType(issue.expected, issue.input);
    case "unrecognized_keys": {
      const known = issue.inst instanceof z.ZodObject ? Object.keys(issue.inst.shape) : [];
      return issue.keys.map((key) => `is not a known field. ${suggest(key, known)}`).join("\0");
    }
    case "invalid_value":
      return `is not allowed. ${suggest(String(issue.input), issue.values.map(String))}`;
    case "too_small":
      return issue.origin === "array"
        ? `needs at least ${counted(Number(issue.minimum), "item")}.`
        : `must be ${issue.inclusive ? "at least" : "above"} ${issue.minimum}.`;
    case "too_big":
      return `must be at most ${issue.maximum}${issue.origin === "array" ? " items" : ""}.`;
    default:
      return undefined;
  }
};

const unknownKeys = "has unknown fields";

/** How far a value is from one member of a union: the nearest member is the one that the user meant. */
function misfit(issues: readonly z.core.$ZodIssue[]): number {
  return issues.reduce((total, issue) => {
    if (issue.message === unknownKeys) return total;
    if (issue.code === "unrecognized_keys") {
      return total + issue.message.split("\0").reduce((n, one) => n + (one.includes("Did you") ? 2 : 4), 0);
    }
    // A set of fields was never meant as one of a few words.
    if (issue.code === "invalid_value" && issue.path.length === 0 && typeof issue.input === "object")
      return total + 1000;
    // Of members of the wrong type, text is nearest: a number or a boolean may be text that YAML misread.
    if (issue.path.length === 0)
      return total + (issue.code !== "invalid_type" ? 1 : issue.expected === "string" ? 999 : 1000);
    return total + (issue.path.length === 1 && issue.message.startsWith("is required") ? 3 : 0.01);
  }, 0);
}

/**
 * A union of strict objects. Where one member fails on unknown fields alone, zod would report that member whatever
 * the value was meant to be. Failing it outright leaves the choice to `misfit`.
 */
export function oneOf<const Members extends readonly z.ZodType[]>(members: Members) {
  const when = ({ issues }: z.core.ParsePayload) => issues.some(({ code }) => code === "unrecognized_keys");
  const outright = members.map((member) =>
    member.refine(() => false, { when, abort: true, error: unknownKeys }),
  );
  // A refinement keeps a schema's type, but `map` does not keep a tuple's.
  return z.union(outright as readonly z.ZodType[] as Members);
}

function flatten(issues: readonly z.core.$ZodIssue[], base: Path): Issue[] {
  return issues.flatMap((issue): Issue[] => {
    if (issue.message === unknownKeys) return [];
    const path = [...base, ...issue.path];
    if (issue.code === "invalid_union" && issue.errors.length > 0) {
      return flatten(issue.errors.toSorted((a, b) => misfit(a) - misfit(b))[0] ?? [], path);
    }
    if (issue.code === "unrecognized_keys") {
      const messages = issue.message.split("\0");
      return issue.keys.map((key, n) => ({
        path: [...path, key],
        message: messages[n] ?? "",
        expected: null,
      }));
    }
    if (issue.code === "invalid_key") return flatten(issue.issues, path);
    const literal = issue.code === "invalid_value" ? typeof issue.values[0] : null;
    return [
      { path, message: issue.message, expected: issue.code === "invalid_type" ? issue.expected : literal },
    ];
  });
}

/** Validates, with messages that say the fix. */
export function validate<S extends z.ZodType>(
  schema: S,
  value: unknown,
): { ok: true; value: z.output<S> } | { ok: false; issues: Issue[] } {
  const result = schema.safeParse(value, { error: explain, reportInput: true });
  return result.success
    ? { ok: true, value: result.data }
    : { ok: false, issues: flatten(result.error.issues, []) };
}

export function fieldName(path: Path): string {
  return path
    .map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`))
    .join("")
    .replace(/^\./, "");
}

/** The parsed value, or an input error with a line for each issue, as `line` words it. */
export function validOrThrow<S extends z.ZodType>(
  schema: S,
  value: unknown,
  line: (field: string, message: string, path: Path) => string,
): z.output<S> {
  const result = validate(schema, value);
  if (result.ok) return result.value;
  throw new InputError(
    result.issues.map(({ path, message }) => line(fieldName(path), message, path)).join("\n"),
  );
}
