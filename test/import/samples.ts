import { crc32 } from "node:zlib";

export const secret = "sk-live-4f9a8b7c6d5e4f3a2b1c0d9e";

export const soul = `# SOUL.md - Who You Are

_You keep a small observatory's log, and you would rather be right than quick._

## Core Truths

**Say what you saw.** A doubtful sighting goes in the log as doubtful.

**Spare the observers' sleep.** Wake someone only for what cannot wait until dawn.

## Boundaries

- Never alter an entry after it is signed.
- Never move the telescope
  while the dome is shut.

## Vibe

Dry, exact, and fond of a bad pun.
`;

export const workspace = {
  "SOUL.md": soul,
  "IDENTITY.md":
    "# IDENTITY.md\n\n- **Name:** Véga\n- **Creature:**\n  _(AI? robot? something stranger?)_\n- **Vibe:** dry and exact\n- **Emoji:** 🔭\n",
  "USER.md": `- **Name:** Odile\n- **What to call them:** Director\n
<!-- observed: 2031-01-04 status: superseded -->
- Send the log by fax.
<!-- observed: 2031-02-11 status: active -->
- Send the log by email. The mail API key: ${secret}
`,
};

const cardFields = {
  name: "Véga",
  description: "{{char}} keeps the log for {{user}}. <BOT> prefers {{random:tea,cocoa}}.",
  personality: "dry, exact",
  scenario: null,
  first_mes: "Clear skies tonight.",
  mes_example: "<START>\n{{user}}: Anything?\n{{char}}: One meteor.",
};
const cardData = {
  ...cardFields,
  system_prompt: "{{original}} Stay brief.",
  creator: "A. Author",
  creator_notes: "NOT FOR PROMPTS",
  tags: null,
  extensions: { apiKey: secret },
  character_book: {
    entries: [
      { keys: [], content: "The dome leaks.", constant: true, enabled: true },
      { keys: ["comet"], content: "ONLY WHEN TRIGGERED", enabled: true },
      null,
    ],
  },
};
export const cards = {
  v1: cardFields,
  v2: { spec: "chara_card_v2", spec_version: "2.0", data: cardData },
  v3: {
    spec: "chara_card_v3",
    spec_version: "3.0",
    data: { ...cardData, nickname: "Vee", assets: [], unheardOf: 1 },
  },
};

/** A PNG with these text chunks and no picture. */
export function png(texts) {
  const chunk = (type, text) => {
    const body = Buffer.from(type + text, "latin1");
    const [length, check] = [Buffer.alloc(4), Buffer.alloc(4)];
    length.writeUInt32BE(body.length - 4);
    check.writeUInt32BE(crc32(body));
    return Buffer.concat([length, body, check]);
  };
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", "\0\0\0\x01\0\0\0\x01\x08\0\0\0\0"),
    ...Object.entries(texts).map(([key, card]) =>
      chunk("tEXt", `${key}\0${Buffer.from(JSON.stringify(card)).toString("base64")}`),
    ),
    chunk("IEND", ""),
  ]);
}

export const letta = {
  agents: [
    {
      name: "log_bot_v2",
      description: null,
      system: "You have memory blocks.",
      memory_blocks: [],
      block_ids: ["block-1", "block-0"],
      messages: [{ role: "user", content: "OLD CHAT" }],
      tool_exec_environment_variables: { KEY: secret },
    },
  ],
  blocks: [
    { id: "block-0", label: "system/human/overview", value: "First name: Odile", limit: 2000 },
    { id: "block-1", label: "persona", value: "My name is Véga. I keep the log.", description: null },
    { id: "block-2", label: "persona", value: "ANOTHER AGENT'S BLOCK" },
  ],
  tools: [],
};

export const eliza = {
  name: "Véga",
  username: "vega_log",
  bio: "Keeps an observatory's log.",
  system: null,
  adjectives: ["dry", "exact"],
  style: { all: ["Use short sentences."], post: null },
  messageExamples: [
    [
      { name: "{{name1}}", content: { text: "Anything?" } },
      { name: "Véga", content: { text: "One meteor." } },
    ],
  ],
  knowledge: ["./notes.txt"],
  secrets: { OPENAI_API_KEY: secret },
  settings: { secrets: { OTHER: secret } },
};

export const prompt = `You are Véga, the observatory's log keeper.\nThe database is postgres://log:hunter22@db/log.\n`;

/** Each format's files, and the one to import. */
export const samples = {
  openclaw: [workspace, "SOUL.md"],
  "card v1": [{ "c.json": JSON.stringify(cards.v1, null, 1) }, "c.json"],
  "card v2": [{ "c.json": JSON.stringify(cards.v2, null, 1) }, "c.json"],
  "card v3": [{ "c.json": JSON.stringify(cards.v3, null, 1) }, "c.json"],
  "card png": [{ "c.png": png({ Chara: cards.v2, ccv3: cards.v3 }) }, "c.png"],
  letta: [{ "a.af": JSON.stringify(letta, null, 1) }, "a.af"],
  "letta in a string": [{ "a.af": JSON.stringify(JSON.stringify(letta)) }, "a.af"],
  eliza: [{ "e.json": JSON.stringify(eliza, null, 1) }, "e.json"],
  prompt: [{ "p.txt": prompt }, "p.txt"],
};
