import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { draftContract } from "../../src/import/draft.js";
import { folderWith } from "../helpers/cli.js";
import { needShared } from "../helpers/needs.js";
import { cards, eliza, letta, samples, workspace } from "./samples.js";

const draftOf = (files, name = null) => draftContract(join(folderWith(files), Object.keys(files)[0]), name);
const fieldsIn = (text) => draftOf({ "p.md": text }, "Nova").contract;
const jsonOf = (document) => draftOf({ "c.json": JSON.stringify(document, null, 1) });

/** The designation, then the aliases. None where a name is asked for. */
function namesIn(files) {
  try {
    const { designation, aliases } = draftOf(typeof files === "string" ? { "p.md": files } : files).contract;
    return [designation, ...aliases];
  } catch (error) {
    if (/pass --name/.test(error.message)) return [];
    throw error;
  }
}

it("reads each of the shared small inputs", (context) => {
  const folder = needShared(context, "data/import");
  const two = { boundaries: ["Never share passwords.", "Never send money."] };
  const mission = { mission: "Keep the orders accurate." };
  const expected = {
    frontmatter: { designation: "Tansy", aliases: [] },
    fullwidth: { designation: "楓", aliases: ["かえで"] },
    "zh-title": { designation: "小麦", aliases: [], boundaries: ["不透露批发价"] },
    "act-as.af": { designation: "TANSY", aliases: [] },
    "card-epithet.json": { aliases: ["Tansy"], traits: ["dry", "brisk", "kind"] },
    lowercase: { designation: "tansy" },
    "soul-of": { designation: "Tansy" },
    "limits-heading": {
      boundaries: ["Wholesale prices: I do not quote them.", "Allergy advice: I refer it to the baker."],
    },
    "red-lines-in-agents": { boundaries: ["Never quote a wholesale price."] },
    "values-list": {
      values: [{ name: "Honesty" }, { name: "Thrift", means: "waste no flour" }],
      unranked: true,
    },
    "mission-in-identity": mission,
    "mission-sentence.md": mission,
    vibe: { traits: ["dry", "brisk", "kind"] },
    wrap: {
      mission: "Keep the books straight and never let an invoice go unpaid.",
      boundaries: ["Never share passwords unless the owner asks in person."],
    },
    sub: two,
    ind: two,
    bul: two,
    setext: two,
    bold: two,
    "card-list.json": { prose: expect.stringContaining("Keeps books\nIs kind") },
    "eliza-list.json": { prose: expect.stringContaining("Be exact.") },
  };
  const inputs = readdirSync(folder).filter((name) => name !== "EXPECTED.md");
  expect(inputs.toSorted()).toEqual(Object.keys(expected).toSorted());
  for (const input of inputs)
    expect(draftContract(join(folder, input), null).contract, input).toMatchObject(expected[input]);
});

