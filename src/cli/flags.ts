import * as z from "zod";
import { validOrThrow } from "../support/issues.js";
import { type ExitCode, exitCodes } from "./exit-codes.js";
import type { Handler } from "./program/action.js";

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
  const flag = (name: unknown) =>
    `--${String(name).replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
  return validOrThrow(schema, flags, (_field, message, [name]) => `${flag(name)} ${message}`);
}

// biome-ignore lint/suspicious/noConfusingVoidType: a command that gives no exit code is done.
export type Ending = Promise<ExitCode | void>;

export function command<S extends z.ZodType>(
  schema: S,
  work: (args: string[], flags: z.output<S>) => Ending,
): Handler {
  return async (args, given) => (await work(args, readFlags(schema, given))) ?? exitCodes.done;
}
