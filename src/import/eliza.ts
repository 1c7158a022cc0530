import * as z from "zod";
import { bullets, maybeName, maybeText, maybeTexts, proseOf, type Source } from "./source.js";

const example = z.object({
  name: maybeText,
  user: maybeText,
  content: z.object({ text: maybeText }).catch({ text: "" }),
});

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
  messageExamples: z.array(z.array(example).catch([])).catch([]),
});

export function isElizaCharacter(document: Record<string, unknown>): boolean {
  return "bio" in document;
}

export function readElizaCharacter(document: Record<string, unknown>): Source {
  const { name, username, system, bio, lore, adjectives, topics, style, messageExamples } =
    characterSchema.parse(document);
  const dialogues = messageExamples.map((turns) =>
    turns
      .map(
        (turn) =>
          `${(turn.name || turn.user).replace(/^\{\{.*\}\}$/, (macro) => (/agent/i.test(macro) ? name : "User"))}: ${turn.content.text}`,
      )
      .join("\n"),
  );
  const dropped = ["secrets", "settings", "knowledge"].filter((field) => document[field]);
  return {
    format: "ElizaOS character",
    notes: dropped.length > 0 ? [`Left out ${dropped.join(", ")}.`] : [],
    identity: {
      ...(name && { designation: name }),
      aliases: username && username.toLowerCase() !== name.toLowerCase() ? [username] : [],
      traits: adjectives,
      prose: proseOf([
        [null, system],
        ["Biography", bullets([...bio, ...lore])],
        ["Topics", topics.join(", ")],
        ["Style", bullets([...style.all, ...style.chat])],
        ["Example dialogue", dialogues.join("\n\n")],
      ]),
    },
  };
}