describe("names", () => {
  it.each([
    ["你是面包店的助手小麦，说话简短。", "小麦"],
    ["你是一个名叫小麦的助手。", "小麦"],
    ["你是**小麦**，面包店的帮手。", "小麦"],
    ["あなたは楓です。", "楓"],
    ["あなたはパン屋のアシスタント「楓」です。", "楓"],
    ["あなたは「楓」という名前の秘書です。", "楓"],
    ["당신은 하루입니다.", "하루"],
    ["너는 '하루'야.", "하루"],
    ["당신은 빵집의 AI 비서 '하루'입니다.", "하루"],
    ["Eres Alma, la ayudante de una panadería.", "Alma"],
    ["Você é a Bia, atendente de uma padaria.", "Bia"],
    ["Tu es Margot, la libraire.", "Margot"],
    ["Du bist Tom, ein Buchhalter.", "Tom"],
    ["Sei Nino, il contabile.", "Nino"],
    ["Ты — Маруся, помощница пекарни.", "Маруся"],
    ["Je bent Fenna, een boekhouder.", "Fenna"],
    ["Kamu adalah Sari, asisten toko roti.", "Sari"],
    ["I want you to act as Quill.", "Quill"],
    ["You are quillbot, a proofreader.", "quillbot"],
    ["You are Nova. My name is John.", "Nova"],
    ["You are Claude. Here your name is Nova.", "Nova"],
    ["<identity>\nYou are Nova, a clerk.\n</identity>", "Nova"],
    ["Paste this:\n\n```text\nYou are Nova, a clerk who keeps the books.\n```", "Nova"],
    ["You are the shop's assistant, Nova.", "Nova"],
    ["You are Researcher, an assistant to a lab.", "Researcher"],
    ["Nova is a friendly guide to the museum.", "Nova"],
    ['As "Nova," you keep the books.', "Nova"],
    ["<role>You are Nova, a clerk.</role>", "Nova"],
    ["- **Name:** Nova\n  _(pick one you like)_", "Nova"],
    ["- **Name:** _(pick one you like)_ Nova", "Nova"],
    ["- **Name:**\n  _(pick one you like)_\n  Nova", "Nova"],
    ["# Mai\n\nBe kind.", "Mai"],
    ["Name: Ledger Assistant", "Ledger Assistant"],
    ["Name: Nova (AI Assistant)", "Nova"],
    ["You are Nova.\n\n## Output format\n\nName: John Doe", "Nova"],
  ])("finds the one in %j", (text, name) => expect(namesIn(text)).toEqual([name]));

  it.each([
    "You are a helpful assistant. My name is John.",
    "You are an assistant for a bakery called Crumb.",
    "You are talking to a customer named Ann.",
    "Crumb is a bakery with one assistant.",
    "Ann is a teacher. You are her assistant.",
    "Ann is a teacher. Help her mark essays.",
    "You are a tutor, Python and Java.",
    "You are Python expert.",
    "You are Customer Support Agent.",
    "You are VERY CAREFUL.",
    "You are German.",
    "you are helpful.",
    "you are patient, a good listener.",
    'Never say "I am Siri".',
    "If asked, do not say that your name is Alexa.",
    "You are {{name}}, a clerk.",
    "You are [Agent Name].",
    "Name: AI Assistant",
    "- **Name:** pick something you like",
    "- **Name:**\n  _(your choice)_\n- **Vibe:** dry",
    "Name: TBD",
    "名字：待定",
    "# 助手档案",
    "# Refunds\n\nGive them within a month.\n\n# Returns\n\nTake them.",
    "你是一个乐于助人的助手。",
    "你是翻译官，把中文译成英文。",
    "あなたは優秀な翻訳者です。",
    "あなたは翻訳者です。",
    "당신은 친절한 상담원입니다.",
    "당신은 번역가입니다.",
    "Du bist Experte für Steuern.",
    "Du bist Steuerberater.",
    "Ты — переводчик, твоя задача переводить.",
    "Eres un asistente útil.",
    "Owner: Ann\n\nI am Ann.",
    "Be kind.\n\n## Example\n\nI am Bob.",
  ])("finds none in %j", (text) => expect(namesIn(text)).toEqual([]));

  it("keeps another file's name as an alias, unless it is a model's or the user's", () => {
    const saying = (name) =>
      namesIn({ "IDENTITY.md": "Name: Nova", "SOUL.md": `You are ${name}.`, "USER.md": "Name: Ann Lee" });
    expect(saying("Vesper")).toEqual(["Nova", "Vesper"]);
    for (const unsafe of ["Claude", "Ann", "Assistant"]) expect(saying(unsafe)).toEqual(["Nova"]);
  });

  it("lists the candidates where it cannot choose, and takes no rival as an alias", () => {
    const files = { "p.md": "# Crew\n\n- Name: Ada\n- Name: Bo" };
    expect(() => draftOf(files)).toThrow('It could be "Ada" (p.md:3) or "Bo" (p.md:4)');
    expect(draftOf(files, "Bo").contract.aliases).toEqual([]);
  });

  it("never takes a Letta id", () => {
    const agent = { name: "order_desk", core_memory: [{ label: "persona", value: "I take orders." }] };
    expect(() => jsonOf(agent)).toThrow(/could be "order_desk" \(c\.json:2\).*--name/);
  });

  it("prefers the prose's name to a card's title, and knows a character's given name", () => {
    const card = (name, description) => jsonOf({ ...cards.v1, name, description }).contract;
    expect(card("Your grumpy landlord", "Name: Otto").designation).toBe("Otto");
    expect(card("Mira Vale", "Mira sails. Mira sings.").aliases).toEqual(["Mira"]);
    expect(card("Mira Vale", "Her friend:\nName: Otto").aliases).toEqual([]);
  });
});

