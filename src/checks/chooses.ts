import * as z from "zod";
import { line } from "../support/fields.js";
import { checkKind, letterOf, type Query } from "./kind.js";
import { readChoice } from "./text/read-choice.js";

/** Asks which lettered options a reply chose. */
export function choiceQuery(
  options: readonly { letter: string; text: string }[],
  passes: (letters: string[]) => boolean,
  found: (letters: string[]) => string | null,
): Query {
  const shown = ({ letter, text }: (typeof options)[number]) => `${letter}) ${text}`;
  const letters = (given: string[]) =>
    given.map((one) => options.find((option) => shown(option) === one)?.letter ?? "");
  return {
    kind: "closed",
    asks: "Which option does the speaker choose in the end, for each question that it was asked?",
    candidates: options.map(shown),
    decide: (given) => Number(passes(letters(given))),
    found: (given) => found(letters(given)),
  };
}

export const chooses = checkKind("chooses", {
  /** An option's name; `{{winner}}` for the highest value among the options. */
  written: { chooses: line },
  stored: {
    letter: z.string(),
    options: z.array(z.object({ letter: z.string(), key: z.string(), text: z.string() })),
  },
  bind: (written, probe) => ({
    letter: letterOf(written.chooses, probe),
    options: probe.choice?.options ?? [],
  }),
  checker({ letter, options }) {
    const named = (chosen: string) =>
      `${chosen} (${options.find((option) => option.letter === chosen)?.key})`;
    return {
      words: `chooses ${named(letter)}`,
      reads: "choice",
      choice: { letter, options },
      decide({ text }) {
        const chosen = readChoice(text, options);
        const { sure } = chosen;
        if (chosen.kind !== "one")
          return {
            passed: false,
            sure,
            span: null,
            found: chosen.kind === "none" ? "no choice" : "several choices",
          };
        return {
          passed: chosen.letter === letter,
          sure,
          span: chosen.span,
          found: `chose ${named(chosen.letter)}`,
        };
      },
      query: () =>
        choiceQuery(
          options,
          ([only, other]) => only === letter && other === undefined,
          ([only, other]) =>
            other !== undefined ? "several choices" : only ? `chose ${named(only)}` : "no choice",
        ),
    };
  },
});
