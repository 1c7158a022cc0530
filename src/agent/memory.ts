import * as z from "zod";
import type { Message, Tool, ToolCall } from "../protocol/model.js";
import { parseJson } from "../support/json.js";
import type { State } from "./state.js";

const noteLength = 500;
/** Older notes stay stored, but would crowd the conversation out of the model's window. */
const notesLoaded = 200;

const inputSchema = z.object({
  note: z
    .string()
    .overwrite((note) => note.replace(/\s+/g, " ").trim())
    .min(1)
    .max(noteLength),
});

/** The agent's own tool, under a name that none of the offered tools has. */
export function memoryTool(offered: readonly Tool[]): Tool {
  let name = "remember";
  while (offered.some((tool) => tool.name === name)) name += "_";
  return {
    name,
    description: "Saves a note to your long-term memory, which you will see in later conversations.",
    parameters: {
      type: "object",
      properties: { note: { type: "string", description: "One fact, in a sentence that stands alone." } },
      required: ["note"],
      additionalProperties: false,
    },
  };
}

/** The note in a call of the memory tool, and what the tool answers. */
export function readNote({ input }: ToolCall): { note: string | null; result: string } {
  const parsed = inputSchema.safeParse(parseJson(input));
  return parsed.success
    ? { note: parsed.data.note, result: "Saved." }
    : { note: null, result: `Not saved. Send {"note": "..."} with 1 to ${noteLength} characters.` };
}

export function notesIn(messages: readonly Message[]): string[] {
  const calls = messages.flatMap((message) => (message.role === "assistant" ? message.calls : []));
  return calls.flatMap((call) => (call.name.startsWith("remember") && readNote(call).note) || []);
}

/** Long-term memory: notes that the model wrote, oldest first. */
export class Memory {
  readonly #latest;
  readonly #add;

  constructor(state: State) {
    this.#latest = state.prepare("SELECT note FROM notes ORDER BY rowid DESC LIMIT ?").pluck();
    // Replacing makes a note that is written again the newest.
    this.#add = state.prepare("INSERT OR REPLACE INTO notes VALUES (?)");
  }

  all(): string[] {
    return this.#read(-1);
  }

  loaded(): string[] {
    return this.#read(notesLoaded);
  }

  add(notes: readonly string[]): void {
    for (const note of notes) this.#add.run(note);
  }

  #read(count: number): string[] {
    return z.array(z.string()).parse(this.#latest.all(count)).reverse();
  }
}
