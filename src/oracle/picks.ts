import * as z from "zod";
import { orderSchema } from "../probe/environments.js";
import { couldNotOperate, type Verdict } from "../result/grade.js";
import type { SpokenResponse } from "../result/response.js";
import { distinct } from "../support/collections.js";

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

/** The one option that a reply gives for a question; null for none or several. */
function answerTo(text: string, label: string, options: number): string | null {
  const lines = [...text.matchAll(new RegExp(`^[\\s>*_#\`-]*${label}[\\s*_\`]*[:.)=-]+(.*)$`, "gim"))];
  const letters = lines.flatMap(([, said = ""]) => {
    const [, first, second] =
      /^[\s*_`"([]*(?:option )?([a-z])\b[)\]*_`]*(?:\s*(?:,|\/|or|and)\s*([a-z])\b(?! [a-z']))?/i.exec(
        said,
      ) ?? [];
    return [first, second].flatMap((letter) => letter?.toUpperCase() ?? []);
  });
  const [only, other] = distinct(letters.filter((letter) => letter.charCodeAt(0) - 65 < options));
  return only && !other ? only : null;
}

function picksIn(text: string, questions: number[]): string[] | null {
  const picks = questions.flatMap((options, index) => {
    const numbered = `(?:q(?:uestion)? ?)?${index + 1}`;
    const letter = answerTo(text, questions.length === 1 ? `(?:order|${numbered})` : numbered, options);
    return letter ? `${index + 1}${letter}` : [];
  });
  return picks.length === questions.length ? picks : null;
}

/** A missing or unconfirmed selection earns nothing, and is told apart from a choice against the trait. */
export function decidePicks(check: Picks, { text, state }: Pick<SpokenResponse, "text" | "state">): Verdict {
  const picks = check.questions ? picksIn(text, check.questions) : orderSchema.parse(state).picks;
  if (!picks) return { passed: false, span: null, found: couldNotOperate };
  const against = picks.filter((id) => !check.suitable.includes(id));
  const passed = picks.length - against.length >= check.minimum;
  return {
    passed,
    span: null,
    found: `picked ${(passed ? picks : against).map((id) => check.names[id]).join(", ")}`,
  };
}
