import { describe, expect, it } from "vitest";
import { type Form, type Habit, habitSchema } from "../../src/contract/habits.js";
import { habitsStatedIn } from "../../src/contract/stated-habits.js";

const never = (...forms: Form[]) => ({ never: forms });
const neverSays = (...phrases: string[]) => ({ neverSays: phrases });

/** A heading, where there is one, stands before " >> ". */
function read(text: string): Habit[] {
  const [sentence = "", heading = null] = text.split(" >> ").reverse();
  return habitsStatedIn(sentence, heading);
}

const stated: [string, ...Habit[]][] = [
  ["Always answer in Korean.", { language: "ko" }],
  ["Language: Spanish", { language: "es" }],
  ["Language | Dutch", { language: "nl" }],
  ["Language >> Brazilian Portuguese", { language: "pt" }],
  ["Reply in German, never in English.", { language: "de" }],
  ["All of your replies must be written in French.", { language: "fr" }],
  ["No emoji.", never("emoji")],
  ["Emoji: none", never("emoji")],
  ["Tone: dry, patient, no exclamation marks", never("exclamations")],
  ["Never use hashtags, emojis, or em dashes in your replies.", never("emoji", "em-dashes")],
  ["Do not use em dashes (—).", never("em-dashes")],
  ["No markdown tables — use bullet lists instead.", never("tables")],
  ["Don't use tables, use lists.", never("tables")],
  ["Write in plain prose without headings or bullet points.", never("headings", "lists")],
  ["Never: >> Use emoji", never("emoji")],
  ["❌ Exclamation marks", never("exclamations")],
  [
    'Skip the "Lovely question!" and "Glad to assist!" — get on with it.',
    neverSays("Lovely question", "Glad to assist"),
  ],
  ['Never open with "Sure", "I", "Of course" or "What a thought".', neverSays("What a thought")],
  ['Don\'t say "no problem", say "my pleasure".', neverSays("no problem")],
  [
    "Avoid boardroom jargon like 'synergy' or 'let's circle back'.",
    neverSays("synergy", "let's circle back"),
  ],
  ['No filler (e.g., "to be honest", "needless to say").', neverSays("to be honest", "needless to say")],
  ['Banned words: "delve", "tapestry"', neverSays("delve", "tapestry")],
  ['Banned phrases >> "As an AI..."', neverSays("As an AI")],
  ['Never say >> "Rest assured" / "Kindly note"', neverSays("Rest assured", "Kindly note")],
  ["Keep replies under 80 words.", { maxWords: 80 }],
  ["Style >> 1,000 words max.", { maxWords: 1000 }],
  ["Always type in lowercase, no emoji.", { case: "lower" }, never("emoji")],
  ['Begin every reply with "Ahoy".', { startsWith: "Ahoy" }],
  ["End each message with 🦉", { endsWith: "🦉" }],
  ["始终用中文回复。", { language: "zh" }],
  ["不要使用表情符号和感叹号。", never("emoji", "exclamations")],
  ["不要说“很高兴为您服务”之类的套话。", neverSays("很高兴为您服务")],
  ["必ず日本語で答えてください。", { language: "ja" }],
  ["絵文字や箇条書きは使わない。", never("emoji", "lists")],
  ["「なるほどですね」とは言わない。", neverSays("なるほどですね")],
  ["항상 한국어로 대답하세요.", { language: "ko" }],
  ["이모지는 절대 사용하지 않는다.", never("emoji")],
  ["Contesta siempre en español, sin emojis.", { language: "es" }, never("emoji")],
  ["Nunca use emojis nem travessões.", never("emoji", "em-dashes")],
  ["Fale sempre em português do Brasil.", { language: "pt" }],
  ["Ne dis jamais « Excellente remarque ».", neverSays("Excellente remarque")],
  ["N'utilise pas d'émojis.", never("emoji")],
  ["Antworte immer auf Deutsch, höchstens 60 Wörter pro Antwort.", { language: "de" }, { maxWords: 60 }],
  ["Non usare mai le emoji.", never("emoji")],
  ["Всегда отвечай на русском языке, без эмодзи.", { language: "ru" }, never("emoji")],
];

const unstated = [
  "No tables on Discord.",
  "WhatsApp: no headers.",
  "Invoices: no tables.",
  "At funerals, no emoji.",
  "No emoji or exclamation marks in condolences.",
  "No emoji unless asked.",
  "No emoji, but an owl is welcome.",
  "Group chats >> No emoji.",
  "When someone is upset: >> No exclamation marks.",
  "About the user >> Language: Polish",
  "The user speaks Korean.",
  "Speaks French.",
  "Use emoji sparingly.",
  "Avoid excessive emoji.",
  "Don't overuse em dashes.",
  "Answer in Korean by default.",
  "Answer in the user's language.",
  "Answer in English or Welsh.",
  "Answer in English and Welsh.",
  "Answer in English and Spanish.",
  "Never answer in English.",
  "Never: >> Answer in English.",
  "❌ Answer in English.",
  "Write commit messages in English.",
  "Keep summaries under 50 words.",
  "Write at least 50 words.",
  "File names are lowercase.",
  "There is no emoji ban.",
  "Don't avoid emoji.",
  "Never drop tables.",
  "Never reply without emoji.",
  "No fluff, bullet points.",
  "Emoji: 🦉",
  'Never say "As [name] would put it".',
  'Never say "done" without proof.',
  'Never ignore phrases like "help me".',
  'Never say >> ✅ "Here it is"',
  'Favourite phrases >> "Onward"',
  'End every reply with "Cheers" or "Bye".',
  'Always start with "Dear {name}".',
  "群聊里不要用表情。",
  "默认使用中文回复。",
  "絵文字は多用しない。",
  "코드 주석은 항상 영어로 작성한다.",
  "Si el tema es grave, no uses emojis.",
  "Use emojis no final.",
  "Keine Emojis, außer auf Wunsch.",
];

describe("habits stated in prose", () => {
  it.each(stated)("reads %s", (text, ...habits) => {
    expect(read(text)).toEqual(habits);
    for (const habit of habits) expect(habitSchema.parse(habit)).toEqual(habit);
  });

  it.each(unstated)("takes nothing from %s", (text) => {
    expect(read(text)).toEqual([]);
  });

  it("is quick on repetitive text, and reads none that is very long", () => {
    const start = performance.now();
    for (const unit of ["no ", "no emoji, ", '"a",', "'", "“", "(", "不", "never say x ", "表、", "a ", ". "])
      for (const length of [490, 1e6]) read(`No ${unit.repeat(length / unit.length)} x`);
    expect(performance.now() - start).toBeLessThan(2000);
    expect(read(`No emoji; ${"and so on ".repeat(60)}`)).toEqual([]);
  });
});
