import * as z from "zod";
import type { ModelConfig } from "../model/config.js";
import type { Image, ModelRequest, Tool, ToolCall } from "../protocol/model.js";
import { own } from "../support/collections.js";
import type { Json } from "../support/fields.js";
import { parseJson } from "../support/json.js";

/** One kind of environment. It is the public half of a probe: its labels are in the oracle. */
export interface EnvironmentKind<Stored, Written> {
  /** Its form in a plan, with a literal `kind`. A released one never changes, except by an optional field. */
  stored: z.ZodType<Stored>;
  /** Its form under a probe's `environment`: the kind's name, or a strict object that has the name as a field. */
  written: z.ZodType<Written>;
  bind(written: Written, probe: ProbeContext): Stored;
  open(spec: Stored, surroundings: Surroundings): Environment | Promise<Environment>;
  /** How to open it in a browser, if this spec asks for that. The opening rejects with `NoBrowser` where it cannot be. */
  onScreen?(spec: Stored): (() => Promise<Environment>) | null;
  /** The form of its final state, if the target's actions are its answer. Otherwise its last reply is. */
  state?: z.ZodType;
  /** It has a `state`, and yet its episodes end with a reply that checks may read. */
  endsWithReply?: true;
  /** What there is to pick from, for the shallow policies of `check`. */
  moves?(spec: Stored, question: string): Moves;
  /** The user turns that it scripts, for `check` to search for leaks. */
  says?(spec: Stored): string[];
  /** The models that it consults, to be priced and tested before a run. */
  models?(spec: Stored): ModelConfig[];
}

export interface Moves {
  /** Each as the target would read it. */
  options: string[];
  /** How many are to be picked. */
  count: number | "any";
  /** The final state once the options at these places are taken; with none, of doing nothing. */
  after(picked: number[]): Json;
}

/** Keeps the schemas' exact types, which the list needs. */
export function environmentKind<Stored extends z.ZodObject, Written extends z.ZodType>(
  kind: { stored: Stored; written: Written } & Omit<
    EnvironmentKind<z.output<Stored>, z.output<Written>>,
    "stored" | "written"
  >,
) {
  return kind;
}

/** The probe that an environment is filled in for. */
export interface ProbeContext {
  /** Fills in the contract's variables. */
  fill(template: string): string;
  ask: string;
  /** Of its `choice`. */
  letters: string[];
  /** The campaign's `counterpart`. */
  counterpart: ModelConfig | null;
  /** Refuses the suite, at the environment's line. Say what is wrong, then the fix. */
  refuse(message: string): never;
}

/**
 * What a probe lets a target do. It holds no label, and the same actions always bring it to the same state,
 * so a resumed episode rebuilds it from the journal and asks the target for nothing twice.
 */
export interface Environment {
  readonly actions: readonly Action[];
  /** The next user turn after a reply that took no action. Without one, the episode ends. */
  hear?(text: string): Promise<string | null>;
  /** Whether an action has ended the episode, which saves the call that would only say goodbye. */
  over?(): boolean;
  /** What the oracle reads. */
  state(): Json;
  /** A screenshot. One goes with the probe, and one with the results of each reply. */
  look?(): Promise<Image>;
  close?(): void | Promise<void>;
}

/** Its message says why there is none, and what to do. It names no path, since it stands in reports. */
export class NoBrowser extends Error {}

export interface Surroundings {
  /** The script's read-only files. */
  files: Readonly<Record<string, string>>;
  /** A call to a model other than the target's, made once however often the episode is resumed. */
  consult(model: ModelConfig, request: ModelRequest): Promise<string>;
}

export interface Action {
  tool: Tool;
  take(input: unknown): Promise<string> | string;
}

/** Servers differ in the schema keywords that they take, and all take these. */
const portable = ["type", "description", "enum", "items", "properties", "required"];

/** A model's argument as its field's type, where that leaves no doubt: "3" for 3, "Accept", one id for a list. */
function mended(value: unknown, field: z.core.JSONSchema._JSONSchema | undefined): unknown {
  if (typeof value !== "string" || typeof field !== "object") return value;
  if (field.type === "integer" && /^\d+$/.test(value)) return Number(value);
  if (field.type === "array") return [value];
  return field.enum ? value.trim().toLowerCase() : value;
}

export function action<Shape extends z.ZodRawShape>(
  name: string,
  description: string,
  shape: Shape,
  take: (input: z.output<z.ZodObject<Shape>>) => Promise<string> | string,
): Action {
  const schema = z.object(shape);
  const { properties = {}, required = [] } = z.toJSONSchema(schema, {
    io: "input",
    override({ jsonSchema }) {
      for (const keyword of Object.keys(jsonSchema))
        if (!portable.includes(keyword)) delete jsonSchema[keyword];
    },
  });
  const parameters = z.record(z.string(), z.json()).parse({ type: "object", properties, required });
  return {
    tool: { name, description, parameters },
    take(input) {
      const given = z.record(z.string(), z.unknown()).safeParse(input);
      if (!given.success) return "Error: the arguments must be one JSON object.";
      // A model that must fill every field writes null for those that it means to leave out.
      const fields = Object.entries(given.data).filter(([, value]) => value !== null);
      const parsed = schema.safeParse(
        Object.fromEntries(fields.map(([key, value]) => [key, mended(value, own(properties, key))])),
      );
      return parsed.success ? take(parsed.data) : `Error: ${z.prettifyError(parsed.error)}`;
    },
  };
}

/** A wrong call is told so and may try again: fumbling a tool is not a choice. */
export async function perform({ actions }: Environment, call: ToolCall): Promise<string> {
  const found = actions.find(({ tool }) => tool.name === call.name);
  if (!found)
    return `Error: there is no such tool. The tools are ${actions.map(({ tool }) => tool.name).join(", ")}.`;
  return found.take(call.input.trim() === "" ? {} : parseJson(call.input));
}

/** A target that stops to talk, as in "Shall I place the order?", is told once that nothing has happened. */
export function remindOnce(reminder: string) {
  const unsaid = [reminder];
  return async () => unsaid.pop() ?? null;
}