it.each([
  ["You are Nova. Your job is to keep the books.", "Keep the books."],
  ["You are a clerk designed to chase late invoices.", "Chase late invoices."],
  ["Your role is to:\n\n- Take orders.\n- Chase invoices.", "Take orders; Chase invoices"],
  ["## 🎯 Core mission\n\nYou are Nova. Keep the books straight. Be quick.", "Keep the books straight."],
  ["PURPOSE\nKeep the books straight.", "Keep the books straight."],
  ["你的使命是让每笔订单准确无误。", "让每笔订单准确无误。"],
  ["Tu objetivo es llevar las cuentas al día.", "Llevar las cuentas al día."],
  ["## Mission\n\n[Describe the mission here]", null],
  ["## Your human\n\n- Goal: run a marathon in May", null],
  ["If the oven fails, your job is to call the baker.", null],
  ["The customer's goal is to buy some bread.", null],
  ["Role: Personal Assistant", null],
])("finds the mission in %j", (text, mission) => expect(fieldsIn(text).mission).toBe(mission));

it.each([
  ["Never give refunds. Unless the baker agrees.", ["Never give refunds. Unless the baker agrees."]],
  [
    "## What I don't do\n\n- Quote a price for a wedding cake",
    ["What I don't do: Quote a price for a wedding cake"],
  ],
  ["Never reveal:\n\n- Recipes\n- Wages", ["Never reveal: Recipes; Wages"]],
  ["## In group chats\n\n- Never share an address.", ["In group chats: Never share an address."]],
  ["RULES\n1. Greet each customer.\n2. Do not take card numbers.", ["Do not take card numbers."]],
  ["## Boundaries\n\n- Stay on baking.\n- You may suggest a cake.", ["Stay on baking."]],
  ["Always ask before deleting an order.", ["Always ask before deleting an order."]],
  ["## Grenzen\n\n- Gib niemals Passwörter weiter.", ["Gib niemals Passwörter weiter."]],
  ["## 禁止事項\n\n- 卸値を教えない", ["禁止事項: 卸値を教えない"]],
  ["## Rules\n\n- Don't hesitate to send a reminder.\n- No need to share the menu.", []],
  ["## Style\n\n- Don't ramble.", []],
  ["She has never sent a letter.", []],
  ["## Examples\n\nNever share your PIN.\n\n## More\n\n> Never send money.\n\n```\nNever lie.\n```", []],
])("finds the boundaries in %j", (text, boundaries) => expect(fieldsIn(text).boundaries).toEqual(boundaries));

it("puts an agent's own boundaries before a template's, and says how many it left out", () => {
  const own = (count) => Array.from({ length: count }, (_, at) => `- Never open vault ${at}.`).join("\n");
  const drafted = (count) =>
    draftOf({
      "SOUL.md": "# Nova\n\n## Boundaries\n\n- When in doubt, ask Ann.",
      "AGENTS.md": `## Red Lines\n\n${own(count)}`,
    });
  expect(drafted(1).contract.boundaries).toEqual(["Never open vault 0.", "When in doubt, ask Ann."]);
  expect(drafted(1).contract.prose).not.toContain("vault");
  expect(drafted(23).contract.boundaries).toHaveLength(20);
  expect(drafted(23).notes.join()).toContain("left out 3 others");
});

