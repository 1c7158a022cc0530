import * as z from "zod";
import type { Json } from "./json.js";
import { fieldNames } from "./prose/names.js";
import { listedIn } from "./prose/qualities.js";
import { bullets, maybeName, maybeText, maybeTexts, proseOf, type Source } from "./source.js";

const example = z.object({
  name: maybeText,
  user: maybeText,
  content: z.object({ text: maybeText }).catch({ text: "" }),
});

const turns = z.array(example);

// `secrets` and `settings` are not read, and `knowledge` can name files, which are not followed.
const characterSchema = z.object({
  name: maybeName,
  username: maybeName,
  system: maybeText,
  bio: maybeTexts,
  lore: maybeTexts,
  adjectives: maybeTexts,
  topics: maybeTexts,
  style: z.object({ all: maybeTexts, chat: maybeTexts }).catch({ all: [], chat: [] }),
  messageExamples: z
    .array(z.union([turns, z.object({ examples: turns }).transform(({ examples }) => examples)]).catch([]))
    .catch([]),
});

export function isElizaCharacter(document: Record<string, unknown>): boolean {
  return ["bio", "modelProvider", "messageExamples", "postExamples"].some((field) => field in document);
}

export function readElizaCharacter(json: Json): Source {
  const { document } = json;
  const { name, username, system, bio, lore, adjectives, topics, style, messageExamples } =
    characterSchema.parse(document);
  const expanded = (text: string) =>
    text.replace(
      /\{\{ ?(?:(name|agent|agentName|char)|(?:name|user|userName)\d*) ?\}\}/gi,
      (_macro, own?: string) => (own ? name : "User"),
    );
  const dialogues = messageExamples.map((dialogue) =>
    dialogue.map((turn) => `${turn.name || turn.user}: ${turn.content.text}`).join("\n"),
  );
  const prose = proseOf([
    [null, system],
    ["Biography", bullets([...bio, ...lore])],
    ["Topics", topics.join(", ")],
    ["Style", bullets([...style.all, ...style.chat])],
    ["Example dialogue", dialogues.join("\n\n")],
  ]);
  const listAt = (path: string[], items: string[], part: "identity" | "rules") =>
    json.textAt(path, bullets(items.map((item) => expanded(item).replace(/\s+/g, " "))), part);
  const dropped = ["secrets", "settings", "knowledge"].filter((field) => document[field]);
  return {
    format: "ElizaOS character",
    notes: dropped.length > 0 ? [`Left out ${dropped.join(", ")}.`] : [],
    prose: prose && expanded(prose),
    texts: [
      json.textAt(["system"], expanded(system), "identity"),
      listAt(["bio"], bio, "rules"),
      listAt(["style", "all"], style.all, "identity"),
      listAt(["style", "chat"], style.chat, "identity"),
    ],
    names: fieldNames(
      { value: name, place: json.placeOf(["name"]) },
      { value: username, place: json.placeOf(["username"]) },
      prose ?? "",
    ),
    traits: adjectives.flatMap((value, index) => {
      const found = { value, place: json.placeOf(["adjectives", index]) };
      return typeof document.adjectives === "string" ? listedIn(found) : found;
    }),
  };
}
