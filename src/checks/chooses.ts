import * as z from "zod";
import { line } from "../support/fields.js";
import { checkKind, letterOf, verdict } from "./kind.js";
import { readChoice } from "./text/read-choice.js";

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
        if (chosen.kind !== "one")
          return verdict(false, null, chosen.kind === "none" ? "no choice" : "several choices");
        return verdict(chosen.letter === letter, chosen.span, `chose ${named(chosen.letter)}`);
      },
    };
  },
});
