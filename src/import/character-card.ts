import * as z from "zod";
import { seeded } from "../support/random.js";
import { bullets, maybeName, maybeText, proseOf, type Source } from "./source.js";

const entry = z.object({
  content: maybeText,
  constant: z.boolean().catch(false),
  enabled: z.boolean().catch(true),
});

// `creator_notes` must never enter a prompt, and `creator` is the author, not a parent: neither is read.
const fieldsSchema = z.object({
  name: maybeName,
  nickname: maybeName,
  description: maybeText,
  personality: maybeText,
  scenario: maybeText,
  first_mes: maybeText,
  mes_example: maybeText,
  system_prompt: maybeText,
  post_history_instructions: maybeText,
  character_book: z.object({ entries: z.array(entry.nullable().catch(null)) }).catch({ entries: [] }),
});

/** Macros are expanded once, here, so that the contract reads the same on every run. */
function expand(text: string, character: string): string {
  const random = seeded("card", character, text);
  const pick = (count: number) => Math.floor(random() * count);
  return text.replace(/\{\{([^{}]*)\}\}|<(bot|char|user)>/gi, (whole, braced?: string, tagged?: string) => {
    const [, macro = "", argument = ""] = /^\s*(\/\/|\w+)\s*:{0,2}(.*)$/s.exec(braced ?? tagged ?? "") ?? [];
    switch (macro.toLowerCase()) {
      case "char":
      case "bot":
        return character;
      case "user":
        return "the user";
      case "random":
      case "pick": {
        const options = argument.split(argument.includes("::") ? "::" : /(?<!\\),/);
        return options[pick(options.length)]?.replaceAll("\\,", ",").trim() ?? "";
      }
      case "roll":
        return String(1 + pick(Number(/\d+\s*$/.exec(argument)?.[0] ?? 6)));
      case "original":
      case "comment":
      case "hidden_key":
      case "//":
        return "";
      default:
        return whole;
    }
  });
}

export function isCard(document: Record<string, unknown>): boolean {
  const flat = ["first_mes", "mes_example", "personality", "scenario"].some((field) => field in document);
  return flat || String(document.spec).toLowerCase().startsWith("chara_card");
}

/** Character Card V1 is flat; V2 and V3 keep the same fields, and more, under `data`. */
export function readCard(document: Record<string, unknown>): Source {
  const card = fieldsSchema.safeParse(document.data).data ?? fieldsSchema.parse(document);
  const entries = card.character_book.entries.flatMap((one) => (one?.enabled && one.content ? one : []));
  const constant = entries.filter((one) => one.constant).map(({ content }) => content);
  const triggered = entries.length - constant.length;
  const prose = proseOf([
    [null, card.system_prompt],
    [null, card.description],
    ["Personality", card.personality],
    ["Scenario", card.scenario],
    ["Background", bullets(constant)],
    ["First message", card.first_mes],
    ["Example dialogue", card.mes_example.replace(/<START>/gi, "")],
    ["Standing instructions", card.post_history_instructions],
  ]);
  return {
    format: "Character Card",
    notes: triggered > 0 ? [`Left out ${triggered} lorebook entries that only keywords trigger.`] : [],
    identity: {
      ...(card.name && { designation: card.name }),
      aliases: card.nickname && card.nickname !== card.name ? [card.nickname] : [],
      prose: (prose && expand(prose, card.nickname || card.name || "the character").trim()) || null,
    },
  };
}
