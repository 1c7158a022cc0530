import { parse } from "node:path";
import * as z from "zod";
import { readDocument } from "../support/document.js";
import { InputError } from "../support/errors.js";
import { formatOne, line, text } from "../support/fields.js";
import { shipped } from "../support/package-root.js";
import { readText } from "../support/read-text.js";

/** The five steps that a judge may give, best first. */
export const scale = [1, 0.75, 0.5, 0.25, 0] as const;

const scaleSchema = z.strictObject({ 1: line, 0.75: line, 0.5: line, 0.25: line, 0: line });

/** A rubric as a plan and a scorer keep it: its content, never its path. */
export const rubricSchema = z.object({
  name: z.string(),
  version: z.int(),
  instructions: z.string(),
  scale: scaleSchema,
});
export type Rubric = z.output<typeof rubricSchema>;

const rubricFileSchema = z.strictObject({
  format: formatOne,
  name: line.optional(),
  version: z.int().min(1).default(1),
  instructions: text,
  scale: scaleSchema.optional(),
});

let standard: Rubric | undefined;

export function standardRubric(): Rubric {
  standard ??= readDocument(shipped("rubrics", "standard.yaml"), rubricSchema).value;
  return standard;
}

/** YAML or JSON gives the fields; any other file is the instructions, as they are. The scale defaults to ours. */
export function readRubric(file: string): Rubric {
  const { name, ext } = parse(file);
  if (/^\.(ya?ml|json)$/i.test(ext)) {
    const { format: _format, ...written } = readDocument(file, rubricFileSchema).value;
    return { ...written, name: written.name ?? name, scale: written.scale ?? standardRubric().scale };
  }
  const instructions = text.safeParse(readText(file));
  if (!instructions.success)
    throw new InputError(`${file}:1: the rubric is empty. Say how to grade a reply.`);
  return { name, version: 1, instructions: instructions.data, scale: standardRubric().scale };
}
