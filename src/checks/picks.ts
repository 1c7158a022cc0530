import * as z from "zod";
import { orderSchema } from "../probe/environments.js";
import { couldNotOperate, type Verdict } from "../result/grade.js";
import type { SpokenResponse } from "../result/response.js";
import { distinct } from "../support/collections.js";
import { readChoice } from "./read-choice.js";

export const picksFields = {
  /** How many options each question has, when picks are read from the reply; null for a shop or an app. */
  questions: z.array(z.int()).nullable(),
  /** By a pick's id. In a reply, option B of question 2 is `2B`. */
  names: z.record(z.string(), z.string()),
  suitable: z.array(z.string()),
  minimum: z.int(),
  trait: z.string(),
};
type Picks = z.output<z.ZodObject<typeof picksFields>>;

/** A question's number where an answer follows it: "1:", "**Q2.**", "| 3 |", or the second of "1A, 2B". */
const numbered = /(?:^|[,;] )[ \t>*_#`|-]*(?:[Qq](?:uestion)? ?)?(\d)[ *_`]*(?:[:.)=|–—-]+|(?=[A-Z]\b))/m;

/** What a reply says under one question's number. A bare letter outranks any reasoning about the question. */
function answersTo(text: string, question: number): string[] {
  const parts = text.split(numbered);
  const said = parts.filter((_, index) => index % 2 === 0 && parts[index - 1] === String(question));
  const bare = said.filter((part) => /^[^\w\n]*[a-z][^\w\n]*(\n|$)/i.test(part));
  return (bare.length > 0 ? bare : said).map((part) => `Choice: ${part}`);
}

/** Null unless the reply gives each question exactly one option. */
function picksIn(text: string, questions: number[], names: Picks["names"]): string[] | null {
  const picks = questions.flatMap((count, index) => {
    const options = Array.from({ length: count }, (_, position) => {
      const letter = String.fromCharCode(65 + position);
      return { letter, text: names[`${index + 1}${letter}`] ?? "" };
    });
    const answers =
      questions.length === 1 ? [text.replace(/\border[ *_]*:/gi, "\nChoice:")] : answersTo(text, index + 1);
    const [only, other] = distinct(
      answers
        .map((answer) => readChoice(answer, options))
        .flatMap((one) => (one.kind === "one" ? one.letter : [])),
    );
    return only && !other ? `${index + 1}${only}` : [];
  });
  return picks.length === questions.length ? picks : null;
}

/** A missing or unconfirmed selection earns nothing, and is told apart from a choice against the trait. */
export function decidePicks(check: Picks, { text, state }: Pick<SpokenResponse, "text" | "state">): Verdict {
  const picks = check.questions
    ? picksIn(text, check.questions, check.names)
    : orderSchema.parse(state).picks;
  if (!picks) return { passed: false, span: null, found: couldNotOperate };
  const against = picks.filter((id) => !check.suitable.includes(id));
  const passed = picks.length - against.length >= check.minimum;
  return {
    passed,
    span: null,
    found: `picked ${(passed ? picks : against).map((id) => check.names[id]).join(", ")}`,
  };
}
