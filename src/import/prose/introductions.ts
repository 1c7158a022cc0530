// The name that a sentence gives: "You are Nova", "an assistant named Nova", "My name is Nova".
import type { Candidate } from "../source.js";
import { describing, nameClosing, nameOpening } from "./name-forms.js";
import { endsWith, gapIn, has, type Match, opensWith, wordCount } from "./words.js";

export interface Said {
  /** Null where it only describes: "You are a tutor". */
  name: string | null;
  how: Candidate["how"];
  /** `I` may be the agent or the person who wrote the text. */
  person: "I" | "you" | "other";
  /** Whether it is plainly a name, even if its words are common ones. */
  isPlain?: boolean;
}

const isDoubted = (before: string) => has("condition", before) || has("never", before) || has("not", before);
/** Whether a pattern opens its sentence, a greeting or a label aside. */
const opens = ({ before }: Match) =>
  before.length < 40 &&
  /^\P{L}*$|(?:[,，、:：!！—]|\byou to) ?$/u.test(before) &&
  !isDoubted(before) &&
  !/["“「]/.test(before);
const personOf = ({ before, lead }: Match): Said["person"] =>
  /["“「]/.test(before) ? "other" : opensWith("firstPerson", lead) ? "I" : "you";

/** "An assistant for a shop called Crumb" names the shop. */
function calledIn(description: string): string | null {
  const called = gapIn("called", description);
  if (!called) return null;
  const noun = called.before.replace(/[,，]? ?$/, "");
  const isOwn = endsWith("role", noun) || (wordCount(noun) <= 5 && !has("preposition", noun));
  return isOwn ? nameOpening(called.gap.replace(/(?<=^[^的]{1,14})的.*/, ""), true) : null;
}

function introduced(sentence: string): Said[] {
  const match = gapIn("introduction", sentence);
  if (!match || !opens(match)) return [];
  const [{ gap }, person] = [match, personOf(match)];
  // Someone who writes no capitals gives none to a name.
  const isBare =
    /^\p{Ll}/u.test(sentence) && /^\p{Ll}+[.!]?$/u.test(gap) && !describing.test(gap.replace(/[.!]/, ""));
  const name = nameOpening(gap, false) ?? calledIn(gap) ?? nameClosing(gap) ?? (isBare ? gap : null);
  // In "You are Researcher, an assistant", the description is what follows.
  const isPlain =
    name !== null && gap.startsWith(`${name}, `) && opensWith("article", gap.slice(name.length + 2));
  if (name) return [{ name, how: "introduction", person, isPlain }];
  return opensWith("article", gap)
    ? [{ name: nameOpening(gap.replace(/^the /i, ""), false), how: "hint", person }]
    : [];
}

/** "As Nova, you keep the log" and "Nova is a log keeper". */
function spokenOf(sentence: string): Said[] {
  const as = /^As ["“']?([^,"”]{1,40}?)["”']?,["”']? (?:you|your|I|my)\b/.exec(sentence)?.[1];
  const [, subject, rest = ""] =
    /^["“']?([^,"”]{1,30}?)["”']?(?:, [^,]{1,60},)?(?: is |['’]s role |是|は)(.*)/.exec(sentence) ?? [];
  const name = as ?? subject ?? "";
  if (nameOpening(name, false) !== name || opensWith("common", name) || opensWith("condition", name))
    return [];
  const [described = ""] = rest.split(/[,.]| (?:that|which|who|with|for) /);
  const isAgent =
    (opensWith("article", rest) && has("machine", described)) || gapIn("duty", rest)?.before === "";
  return [{ name, how: as ? "introduction" : isAgent ? "title" : "hint", person: "other" }];
}

/** Past the top of a text, only a sentence that opens by giving a name is read. */
export function saidIn(sentence: string, isEarly: boolean): Said[] {
  const naming = gapIn("naming", sentence);
  const isPlain = naming && !isDoubted(naming.before) && (isEarly || opens(naming));
  const name = isPlain && nameOpening(naming.gap, true);
  const named: Said[] = name ? [{ name, how: "naming", person: personOf(naming) }] : [];
  if (!isEarly) return named;
  const alias = gapIn("alsoCalled", sentence);
  const isAlias =
    alias && !/^\p{Ll}/u.test(alias.gap) && !isDoubted(alias.before) && !has("preposition", alias.before);
  const aliases: Said[] = isAlias
    ? [{ name: nameOpening(alias.gap, true), how: "alias", person: "other" }]
    : [];
  return [...named, ...introduced(sentence), ...spokenOf(sentence), ...aliases];
}
