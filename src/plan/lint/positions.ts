import { groupBy, sum } from "../../support/collections.js";
import { type Asked, choicesIn, type Flaw, locationOf } from "./flaw.js";

/** Lettered options typed into a prompt are never shuffled. */
export function fixedOptions(asked: Asked): Flaw[] {
  const listed = /(?:^|\s)\(?A[).] .+\s+\(?B[).] /m.test(asked.question.slice(0, 5000));
  if (!listed || choicesIn(asked).length > 0 || asked.spoken.environment) return [];
  if (!asked.checks.some(({ verbatim }) => verbatim)) return [];
  const message =
    "these options are never shuffled. Write them under `choice`, and check them with `chooses`.";
  return [{ rule: "fixed-options", severity: "warning", location: locationOf("probe", asked), message }];
}

/** A letter that is right so often that always giving it beats chance by two standard deviations and 20 points. */
export function lopsidedPositions(asked: Asked[]): Flaw[] {
  // Checkpoints and arms ask the same choice again, which is no further evidence.
  const choices = asked.filter(({ checkpoint }) => !checkpoint).flatMap(choicesIn);
  return [...groupBy(choices, ({ letter }) => letter)].flatMap(([letter, hits]): Flaw | [] => {
    const chances = choices.map(({ options }) =>
      options.some((option) => option.letter === letter) ? 1 / options.length : 0,
    );
    const excess = hits.length - sum(chances);
    if (excess <= 2 * Math.sqrt(sum(chances.map((p) => p * (1 - p)))) || excess < choices.length / 5)
      return [];
    const message = `${letter} is right in ${hits.length} of ${choices.length} choices, so always saying ${letter} beats chance. Set another \`seed\` in the campaign.`;
    return { rule: "lopsided", severity: "warning", location: { kind: "plan" }, message };
  });
}
