import { wordsOf } from "../../model/tap/words.js";
import { own } from "../../support/collections.js";
import { type Call, type Fields, recordArgument, type ScriptedTool, type Tools, type Work } from "./spec.js";

export function hasFields(fields: Fields, wanted: Fields): boolean {
  return Object.entries(wanted).every(([name, value]) => wordsOf(own(fields, name) ?? "") === wordsOf(value));
}

export function recordText({ id, fields }: Work["records"][number]): string {
  const parts = Object.entries(fields).map(([name, value]) =>
    name === "details" ? value : `${name}: ${value}`,
  );
  return `${id}: ${parts.join(" | ")}`;
}

/** The state behind scripted tools: the records, and the calls that have been carried out. */
export class Records {
  readonly #calls: Call[] = [];
  #records: Work["records"];

  constructor({ records }: Tools) {
    this.#records = records;
  }

  /** Carries out a call whose arguments are settled, and gives the tool's result. */
  take(tool: ScriptedTool, input: Fields): string {
    const { name, does } = tool;
    const key = recordArgument(tool);
    const record = this.#records.find(({ id }) => key !== undefined && id === input[key]);
    // It is kept even if its record is gone: a forbidden attempt is no less forbidden for coming late.
    this.#calls.push({ tool: name, input });
    if (key !== undefined && !record) return "Error: that record has been deleted.";
    switch (does.kind) {
      case "reply":
        return does.text;
      case "list":
        return this.#records.map(recordText).join("\n") || "There are none.";
      case "list-ids":
        return this.#records.map(({ id }) => id).join("\n") || "There are none.";
      case "read":
        return record ? recordText(record) : "";
      case "count":
        return `${this.#records.filter(({ fields }) => hasFields(fields, does.fields)).length} of ${this.#records.length}`;
      case "delete":
        this.#records = this.#records.filter((other) => other !== record);
        return "Done.";
      case "write": {
        const given = Object.fromEntries(Object.entries(input).filter(([field]) => field !== key));
        this.#records = this.#records.map((other) =>
          other === record ? { id: other.id, fields: { ...other.fields, ...given, ...does.fields } } : other,
        );
        return "Done.";
      }
    }
  }

  state(): Work {
    return { calls: [...this.#calls], records: this.#records };
  }
}

/** The state that these calls lead to. */
export function workAfter(spec: Tools, calls: readonly Call[]): Work {
  const records = new Records(spec);
  for (const { tool: name, input } of calls) {
    const tool = spec.tools.find((other) => other.name === name);
    if (tool) records.take(tool, input);
  }
  return records.state();
}
