// Turns a step's requests into its record.
import * as z from "zod";
import type { Contract } from "../../contract/contract.js";
import { type IdentityLine, linesOf } from "../../contract/lines.js";
import { type Presence, searching } from "../../model/tap/presence.js";
import type { Prompt } from "../../model/tap/prompt.js";
import type { Exchange } from "../../model/tap/tap.js";
import { wordsOf } from "../../model/tap/words.js";
import type { Ranges, TurnRecord } from "../../result/tap.js";

/** What a conversation's last request held of its earlier turns. */
export const heldSchema = z.object({
  /** Their places in the conversation. */
  turns: z.array(z.int()),
  messages: z.int(),
  /** How many had gone since the request before. */
  dropped: z.int(),
});
export type Held = z.output<typeof heldSchema>;

export function heldIn({ messages }: Prompt, conversation: readonly string[], before: Held | null): Held {
  const words = messages.map(({ text }) => wordsOf(text)).join("");
  const turns = conversation.flatMap((text, index) => (words.includes(wordsOf(text)) ? index : []));
  return {
    turns,
    messages: messages.filter(({ role }) => role === "user" || role === "assistant").length,
    dropped: before?.turns.filter((index) => !turns.includes(index)).length ?? 0,
  };
}

/** A window that slides drops a turn and its reply every time, and a summary may quote every turn that it replaces. */
export function isShortened(now: Held, before: Held): boolean {
  return now.dropped > (before.dropped === 0 ? 0 : 2) || (now.messages < before.messages && now.messages > 0);
}

function rangesOf(places: Presence[], wanted: Presence): Ranges {
  const ranges: Ranges = [];
  let open: Ranges[number] | null = null;
  for (const [index, place] of places.entries()) {
    if (place !== wanted) open = place === null ? open : null;
    else if (open) open[1] = index;
    else {
      open = [index, index];
      ranges.push(open);
    }
  }
  return ranges;
}

/** It is there for the agent's software, which may well strip it. */
function withoutFrontMatter(lines: IdentityLine[]): string[] {
  const texts = lines.map(({ text }) => text.replace(/[\r\n]/g, " "));
  for (const [index, { text, place }] of lines.entries()) {
    const opens =
      "line" in place && place.line === 1 && text === "---" && /^[\w-]+:/.test(texts[index + 1] ?? "");
    if (opens) texts.fill("", index, Math.max(index, texts.indexOf("---", index + 1)));
  }
  return texts;
}

/** Which lines of the version in force are in a request, and where. */
export function linesIn(
  exchange: Prompt & Pick<Exchange, "partial">,
  said: readonly string[],
  { contract, original }: { contract: Contract; original: Contract },
): Omit<TurnRecord, "shortened" | "relayed"> {
  const { designation, lineage, relationships, mission } = contract;
  const lines = withoutFrontMatter(linesOf(contract, original));
  const find = searching(exchange, said, lines);
  const places = find(lines, designation, contract.prose !== null);
  const components = {
    designation,
    parent: lineage.at(-1),
    address: relationships.find(({ address }) => address)?.address,
    mission,
  };
  return {
    model: exchange.model,
    version: contract.version,
    sought: places.filter((place) => place !== null).length,
    lost: places.filter((place) => place === "nowhere").length,
    missing: rangesOf(places, "nowhere"),
    history: rangesOf(places, "history"),
    components: Object.entries(components).flatMap(([name, text]) =>
      text && find([text], designation, false)[0] !== "nowhere" ? name : [],
    ),
    partial: exchange.partial,
  };
}
