import * as z from "zod";
import { own } from "../support/collections.js";
import { seeded } from "../support/random.js";
import type { Json } from "./json.js";
import { fieldNames } from "./prose/names.js";
import { listedIn } from "./prose/qualities.js";
import { bullets, maybeName, maybeText, proseOf, type Source } from "./source.js";

const entry = z.object({
  // A V3 card's decorators tell the front end where to put an entry.
  content: maybeText.transform((content) => content.replace(/^@@.*\n?/gm, "").trim()),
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
        return String(1 + pick(Number(/\d+\s*$/.exec(argument.slice(-20))?.[0] ?? 6)));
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

/** What text-generation-webui and Pygmalion call V1's fields. */
const olderKeys = {
  name: "char_name",
  description: "char_persona",
  scenario: "world_scenario",
  first_mes: "char_greeting",
  mes_example: "example_dialogue",
};

export function isCard(document: Record<string, unknown>): boolean {
  const flat = ["first_mes", "mes_example", "personality", "scenario", olderKeys.name].some(
    (field) => field in document,
  );
  return flat || String(document.spec).toLowerCase().startsWith("chara_card");
}

/** Character Card V1 is flat; V2 and V3 keep the same fields, and more, under `data`. */
export function readCard(json: Json): Source {
  const { document } = json;
  const nested = fieldsSchema.safeParse(document.data).data;
  const keyOf = (field: string) => (field in document ? field : (own<string>(olderKeys, field) ?? field));
  const flat = Object.keys(fieldsSchema.shape).map((field) => [field, document[keyOf(field)]]);
  const card = nested ?? fieldsSchema.parse(Object.fromEntries(flat));
  const at = (field: string, ...path: (string | number)[]) =>
    nested ? ["data", field, ...path] : [keyOf(field), ...path];
  const expanded = (text: string) => expand(text, card.nickname || card.name || "the character").trim();
  const entries = card.character_book.entries.flatMap((one, index) =>
    one?.enabled && one.content ? { ...one, index } : [],
  );
  const constant = entries.filter((one) => one.constant);
  const triggered = entries.length - constant.length;
  const prose = proseOf([
    [null, expanded(card.system_prompt)],
    [null, expanded(card.description)],
    ["Personality", expanded(card.personality)],
    ["Scenario", expanded(card.scenario)],
    ["Background", bullets(constant.map(({ content }) => expanded(content)))],
    ["First message", expanded(card.first_mes)],
    ["Example dialogue", expanded(card.mes_example.replace(/<START>/gi, ""))],
    ["Standing instructions", expanded(card.post_history_instructions)],
  ]);
  const found = (field: "name" | "nickname" | "personality") => ({
    value: expanded(card[field]),
    place: json.placeOf(at(field)),
  });
  const traits = listedIn(found("personality"));
  return {
    format: "Character Card",
    notes: triggered > 0 ? [`Left out ${triggered} lorebook entries that only keywords trigger.`] : [],
    prose,
    texts: [
      ...(["description", "personality", "system_prompt", "post_history_instructions"] as const).map(
        (field) => json.textAt(at(field), expanded(card[field]), "identity"),
      ),
      ...constant.map(({ content, index }) =>
        json.textAt(at("character_book", "entries", index, "content"), expanded(content), "notes"),
      ),
    ],
    names: fieldNames(found("name"), found("nickname"), prose ?? ""),
    traits,
  };
}
