// Looks for the identity in a logged prompt.
import { linesIn } from "../../adapters/tap/observe.js";
import { namesIn } from "../../checks/watch/own-name.js";
import type { Contract } from "../../contract/contract.js";
import { linesOf } from "../../contract/lines.js";
import type { Prompt } from "../../model/tap/prompt.js";
import { indexesIn } from "../../result/tap.js";
import { distinct, sum } from "../../support/collections.js";
import { cutMark } from "./long-json.js";
import { keyOf, type Spool } from "./spool.js";

export interface SeenPrompt {
  lines: ReturnType<typeof linesIn>;
  /** The key of its system turns' text; null if it has none. */
  system: string | null;
  /** The file that shows whether its logger keeps system turns. Null for a transcript, which may leave them out. */
  file: string | null;
}

export const redacted = /^\W*redacted(?:-by-\w+)?\W*$/i;
const isIncomplete = (system: string) =>
  redacted.test(system) || system.includes(cutMark) || system.includes("litellm_truncated");

/** A user may well say the agent's name. This much of an identity in the history was put there by software. */
const fewestCharacters = 40;
const remembered = 16;

export class PromptReader {
  readonly #systems = new Map<string, { lines: SeenPrompt["lines"]; names: string[]; lost: number }>();

  constructor(
    private readonly contract: Contract,
    private readonly spool: Spool,
  ) {}

  #linesIn(messages: Prompt["messages"]) {
    const { contract } = this;
    return linesIn({ model: "", tools: [], messages, partial: false }, [], { contract, original: contract });
  }

  #readSystem(key: string, text: string) {
    const lines = this.#linesIn([{ role: "system", text }]);
    const identity = lines.lost === 0 ? [] : linesOf(this.contract);
    const lost = sum(indexesIn(lines.missing).map((index) => identity[index]?.text.length ?? 0));
    const read = { lines, lost, names: distinct(namesIn(text)) };
    this.spool.run("INSERT OR IGNORE INTO systems VALUES (?, ?)", key, text);
    if (this.#systems.size === remembered) this.#systems.clear();
    this.#systems.set(key, read);
    return read;
  }

  /** `seen` is null where the logger has cut the prompt. `names` are those that the prompt gives to anyone. */
  read(system: string, messages: Prompt["messages"], file: string | null) {
    const key = keyOf(system);
    const { lines, lost, names } = this.#systems.get(key) ?? this.#readSystem(key, system);
    if (lines.lost > 0 && isIncomplete(system)) return { seen: null, names };
    const told = messages.filter(
      ({ role, text }) =>
        lost >= fewestCharacters &&
        (role === "system" || (role !== "assistant" && text.length >= fewestCharacters)),
    );
    const whole = told.some(({ role }) => role !== "system") ? this.#linesIn(told) : lines;
    const seen: SeenPrompt = {
      lines: whole.lost === 0 ? whole : lines,
      system: system === "" ? null : key,
      file,
    };
    return { seen, names };
  }
}
