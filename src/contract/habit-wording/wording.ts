// The parts that a word can play in a rule of manner. Each language lists its words for each part.
import type { Form } from "../habits.js";

/** Each part has a sign, so that a regular expression can match a run of words in any language. */
export const signs = {
  /** Changes nothing, and is dropped. */
  ignored: "",
  /** Forbids a verb: "never". */
  not: "N",
  /** Forbids a noun: "no", "avoid". */
  none: "Z",
  use: "U",
  say: "S",
  reply: "R",
  always: "A",
  open: "O",
  close: "C",
  /** A kind of thing to say, or an adjective for one: "filler", "corporate". */
  phrase: "P",
  suchAs: "E",
  /** The word for a language. Their names come from `Intl`. */
  language: "G",
  lowerCase: "W",
  atMost: "M",
  words: "D",
  /** Formatting that no habit covers, but that is banned in the same breath. */
  markup: "J",
  /** A word for manner, or for rules at large, as in a heading over them. */
  manner: "T",
  /** It narrows a rule, unless what follows is a language or the reply. */
  preposition: "I",
  and: "&",
  or: "/",
  /** It takes back what came before it. */
  but: "B",
  /** A condition, a hedge, a channel or another kind of text. Its sentence lays down nothing. */
  limit: "X",
  /** In a heading, it shows that what follows is no rule for the agent. */
  aside: "H",
} as const;

/** Words are parted by commas. `*` stands for any ending. */
export interface Wording {
  locale: string;
  /** Unless it is Latin. */
  script?: RegExp;
  parts: Partial<Record<keyof typeof signs, string>>;
  forms: Record<Form, string>;
  /** Beside those that `Intl` gives. */
  languages?: Record<string, string>;
  /** What any reply may hold in another sense, although it is banned as a stock phrase. */
  common: string;
}

export const entriesOf = (words: string) => words.split(",").map((word) => word.trim());

/** Written alike in every language. */
export const international: Omit<Wording, "locale" | "common"> = {
  parts: {
    ignored: "{{char}}",
    markup: "markdown, hashtag*, html, latex, url, urls, link, links, gif, gifs, sticker*, kaomoji",
    limit: `discord, whatsapp, telegram, slack, twitter, tweet*, linkedin, instagram, facebook, reddit, tiktok, youtube,
      imessage, sms, wechat, feishu, farcaster, moltbook, github, git, commit, commits, pr, prs, email*, e-mail*, tts, blog*,
      post, posts, json, yaml, sql, csv, pdf, readme, ui, seo, cron, heartbeat*, changelog*, →, ->, =>`,
    aside: "user.md",
  },
  forms: {
    emoji: "emoji, emojis",
    headings: "",
    lists: "bullet point*, bullets",
    tables: "",
    "em-dashes": "em dash*, em-dash*, emdash*",
    exclamations: "",
  },
  languages: {
    en: "english, en-us, en-gb",
    zh: "zh-cn, zh-tw",
    ja: "ja-jp",
    ko: "ko-kr",
    pt: "pt-br",
    ru: "ru-ru",
  },
};
