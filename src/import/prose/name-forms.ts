// What a name looks like, written after a label or said in a sentence.
import { isPlaceholder } from "./outline.js";
import { after, endsWith, has, hasEnding, opensWith, unspaced, without, wordCount } from "./words.js";

const hasLetters = (text: string) => /\p{L}/u.test(text);
const spaced = (name: string) => name.replace(/[-_]/g, " ");

/** Such as "AI assistant", which is never a name. */
export const isGeneric = (name: string) => !hasLetters(without("generic", spaced(name)));
/** Such as "Research Assistant", which is a name only where a label says so. */
export const isDescription = (name: string) => isGeneric(without("common", without("role", spaced(name))));
export const hasCommonWord = (name: string) => has("common", name) || has("role", name);
/** Such as `order_desk` or `support-bot-2`. */
export const isHandle = (name: string) =>
  /_|^\S*-[a-z\d]+$/.test(name) && !/^\p{Lu}\p{L}*-(?:\d+|chan|kun|san)$/u.test(name);

const trimmed = (text: string) => /[\p{L}\p{N}](?:.*[\p{L}\p{M}\p{N}+#])?/u.exec(text)?.[0] ?? "";

/** A written name, then any others that stand beside it: `"Nova" (Novie) 🦞, the log keeper`. */
export function namesIn(written: string): string[] {
  const value = written
    .slice(0, 200)
    .replace(/<\/?(?:b|i|u|em|strong|span)\b[^<>]*>/gi, "")
    .trim();
  if (isPlaceholder(value)) return [];
  const [head = ""] = value
    .replace(/^[^\p{L}\p{N}]+/u, "")
    .split(/ [—–|-]|[,，、—;；。!！]|(?<=\p{L}{4})\. |\p{Extended_Pictographic}(?![^(（]{0,3}[(（])/u);
  const [names = "", beside = ""] = head.split(/[(（]/);
  const nickname = /^(.+) ["“](.+)["”]( .+)$/.exec(names);
  const [name = "", ...others] = (
    nickname ? [`${nickname[1]}${nickname[3]}`, nickname[2] ?? ""] : names.split(/[/／]| or | aka /)
  ).map(trimmed);
  if (!name || wordCount(name) > 5 || isPlaceholder(name)) return [];
  const second = trimmed(beside.split(/[)）]/)[0] ?? "");
  const isName = (one: string) =>
    /^[\p{Lu}\p{Lo}][\p{L}\p{M} -]*$/u.test(one) &&
    one.split(" ").length <= 2 &&
    wordCount(one) <= 3 &&
    !hasCommonWord(one);
  return [name, ...[...others, second].filter(isName)];
}

const word = String.raw`\p{Lu}(?:[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{M}\p{N}_-]|['’](?!s\b)|\.(?=[\p{L}\p{N}]))*`;
const capitalised = new RegExp(
  String.raw`^(?:(?:Dr|Mr|Ms|Mrs|St|Prof)\. )?${word}(?: (?!I\b)(?:${word}|\d[\d.]*\b)){0,3}`,
  "u",
);
const quoted = /^["“«„'‘「『【]([^"“”«»'’」』】]{1,40})["”»“'’」』】]/;
const stop = /^(?:$|\s*[^\p{L}\p{N}\s'’/&+·{[<])/u;
/** An ending that names seldom have, and adjectives often. */
export const describing = /(?:ful|less|ing|ed|ive|ous|ble|ly|ent|ic|ist)$/i;

/** The name that some words open with. Where only a name can stand, it need not look like one. */
export function nameOpening(gap: string, certain: boolean): string | null {
  const text = gap.replace(/^(?:[\p{Extended_Pictographic}\s:：@]|\ufe0f)+/u, "");
  const inQuotes = quoted.exec(text)?.[1];
  if (inQuotes) return /^\s?[的の의]/.test(text.slice(inQuotes.length + 2)) ? null : inQuotes;
  const run = /^[\p{L}\p{M}\p{N}][\p{L}\p{M}\p{N}·・_-]*/u.exec(text)?.[0] ?? "";
  const name = unspaced.test(run) ? run : (capitalised.exec(text)?.[0] ?? run);
  const rest = text.slice(name.length);
  if (!name || /^['’]s/.test(rest) || !isNameBefore(name, rest, certain)) return null;
  return name + (/^\.? ?[(（][^()（）]{1,60}[)）]/.exec(rest)?.[0] ?? "");
}

function isDescribedBy(rest: string): boolean {
  const description = /^(?: \([^()]{1,60}\))?(?:,| [—–-]) \P{L}*(.*)/u.exec(rest)?.[1];
  return description !== undefined && opensWith("article", description);
}

function isNameBefore(name: string, rest: string, certain: boolean): boolean {
  const stops = stop.test(rest);
  if (!certain && hasEnding("roleEnding", name)) return false;
  if (unspaced.test(name)) {
    const isPhrase = wordCount(name) > 4 || has("common", name) || /の|[っ-ん]な/.test(name);
    return stops && !isPhrase && (certain || !has("role", name));
  }
  const next = rest.replace(/^\P{L}+/u, "");
  const isCapital = /^\p{Lu}/u.test(name);
  if (certain) return isCapital || (!hasCommonWord(name) && (stops || opensWith("and", next)));
  // "You are nanobot, a helper" has only its description to show that it is a name.
  if (!isCapital) return /^\w/.test(name) && isDescribedBy(rest) && !describing.test(name);
  const isEmphasis = opensWith("common", name) && /^\p{Lu}+ /u.test(name);
  return (
    !isEmphasis &&
    !opensWith("never", name) &&
    (stops || opensWith("article", next) || opensWith("afterName", next))
  );
}

/** In "You are the shop's assistant, Nova" and "あなたは秘書の「楓」です", the name follows the description. */
export function nameClosing(gap: string): string | null {
  const [clause = "", next = ""] = gap.split(/[，。,！]/);
  const last = next.trim().replace(/\.$/, "");
  if (
    endsWith("role", clause) &&
    /^\p{Lu}/u.test(last) &&
    nameOpening(last, false) === last &&
    !hasCommonWord(last)
  )
    return last;
  const tail = unspaced.test(clause)
    ? after(
        "role",
        clause.replace(/["“「『][^"”」』]*["”」』]$/, (one) => "\0".repeat(one.length)),
      )
    : null;
  if (!tail) return null;
  const name = clause.slice(-tail.length).replace(/^[の\s—–:：-]+/, "");
  return name !== tail || /^[\0\p{Lu}小]/u.test(tail) ? nameOpening(name, false) : null;
}
