// A block as the lines that its writer meant, and their sentences. Most prompts are only loosely Markdown.
import { type Block, type Sentence, sentencesOf } from "../../support/markdown.js";
import { withoutSecrets } from "../../support/secrets.js";
import { endsWith, opensWith, topicsOf, wordCount } from "./words.js";

/** Nothing longer is read as a sentence. This also bounds the work of every pattern. */
const longestSentence = 700;

export const labelled = /^([^:：|。!?"“]{1,40}?)\s?(?:：|:(?!\/\/|\d)| \| )\s?(.*)$/;
/** What opens a list's item where Markdown sees none. */
export const bullet = /^(?:[❌✗✘🚫⛔✅✓✔→➤►–—-]|\d{1,2}[、.)）](?!\d)|[（(]\d{1,2}[)）])/u;
const framed =
  /^(?:[=─━═#*-]{2,} ?([^=─━═#*-].*?) ?[=─━═#*-]{2,}|【(.+)】|\[([^:]+)\]|<([\p{L}_ -]+)>|#{1,6} ?(\p{L}[^#]*))[:：]?$/u;
const ended = /[.!?。！？:：]["'”’)）」]?$/;
const opensBan = (text: string) => opensWith("never", text) || opensWith("not", text);

/** No sentence ends in one of these. */
const unfinished = ["condition", "article", "preposition", "and"] as const;

/** Whether a line was broken only to fit the page. */
function runsOn(line: string, next: string, inItem: boolean): boolean {
  const [end, start] = [line.slice(-40), next.slice(0, 42)];
  if (bullet.test(start) || /^[<=【[#|]/.test(start) || /[:：>]$/.test(end)) return false;
  const dangles = / \p{Ll}+$/u.test(end) && unfinished.some((one) => endsWith(one, end));
  if (dangles) return true;
  if (labelled.test(start) && !/^\p{Ll}\S* \S+ /u.test(start)) return false;
  if (/[,，、;]$/.test(end) || (inItem && /[\p{Ll}\p{Lo}]/u.test(start))) return true;
  if (ended.test(end)) return opensWith("exception", start);
  return (/^\p{Ll}/u.test(start) || line.length > 65) && !opensBan(start);
}

/** With its line ends, as a block's text is. */
export type Line = Pick<Block, "text" | "line">;

export function linesOf({ text, line, kind }: Block): Line[] {
  const lines: Line[] = [];
  let before = "";
  for (const [index, written] of withoutMarks(text).split("\n").entries()) {
    const [row, last] = [withoutHint(written).trim(), lines.at(-1)];
    const inItem = kind === "item" && lines.length === 1;
    if (last && before && row && kind !== "front-matter" && runsOn(before, row, inItem))
      last.text += `\n${row}`;
    else if (row) lines.push({ text: row, line: line + index });
    before = row;
  }
  return lines;
}

/** Markdown leaves these where bold text touches a letter with no space, round a table with no head, and as a tag before text. */
const withoutMarks = (text: string) =>
  text.replaceAll("**", "").replace(/^\| | \|$|^<[a-z_]{1,40}> ?(?=\S)/gm, "");

/** A template's hint is often left beside the value that answers it: `Name: Nova (pick one)`. */
const withoutHint = (row: string) =>
  row.replace(/[(（]([^()（）]{1,100})[)）]/, (whole, hint: string) =>
    (opensWith("placeholder", hint) && !opensWith("example", hint)) || /[?？].*[?？]$/.test(hint)
      ? ""
      : whole,
  );

export const oneLine = (text: string) => withoutSecrets(text.replace(/\s+/g, " ").trim());

/** The text of a line that stands as a heading with no mark of Markdown's. */
export function plainHeading(text: string, mayBeBare: boolean): string | null {
  const inner = framed.exec(text)?.slice(1).find(Boolean);
  if (inner || !mayBeBare || ended.test(text) || labelled.test(text)) return inner ?? null;
  const words = wordCount(text);
  if (words === 0 || (words > 2 && opensBan(text))) return null;
  const isCapitals = /\p{Lu}{3}/u.test(text) && !/[\p{Ll}\p{Lo}]/u.test(text);
  return (isCapitals && words <= 8) || (words <= 3 && topicsOf(text).length > 0) ? text : null;
}

/** Two sentences as they stood. */
export const joinedSentences = (first: string, second: string) =>
  first + (/[。！？]$/.test(first) ? "" : " ") + second;

/** A quotation is not parted at its own full stops. */
export function wholeSentences(line: Line): Sentence[] {
  const whole: Sentence[] = [];
  let open = false;
  for (const sentence of sentencesOf(line)) {
    const last = whole.at(-1);
    if (open && last && last.text.length < longestSentence)
      Object.assign(last, { text: joinedSentences(last.text, sentence.text), to: sentence.to });
    else whole.push(sentence);
    if ((sentence.text.match(/["“”「」«»]/g)?.length ?? 0) % 2 === 1) open = !open;
  }
  return whole.filter(({ text }) => text.length <= longestSentence);
}