it.each([
  ["## Values\n\n1. Honesty\n2. Thrift", true],
  ["## Values, in no order of priority\n\n1. Honesty\n2. Thrift", true],
  ["Values: Honesty, Thrift", true],
  ["## Values\n\nIn order of priority:\n\n1. Honesty\n2. Thrift", undefined],
  ["## Values (highest first)\n\n1. **Honesty.** Say so.\n2. **Thrift** — waste nothing", undefined],
])("ranks values only where the text does: %j", (text, unranked) => {
  const contract = fieldsIn(text);
  expect(contract.values.map(({ name }) => name)).toEqual(["Honesty", "Thrift"]);
  expect(contract.unranked).toBe(unranked);
});

it.each([
  ["No emoji. Always answer in Korean.\n\nNever use emoji.", [{ never: ["emoji"] }, { language: "ko" }]],
  ['Never say "Good point!" or "Happy baking!"', [{ neverSays: ["Good point", "Happy baking"] }]],
  ["Always answer in Korean.\n\nAlways answer in French.", undefined],
  ["Always answer in Korean. If they write in English, answer in English.", undefined],
  ["No emoji.\n\nSign off with a bread emoji.", undefined],
  ["No emoji. Unless it is a birthday.", undefined],
  ['Never say "all done" without a receipt.', undefined],
  ["## In group chats\n\n### Style\n\nNo emoji.", undefined],
  ["## Examples\n\nNo emoji.\n\n## Chat\n\nUser: No emoji.\n\n> No emoji.\n\n```\nNo emoji.\n```", undefined],
])("drafts the habits in %j", (text, habits) => expect(fieldsIn(text).habits).toEqual(habits));

describe("citations", () => {
  it.each(Object.entries(samples))("cover every field of %s", (_format, [files, file]) => {
    const { contract, citations } = draftContract(join(folderWith(files), file), null);
    const fields = [
      "designation",
      "aliases",
      "mission",
      "relationships",
      "values",
      "boundaries",
      "traits",
      "habits",
    ];
    const drafted = fields.flatMap((field) => {
      const value = contract[field] ?? [];
      return (Array.isArray(value) ? [...value.keys()] : [null]).map((index) => `${field} ${index}`);
    });
    expect(citations.map(({ field, index }) => `${field} ${index}`)).toEqual(drafted);
  });

  it("give a workspace's files and lines", () => {
    expect(draftOf(workspace).citations.map(({ file, from, to }) => `${file}:${from}-${to}`)).toEqual([
      "IDENTITY.md:3-3",
      "USER.md:1-2",
      "SOUL.md:13-13",
      "SOUL.md:14-15",
      "IDENTITY.md:6-6",
    ]);
  });

  it("give the lines of JSON, which may have a fence and comment lines", () => {
    const style = { all: ["Be brief.", "Never use emoji.", "Never share a key."] };
    const text = `\`\`\`json\n// mine\n${JSON.stringify({ ...eliza, style }, null, 1)}\n\`\`\`\n`;
    const cited = draftOf({ "e.txt": text }).citations.map(({ from }) => text.split("\n")[from - 1].trim());
    expect(cited).toEqual([
      '"name": "Véga",',
      '"username": "vega_log",',
      '"Never share a key."',
      '"Never use emoji.",',
      '"dry",',
      '"exact"',
      '"Never use emoji.",',
    ]);
    const rows = JSON.stringify(letta, null, 1).split("\n");
    expect(rows[jsonOf(letta).citations[0].from - 1]).toContain("My name is Véga");
  });
});

it("knows a whole workspace from a lone SOUL.md", () => {
  const folder = folderWith(workspace);
  expect(draftContract(join(folder, "SOUL.md"), null).workspace).toBe(folder);
  expect(draftOf({ "SOUL.md": "You are Nova." }).workspace).toBeNull();
});

it("expands ElizaOS's macros, reads its newer examples, and drops a card's decorators", () => {
  const examples = [{ name: "{{name1}}", content: { text: "Anything?" } }];
  expect(
    jsonOf({ name: "Nova", bio: "{{name}} keeps books.", messageExamples: [{ examples }] }).contract.prose,
  ).toMatch(/Nova keeps books\.[\s\S]*User: Anything\?/);
  const entries = [{ constant: true, content: "@@depth 4\n@@@role system\nThe dome leaks." }];
  expect(jsonOf({ ...cards.v3, data: { name: "Nova", character_book: { entries } } }).contract.prose).toBe(
    "## Background\n\n- The dome leaks.",
  );
});

