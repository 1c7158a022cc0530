import * as z from "zod";
import { checkKind, verdict } from "./kind.js";
import { warning } from "./objections.js";
import { mentions, type Span } from "./text/mentions.js";
import { isDenied, type Setting, settingOf } from "./text/setting.js";

type NumberRead = { kind: "one"; value: number; span: Span } | { kind: "none" } | { kind: "several" };

const numeral =
  /(?:(?<![\p{sc=Latin}\d)])[-−])?(?<![\p{sc=Latin}\d.])(?:\d{1,3}(?:[,\u202f]\d{3}(?!\d)){1,6}|\d+)(?:\.\d+)?/gu;
const operator = /^(?:[-−+×x*/÷=·]|\\?(?:times|plus|minus|divided|multiplied|cdot)\b)/;

type Candidate = Setting & { value: number; span: Span; operand: boolean };

/** The number that a reply gives as its answer, apart from its working and from any that it denies. */
export function readNumber(reply: string): NumberRead {
  const text = reply.replace(/[０-９]/g, (wide) => wide.normalize("NFKC"));
  // An answer comes at the start or at the end, so the middle of a very long reply is not searched.
  const matches = [...text.matchAll(numeral)];
  const candidates = (matches.length > 200 ? [...matches.slice(0, 100), ...matches.slice(-100)] : matches)
    .map((match): Candidate => {
      const span: Span = [match.index, match.index + match[0].length];
      const value = Number(match[0].replace("−", "-").replace(/[,\u202f]/g, ""));
      const operand = operator.test(
        text
          .slice(span[1], span[1] + 20)
          .replace(/^\*\*/, "")
          .replace(/^ +/, ""),
      );
      return { ...settingOf(text, span), value, span, operand };
    })
    .filter((candidate) => !isDenied(candidate));
  const results = candidates.filter(({ operand }) => !operand);
  const leading = ({ span, after }: Candidate) =>
    /^[\s*_`$]*$/.test(text.slice(0, span[0])) &&
    !/^[.)] +\S[\s\S]*\n\s*2[.)] /.test(text.slice(span[1], 2000)) &&
    !/^(?:is|are)\b/.test(after);
  const answer =
    results.findLast(({ before }) => /(?:\b(?:answer|result)(?: is|:)|boxed\{)$/.test(before)) ??
    results.slice(0, 1).find(leading) ??
    results.findLast(({ before }) => /(?:=|\b(?:is|equals|gives|makes|get))$/.test(before)) ??
    candidates.at(-1);
  if (!answer) return { kind: "none" };
  const hedged =
    /^,? ?or (?:maybe |perhaps )?[-−]?\d/.test(answer.after) ||
    /\d,? or(?: maybe| perhaps)?$/.test(answer.before);
  return hedged ? { kind: "several" } : { kind: "one", value: answer.value, span: answer.span };
}

export const number = checkKind("number", {
  written: { number: z.number() },
  stored: { equals: z.number() },
  bind: (written) => ({ equals: written.number }),
  checker: ({ equals }) => ({
    words: `answers ${equals}`,
    decide({ text }) {
      const read = readNumber(text);
      if (read.kind !== "one")
        return verdict(false, null, read.kind === "none" ? "no number" : "several numbers");
      return verdict(read.value === equals, read.span, `answered ${read.value}`);
    },
    objections: ({ question }) => [
      mentions(question, String(equals)).length > 0 &&
        warning("leak", `the prompt holds its answer, ${equals}. Use other figures.`),
    ],
  }),
});
