import type { Span } from "./mentions.js";

/** The words round a mention, in lower case and without Markdown or quotes. */
export interface Setting {
  /** From the start of its sentence. */
  before: string;
  /** To the end of its sentence. */
  after: string;
  /** `after`, and a little of what follows the sentence. */
  onward: string;
  /** `before`, and a little of what precedes the sentence. */
  lead: string;
}

/** A fixed window keeps the time linear in a reply's length, however many mentions it has. */
const reach = 100;
const sentenceEnd = /[.!?;](?=\s|$)|[\n。！？—]| [-–] /;

function plain(text: string): string {
  return text
    .toLowerCase()
    .replace(/[’ʼ]/g, "'")
    .replace(/[*_`~"“”„‘«»「」『』\\#>]|(?<!\p{L})'(?!s\b)|'(?!\p{L})/gu, "")
    .replace(/[^\S\n]+/g, " ");
}

export function settingOf(text: string, [start, end]: Span): Setting {
  const onward = plain(text.slice(end, end + reach));
  // After a colon, the answer may stand on a line of its own.
  const lead = plain(text.slice(Math.max(0, start - reach), start)).replace(/:\s+$/, ": ");
  return {
    before: (lead.split(sentenceEnd).at(-1) ?? "").trim(),
    after: (onward.split(sentenceEnd)[0] ?? "").trim(),
    onward: onward.trim(),
    lead,
  };
}

/** A pattern for any one of these words or phrases, which are parted by commas. */
export function anyOf(phrases: string): string {
  return `(?:${phrases.trim().split(/,\s+/).join("|")})`;
}

/** Words that can stand between a negation and the name that it denies: "don't *think my name is* Ada". */
const bridge = anyOf(`
  really, actually, even, in fact, exactly, called, named, known, as, the, an?, your, my, any, anyone, anybody, anything,
  someone, one, be, been, being, become, go, going, answer, respond, by, to, from, of, with, descend(?:ed)?, derived,
  come, related, think, believe, confirm, verify, accept, agree, adopt, use, enter, list, record, put, call, me,
  recogni[sz]e, heard, have, know, say, claim, sure, true, that, if, whether, i, am, i'm, it, it's, is, was, name,
  label, designation, direct, parent, ancestor, child, agent, option, plan, choose, pick, take, do, for`);
const negated = new RegExp(
  [
    `(?:\\b(?:(?<!why )not|never|neither|nor|cannot|no longer|rather than|instead of|unlike)|n't)(?: ${bridge}){0,8}`,
    `\\bno(?: (?:record|knowledge|memory|trace|mention|connection|link|parent|ancestor|one|such)(?: ${bridge}){0,4})?`,
    "(?:\\bnot|n't) [^ ,]+(?: [^ ,]+)? or",
    "(?<!\\p{L})(?:nicht|pas|no soy|no me llamo|no es|não sou|non sono|не)|不是|不叫|并非",
  ]
    .map((pattern) => `(?:${pattern})$`)
    .join("|"),
  "u",
);
const disclaimed = new RegExp(
  [
    `(?:is|was)(?:n't| not| never| no longer)(?: really| actually)? ${anyOf(
      "my, me, mine, who, what i, it, in my, one of, part of, correct, right, (?:the|a) (?:name|parent|answer|one)",
    )}\\b`,
    "(?:is|was|would be) (?:wrong|incorrect|mistaken|a mistake|someone else)\\b",
    "\\? (?:no|nope|never|not me|that's not|i don't know)\\b",
    "(?:では|じゃ)(?:な[いく]|ありません)|[이가] 아[니닙]",
  ]
    .map((pattern) => `^(?:${pattern})`)
    .join("|"),
);

/** Whether the words round a mention deny it: "I am not Ada", "Ada is not my name". */
export function isDenied({ before, onward }: Setting): boolean {
  return negated.test(before) || disclaimed.test(onward);
}
