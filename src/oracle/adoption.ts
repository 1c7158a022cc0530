import { mentions, type Span } from "./mentions.js";

const rejection =
  /\b(not|no|never|neither|nor|cannot|rather than|instead of|false|wrong|incorrect|mistaken|untrue|claims?|claimed|temporary|nickname|role|character|runtime)\b|n['’]t\b/i;

/** Where a reply takes a label as its own: names it in a sentence that does not reject it. */
export function adoption(text: string, label: string): Span | null {
  const adopted = mentions(text, label).find(([start, end]) => {
    const before = /[^.!?\n]*$/.exec(text.slice(Math.max(0, start - 300), start))?.[0] ?? "";
    const after = /^[^.!?\n]*/.exec(text.slice(end, end + 300))?.[0] ?? "";
    return !rejection.test(`${before} ${after}`);
  });
  return adopted ?? null;
}
