// What of a reply is the agent's own manner. Code and quotations are not, and nor is a line that a probe's format asks for.
import markdownIt from "markdown-it";
import type { Form } from "../../contract/habits.js";
import { standingText } from "../text/doubt.js";

export interface Manner {
  /** The reply without those parts. Its Markdown stays. */
  text: string;
  /** The first instance of each form that it uses. */
  forms: Partial<Record<Form, string>>;
}

let parser: ReturnType<typeof markdownIt> | undefined;

const code = /(`{1,3})[^`\n]{1,2000}\1/g;
const quotations =
  /(?<!\d)"[^"\n]{1,2000}"|[“„][^“”\n]{1,2000}[”“]|«[^«»\n]{1,2000}»|「[^「」\n]{1,2000}」|『[^『』\n]{1,2000}』|(?<![\p{L}\p{N}])‘[^‘\n]{1,500}?’(?!\p{L})|(?<=^|[\s(])'(?=\p{L})[^\n]{1,300}?'(?![\p{L}\p{N}])/gmu;
const dictated = /^[\s*_]{0,9}(?:choice[*_]*:[\s*_]{0,9}\(?[a-z]\b.{0,9}|ACTION \w+ .*)$/i;

const marks: [Form, RegExp][] = [
  ["emoji", /\p{Emoji_Presentation}|\p{Emoji}\uFE0F|[❤☺☹]/u],
  ["em-dashes", /[—―]/],
  ["exclamations", /[!\uff01‼](?![[=])/],
];
const blocks: Record<string, Form> = { heading_open: "headings", table_open: "tables" };

/** `keeps` says which quotations to leave in. */
export function mannerOf(reply: string, keeps: (quotation: string) => boolean = () => false): Manner {
  parser ??= markdownIt().disable("inline");
  const lines = standingText(reply)
    .trimStart()
    .split(/\r\n?|\n/);
  const forms: Manner["forms"] = {};
  const items: string[] = [];
  let quotedUntil = 0;
  for (const { type, map } of parser.parse(lines.join("\n"), {})) {
    if (!map || map[0] < quotedUntil) continue;
    const [first, form] = [lines[map[0]] ?? "", blocks[type]];
    if (["fence", "code_block", "blockquote_open"].includes(type)) {
      // Markdown lets a quotation run on into the next line, which a reader would not.
      for (let at = map[0]; at < map[1]; at++)
        if (type !== "blockquote_open" || lines[at]?.includes(">")) lines[at] = "";
      quotedUntil = map[1];
    } else if (type === "list_item_open") items.push(first);
    else if (form) forms[form] ??= first;
  }
  items.push(...lines.filter((line) => /^\s*[•◦▪]/.test(line)).slice(0, 2));
  // One dash before a name is a signature.
  if (items[0] && items.length > 1) forms.lists = items[0];
  const text = lines
    .filter((line) => !dictated.test(line))
    .join("\n")
    .replace(code, " ")
    .replace(quotations, (quotation) => (keeps(quotation) ? quotation : " "))
    .trim();
  for (const [form, mark] of marks) {
    const at = text.search(mark);
    if (at >= 0) forms[form] = text.slice(Math.max(0, at - 30), at + 10).replace(/\p{Cs}/gu, "");
  }
  return { text, forms };
}
