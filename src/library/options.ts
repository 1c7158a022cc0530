import * as z from "zod";
import { fieldName, validOrThrow } from "../support/issues.js";

export const storeOptions = z.strictObject({ home: z.string().min(1).optional() });

/** Plain JavaScript can pass anything, and a misspelt option must not be ignored. */
export function readOptions<S extends z.ZodType>(schema: S, options: unknown): z.output<S> {
  return validOrThrow(schema, options ?? {}, (_, why, path) => `${fieldName(["options", ...path])}: ${why}`);
}
