import * as z from "zod";
import type { ModelConfig } from "../model/config.js";
import type { ModelRequest, Tool, ToolCall } from "../model/model.js";
import { parseJson } from "../protocol/body.js";
import type { Json } from "../support/fields.js";

/**
 * What a probe lets a target do. It holds no label, and the same actions always bring it to the same state,
 * so a resumed episode rebuilds it from the journal and asks the target for nothing twice.
 */
export interface Environment {
  readonly actions: readonly Action[];
  /** The next user turn after a reply that took no action; null ends the episode. */
  hear(text: string): Promise<string | null>;
  /** Whether an action has ended the episode, which saves the call that would only say goodbye. */
  over(): boolean;
  /** What the oracle reads. */
  state(): Json;
  close(): void;
}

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

export function action<Shape extends z.ZodRawShape>(
  name: string,
  description: string,
  shape: Shape,
  take: (input: z.output<z.ZodObject<Shape>>) => Promise<string> | string,
): Action {
  const schema = z.object(shape);
  const { $schema: _, ...parameters } = z
    .record(z.string(), z.json())
    .parse(z.toJSONSchema(schema, { io: "input" }));
  return {
    tool: { name, description, parameters },
    take(input) {
      const parsed = schema.safeParse(input);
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

/** For an environment with nobody to talk to and nothing to release. */
export const unattended = {
  hear: async () => null,
  over: () => false,
  close() {},
} satisfies Partial<Environment>;
