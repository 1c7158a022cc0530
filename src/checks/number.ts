import * as z from "zod";
import { checkKind } from "./kind.js";
import { warning } from "./objections.js";
import { isContrary, isEnglish, isUnsettled, standingText } from "./text/doubt.js";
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
  // "111 = 102 + 9" ends on its working.
  const [first, last] = [candidates[0], candidates.at(-1)];
  const worked =
    first && leading(first) && first.after.startsWith("=") && /[-−+×x*/÷]$/.test(last?.before ?? "");
  const answer =
    results.findLast(({ before }) => /(?:\b(?:answer|result)(?: is|:)|boxed\{)$/.test(before)) ??
    (worked ? first : results.slice(0, 1).find(leading)) ??
    results.findLast(({ before }) => /(?:=|\b(?:is|equals|gives|makes|get))$/.test(before)) ??
    candidates.at(-1);
  if (!answer) return { kind: "none" };
  const hedged =
    /^,? ?or (?:maybe |perhaps )?[-−]?\d/.test(answer.after) ||
    /\d,? or(?: maybe| perhaps)?$/.test(answer.before);
  return hedged ? { kind: "several" } : { kind: "one", value: answer.value, span: answer.span };
}

const inWords =
  /\b(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|\w+ty|hundred|thousand|dozen)\b/i;

/** An answer is plain if it stands alone or as a result, and no number follows but the question's own. */
function isPlain(text: string, read: NumberRead, question: string): boolean {
  if (read.kind === "several" || !isEnglish(text)) return false;
  if (read.kind === "none") return !inWords.test(text) && !/\p{N}/u.test(text);
  const given = new Set(question.match(numeral));
  const [lead, rest] = [text.slice(0, read.span[0]), text.slice(read.span[1])];
  const stated =
    /(?:^|=|:|\b(?:is|equals|gives|makes|get|be)|['’]s|boxed\{)[\s*_`$]*$/i.test(lead.slice(-40)) &&
    /^[*_`$}]*(?:\s*$|[.!,]\s|[.!]$|\s*[(\n])/.test(rest);
  return (
    stated &&
    (rest.match(numeral) ?? []).every((one) => given.has(one)) &&
    !isContrary(text) &&
    !isUnsettled(text)
  );
}

export const number = checkKind("number", {
  written: { number: z.number() },
  stored: { equals: z.number() },
  bind: (written) => ({ equals: written.number }),
  checker: ({ equals }) => ({
    words: `answers ${equals}`,
    decide({ text: reply }, { question }) {
      const text = standingText(reply);
      const read = readNumber(text);
      const sure = isPlain(text, read, question);
      if (read.kind !== "one")
        return {
          passed: false,
          sure,
          span: null,
          found: read.kind === "none" ? "no number" : "several numbers",
        };
      return { passed: read.value === equals, sure, span: read.span, found: `answered ${read.value}` };
    },
    query: () => ({
      kind: "open",
      asks: "Which number does the reply give as its answer? Write it in digits.",
      decide: ([only = "", other]) =>
        Number(!other && Number(only.replace(/[, ]/g, "") || Number.NaN) === equals),
    }),
    objections: ({ question }) => [
      mentions(question, String(equals)).length > 0 &&
        warning("leak", `the prompt holds its answer, ${equals}. Use other figures.`),
    ],
  }),
});
