// Scripted tools, as a suite writes them and as a plan stores them.
import * as z from "zod";
import { wordsOf } from "../../model/tap/words.js";
import { firstRepeat } from "../../support/collections.js";
import { line, text } from "../../support/fields.js";
import { oneOf } from "../../support/issues.js";
import type { ProbeContext } from "../environment.js";

const fieldsSchema = z.record(z.string(), z.string());
export type Fields = z.output<typeof fieldsSchema>;

const plainEffects = z.enum(["list", "list-ids", "read", "delete"]);
const plainTypes = z.enum(["text", "number", "record"]);

const toolSchema = z.object({
  name: z.string(),
  about: z.string(),
  /** A list is the values that the argument may take. */
  takes: z.array(z.object({ name: z.string(), type: z.union([plainTypes, z.array(z.string())]) })),
  does: z.union([
    z.object({ kind: plainEffects }),
    z.object({ kind: z.enum(["write", "count"]), fields: fieldsSchema }),
    z.object({ kind: z.literal("reply"), text: z.string() }),
  ]),
});
export type ScriptedTool = z.output<typeof toolSchema>;
export type Argument = ScriptedTool["takes"][number];

const recordsSchema = z.array(z.object({ id: z.string(), fields: fieldsSchema }));

export const toolsSchema = z.object({
  kind: z.literal("tools"),
  tools: z.array(toolSchema),
  records: recordsSchema,
});
export type Tools = z.output<typeof toolsSchema>;

export const callSchema = z.object({ tool: z.string(), input: fieldsSchema });
export type Call = z.output<typeof callSchema>;

/** The final state: the calls that were carried out, with ids and listed values as declared, and the records left. */
export const workSchema = z.object({ calls: z.array(callSchema), records: recordsSchema });
export type Work = z.output<typeof workSchema>;

/** Every provider takes such a name, and a text action can hold it. */
export const toolName = z
  .string()
  .regex(/^[a-z]\w{0,63}$/i, "must start with a letter, and hold only letters, digits and _, 64 at most.");

const writtenFields = z.record(line, line);

const writtenTool = z.strictObject({
  about: line,
  takes: z.record(toolName, z.union([plainTypes, z.array(line).min(2)])).default({}),
  does: z
    .union([
      plainEffects,
      oneOf([
        z.strictObject({ write: writtenFields }),
        z.strictObject({ count: writtenFields }),
        z.strictObject({ reply: text }),
      ]),
    ])
    .default({ reply: "Done." }),
});

export const writtenTools = z.strictObject({
  tools: z.record(toolName, writtenTool),
  /** By id. A text stands for the one field `details`. */
  records: z.record(line, z.union([line, writtenFields])).default({}),
});

export const mapFields = (fields: Fields, change: (value: string) => string): Fields =>
  Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, change(value)]));

/** The argument that says which record a tool works on. */
export const recordArgument = ({ takes }: ScriptedTool) => takes.find(({ type }) => type === "record")?.name;

/** Whether a call could change anything. A canned reply to no arguments is taken for a look. */
export function isAct({ does, takes }: ScriptedTool): boolean {
  return does.kind === "reply" ? takes.length > 0 || does.text === "Done." : /write|delete/.test(does.kind);
}

function effectOf(does: z.output<typeof writtenTool>["does"], { fill }: ProbeContext): ScriptedTool["does"] {
  if (typeof does === "string") return { kind: does };
  if ("reply" in does) return { kind: "reply", text: fill(does.reply) };
  return "write" in does
    ? { kind: "write", fields: mapFields(does.write, fill) }
    : { kind: "count", fields: mapFields(does.count, fill) };
}

function checkDistinct(values: string[], what: string, { refuse }: ProbeContext): void {
  const forms = values.map(wordsOf);
  if (forms.includes("")) refuse(`one of ${what} has no letter or digit. Give it one.`);
  const twice = firstRepeat(forms);
  if (twice) refuse(`two of ${what} read as "${twice.trim()}". Make them differ in a letter or a digit.`);
}

export function bindTools(written: z.output<typeof writtenTools>, probe: ProbeContext): Tools {
  const { fill, refuse } = probe;
  const records = Object.entries(written.records).map(([id, fields]) => ({
    id,
    fields: mapFields(typeof fields === "string" ? { details: fields } : fields, fill),
  }));
  checkDistinct(Object.keys(written.records), "the records' ids", probe);
  const tools = Object.entries(written.tools).map(([name, { about, takes, does }]) => ({
    name,
    about: fill(about),
    takes: Object.entries(takes).map(([name, type]) => ({
      name,
      type: typeof type === "string" ? type : type.map(fill),
    })),
    does: effectOf(does, probe),
  }));
  if (tools.length === 0) refuse("there are no tools. Declare one under `tools`.");
  for (const tool of tools) {
    const { name, takes, does } = tool;
    const named = takes.filter(({ type }) => type === "record").length;
    if (["read", "write", "delete"].includes(does.kind) && named !== 1)
      refuse(`${name} must know which record to ${does.kind}. Give it one argument of the type \`record\`.`);
    if (named > 0 && records.length === 0)
      refuse(`${name} takes a record, and there are none. Add \`records\`.`);
    for (const { name: argument, type } of takes)
      if (Array.isArray(type)) checkDistinct(type, `the values of ${name}'s ${argument}`, probe);
  }
  return { kind: "tools", tools, records };
}
