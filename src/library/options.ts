import type * as z from "zod";
import { InputError } from "../support/errors.js";
import { fieldName, validate } from "../support/issues.js";

/** Plain JavaScript can pass anything, and a misspelt option must not be ignored. */
export function readOptions<S extends z.ZodType>(schema: S, options: unknown): z.output<S> {
  const result = validate(schema, options ?? {});
  if (result.ok) return result.value;
  const lines = result.issues.map(({ path, message }) => `${fieldName(["options", ...path])}: ${message}`);
  throw new InputError(lines.join("\n"));
}
