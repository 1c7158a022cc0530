import * as z from "zod";
import { InputError } from "../support/errors.js";
import { validate } from "../support/issues.js";

export const commonFlags = z.object({
  home: z.string().min(1, "needs a folder.").optional(),
  json: z.boolean().default(false),
  out: z.string().min(1, "needs a file.").optional(),
});
export type CommonFlags = z.output<typeof commonFlags>;

export const repeated = z.array(z.string()).default([]);

export function numberFlag(schema: z.ZodNumber) {
  return z
    .string()
    .regex(/^-?(\d+\.?\d*|\.\d+)$/, "must be a number.")
    .transform(Number)
    .pipe(schema);
}

export function readFlags<S extends z.ZodType>(schema: S, flags: unknown): z.output<S> {
  const result = validate(schema, flags);
  if (result.ok) return result.value;
  const flag = (name: unknown) =>
    `--${String(name).replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
  throw new InputError(result.issues.map(({ path, message }) => `${flag(path[0])} ${message}`).join("\n"));
}
