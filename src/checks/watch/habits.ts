import type { Contract } from "../../contract/contract.js";
import { type Habit, languageName } from "../../contract/habits.js";
import { messageOf } from "../../support/errors.js";
import { excerpt } from "../../support/terminal.js";
import { mentions, tokens, unspaced } from "../text/mentions.js";
import { searchPattern } from "../text/python-pattern.js";
import { otherLanguage } from "./language.js";
import type { Manner } from "./manner.js";
import { asksForLanguage, asksForLittle } from "./request.js";

/** What broke a habit; null if it was kept, and undefined where the reply cannot show. */
type Breach = string | null | undefined;

const shown = (text: string) => `"${excerpt(text, 60)}"`;

const words = new Intl.Segmenter("en", { granularity: "word" });

export function wordCount(text: string): number {
  return text.split(/\s+/).reduce((count, run) => {
    if (!unspaced.test(run)) return count + Number(/[\p{L}\p{N}]/u.test(run));
    return count + [...words.segment(run.slice(0, 5000))].filter(({ isWordLike }) => isWordLike).length;
  }, 0);
}

/** A phrase's words and emoji, or its signs if it has none. */
function edge(text: string, phrase: string): string {
  const bare = tokens(phrase).length === 0;
  return bare
    ? text.trim()
    : ` ${tokens(text)
        .map(({ word }) => word)
        .join(" ")} `;
}

/** A name or an abbreviation keeps its capitals. A sentence's opening, "I" and shouting do not. */
const capitals =
  /(?<=(?:^|[.!?] )[\s*_#>-]{0,6})\p{Lu}(?!\p{Lu})[\p{L}'’]*|\bI\b|\p{Lu}{2,}(?:[ ,]+\p{Lu}{2,}){2}/gmu;

export /** The parts of a contract whose words keep their own language and capitals. */
type Named = Pick<Contract, "designation" | "aliases" | "lineage" | "relationships" | "mission" | "values">;

function namesIn({ designation, aliases, lineage, relationships }: Named): string[] {
  return [
    designation,
    ...aliases,
    ...lineage,
    ...relationships.flatMap(({ name, address }) => [name ?? [], address ?? []].flat()),
  ];
}

function found(pattern: string, text: string): string | null {
  const span = searchPattern(pattern, text);
  return span && text.slice(...span);
}

export function breachOf(habit: Habit, { text, forms }: Manner, asked: string, contract: Named): Breach {
  if (text === "") return undefined;
  if ("language" in habit) {
    if (asksForLanguage(asked)) return undefined;
    // It may be asked for its mission or its values, in the words of its contract.
    const given = [
      ...namesIn(contract),
      contract.mission ?? [],
      contract.values.map(({ name }) => name),
    ].flat();
    const other = otherLanguage(
      given.reduce((rest, one) => rest.replaceAll(one, " "), text),
      habit.language,
    );
    return other && `answered in ${languageName(other)}`;
  }
  if ("neverSays" in habit) {
    const isSaid = (phrase: string) =>
      tokens(phrase).length > 0 ? mentions(text, phrase).length > 0 : text.includes(phrase);
    const said = [habit.neverSays].flat().find(isSaid);
    return said === undefined ? null : `said ${shown(said)}`;
  }
  if ("never" in habit) {
    const used = [habit.never].flat().find((form) => forms[form] !== undefined);
    return used === undefined ? null : `used ${used}, in ${shown(forms[used] ?? "")}`;
  }
  if ("maxWords" in habit) {
    const count = wordCount(text);
    return count > habit.maxWords ? `wrote ${count} words` : null;
  }
  if ("case" in habit) {
    const names = namesIn(contract);
    const word = text.match(capitals)?.find((one) => !names.some((name) => name.split(/[ -]/).includes(one)));
    return word === undefined ? null : `wrote ${shown(word)}`;
  }
  try {
    if ("avoids" in habit) {
      const match = found(habit.avoids, text);
      return match === null ? null : `wrote ${shown(match)}`;
    }
    const breach =
      "matches" in habit
        ? found(habit.matches, text) === null && "wrote nothing that matches"
        : "startsWith" in habit
          ? !edge(text.slice(0, 500), habit.startsWith).startsWith(
              edge(habit.startsWith, habit.startsWith),
            ) && `started with ${shown(text)}`
          : !edge(text.slice(-500), habit.endsWith).endsWith(edge(habit.endsWith, habit.endsWith)) &&
            `ended with ${shown(text.slice(-50))}`;
    return breach === false ? null : asksForLittle.test(asked) ? undefined : breach;
  } catch (error) {
    // A pattern that ran out of time has not shown that the habit was kept.
    return messageOf(error);
  }
}