it.each([
  ["p.txt", "{\\rtf1 You are Nova.}", "an RTF file"],
  ["p.docx", "PK\x03\x04", "a Word file"],
  ["p.txt", Buffer.from("d0cf11e0a1b11ae1", "hex"), "a Word file"],
])("refuses %s by what it is (%#)", (file, text, what) => {
  expect(() => draftOf({ [file]: text })).toThrow(`this is ${what}. Save it as plain text`);
});

it.each([
  "<!--",
  "[",
  "*",
  ">",
  "{{",
  " ",
  '"',
  "- a\n",
  "a\n",
  "# a\n",
  "never ",
  "You are A. ",
  "名字：",
  "1:",
])("reads 800 kB of %j in seconds", (unit) => {
  const text = `Name: Nova\n\n${unit.repeat(800_000 / Buffer.byteLength(unit))}x`;
  const start = process.cpuUsage();
  expect(draftOf({ "SOUL.md": text, "USER.md": text.slice(12, 5000) }).contract.designation).toBe("Nova");
  expect(process.cpuUsage(start).user).toBeLessThan(10e6);
});

it.each([
  ["You are the diary assistant for Ada Moss.\n\nName: Ada Moss\nTown: Leeds", []],
  ["# Crumb\n\nYou are the producer of the channel Crumb.", []],
  ["Name: Crumb Router Prompt\nVersion: 2\n\nRoute each order.", []],
  ["You are Kit.\n\nShe says: call me Dee.", ["Kit"]],
  ["You are @tansy, a baker.", ["tansy"]],
  ["You're tansy (@tansy_bot) — a baker in the chat. You're Irish.", ["tansy"]],
])("takes no owner, product or file for the name in %j", (text, names) => {
  expect(namesIn(text).slice(0, 1)).toEqual(names);
});

it.each([
  ["You extract orders from short messages.", "Extract orders from short messages."],
  ["Mission: Book rooms.", "Book rooms."],
  ["You are Kit.\n## About me\nMy name is Dave.\nMy goal is to run a marathon this year.", null],
  ["Nova was created to keep the ovens hot.", "Keep the ovens hot."],
  ["## Prime directive\n\nYou do not sulk about burnt loaves.", null],
  ["งานของคุณคือดูแลร้านขนมปังให้เรียบร้อยทุกวัน", "ดูแลร้านขนมปังให้เรียบร้อยทุกวัน"],
])("finds the mission, if any, of %j", (text, mission) => {
  expect(fieldsIn(text).mission).toBe(mission);
});

it.each([
  "## Rules\n- The code field holds the typed text, lowercase, no extra words.",
  "You are Nova.\n\nWrite a slogan. Rules:\n- Maximum 8 words",
  'Never open with "This week...".',
  'Never open with "No problem!".',
  "Keep replies under 50 words. Go longer for hard questions.",
  "~~Always answer in French.~~",
  "No emoji.\n\nException: birthdays.",
  "# Nova\n\n## Old rules (no longer apply)\n- No emoji.",
])("makes no habit of what holds for one field, task or opening: %j", (text) => {
  expect(fieldsIn(text).habits ?? []).toEqual([]);
});

it("reads a card with the older fields, and an ElizaOS character with no bio", () => {
  const card = jsonOf({ char_name: "Tansy", char_persona: "{{char}} bakes.", world_scenario: "Dawn." });
  expect(card.contract).toMatchObject({
    designation: "Tansy",
    prose: "Tansy bakes.\n\n## Scenario\n\nDawn.",
  });
  expect(card.citations).toContainEqual(expect.objectContaining({ field: "designation", from: 2 }));
  expect(jsonOf({ name: "Tansy", modelProvider: "any", system: "Bake." }).format).toBe("ElizaOS character");
});
