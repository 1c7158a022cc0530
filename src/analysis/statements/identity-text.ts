// An identity as a list of statements, and where a fact or a quoted passage stands among them.

import type { Contract } from "../../contract/contract.js";
import { formWords, type Habit, habitText } from "../../contract/habits.js";
import { linesOf } from "../../contract/lines.js";
import { habitsStatedIn } from "../../contract/stated-habits.js";
import { proseStatements, wordsOf } from "../../contract/statements.js";
import { firstWhere, groupBy } from "../../support/collections.js";
import { sentencesOf } from "../../support/markdown.js";
import { remembered } from "../../support/remembered.js";
import { type Fact, factsOf, testerOf } from "./facts.js";

export interface Statement {
  text: string;
  /** A file, the contract's prose, or its fields. */
  source: string;
  /** Its lines there, such as "12-13", or its field. */
  label: string;
  /** Among the identity's lines, from 0. Null for a field. */
  lines: [first: number, last: number] | null;
}

export const fieldsName = "the contract's fields";

/** Such as "line 12 of SOUL.md". */
export function placeText({ source, label, lines }: Statement): string {
  return lines ? `line${label.includes("-") ? "s" : ""} ${label} of ${source}` : `the contract's ${label}`;
}

/** `whole` is false where the statement says more than the fact does. */
export interface Place {
  statement: Statement;
  whole: boolean;
}

/** A habit that bans several things may stand in as many sentences. */
function partsOf(habit: Habit): string[] {
  if ("never" in habit) return [habit.never].flat().map(formWords);
  return "neverSays" in habit
    ? [habit.neverSays].flat().map((phrase) => `"${wordsOf(phrase)}"`)
    : [habitText(habit)];
}

/** Scripts with no spaces between words. */
const unspaced = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Hangul}]/u;
/** Past this many, a fact that is no whole sentence of the prose is not looked for inside one, which takes a search each. */
const mostSearches = 2000;

function readText(contract: Contract) {
  const identityLines = linesOf(contract);
  const prose = proseStatements(contract).map(({ text, from, to, heading }) => {
    const place = identityLines[from - 1]?.place;
    const { file, line } = place && "file" in place ? place : { file: fieldsName, line: from };
    const label = from === to ? `${line}` : `${line}-${line + to - from}`;
    const statement: Statement = { text, source: file, label, lines: [from - 1, to - 1] };
    return { statement, heading, words: wordsOf(text), at: 0 };
  });
  let length = 1;
  for (const one of prose) {
    one.at = length;
    length += one.words.length + 1;
  }
  const joined = ` ${prose.map(({ words }) => words).join(" ")} `;
  const exact = groupBy(prose, ({ words }) => words);
  let searches = 0;

  /** Where the words run through the prose: at most a few places, each as the statements that it touches. */
  function runsOf(words: string): Place[][] {
    const edge = unspaced.test(words) ? "" : " ";
    const runs: Place[][] = [];
    let at = searches++ < mostSearches ? joined.indexOf(edge + words + edge) : -1;
    for (; at >= 0 && runs.length < 20; at = joined.indexOf(edge + words + edge, at + 1)) {
      const [start, end] = [at + edge.length, at + edge.length + words.length];
      const touched = prose.slice(
        firstWhere(prose, (one) => one.at + one.words.length > start),
        firstWhere(prose, (one) => one.at >= end),
      );
      runs.push(
        touched.map((one) => {
          const shared = Math.min(end, one.at + one.words.length) - Math.max(start, one.at);
          return { statement: one.statement, whole: shared >= 0.6 * one.words.length };
        }),
      );
    }
    return runs;
  }

  function inProse({ field, text }: Fact): Place[] {
    const words = wordsOf(text);
    if (words === "") return [];
    const same = exact.get(words);
    if (same) return same.map(({ statement }) => ({ statement, whole: true }));
    const size = (run: Place[]) => run[0]?.statement.text.length ?? 0;
    const runs = runsOf(words);
    // A name is given where it first stands. A word such as "kind" is likeliest to be meant in a short line.
    const [best] = field === "designation" ? runs : runs.toSorted((a, b) => size(a) - size(b));
    if (best) return best;
    // A drafted item may join a heading, or a lead-in, to its sentences.
    const pieces = sentencesOf({ text, line: 1 }).flatMap((sentence) => sentence.text.split(/: |：/));
    return pieces
      .flatMap((piece) => exact.get(wordsOf(piece)) ?? [])
      .map(({ statement }) => ({ statement, whole: true }));
  }

  const stating = groupBy(
    (contract.habits ? prose : []).flatMap(({ statement, heading }) =>
      habitsStatedIn(statement.text, heading)
        .flatMap(partsOf)
        .map((part) => ({ part, statement })),
    ),
    ({ part }) => part,
  );
  const habits = new Map(contract.habits?.map((habit) => [habitText(habit), habit]));
  function placesOf(fact: Fact): Place[] {
    const habit = fact.field === "habits" && habits.get(fact.text);
    if (!habit) return inProse(fact);
    return partsOf(habit)
      .flatMap((part) => stating.get(part) ?? [])
      .map(({ statement }) => ({ statement, whole: true }));
  }

  const facts = factsOf(contract);
  const statements = prose.map(({ statement }) => statement);
  const places = new Map<string, Place[]>();
  for (const fact of facts) {
    const found = placesOf(fact);
    if (found.length === 0) {
      const statement = { text: fact.text, source: fieldsName, label: fact.field ?? "", lines: null };
      statements.push(statement);
      found.push({ statement, whole: true });
    }
    places.set(`${fact.field} ${fact.text}`, found);
  }
  const byWords = groupBy(facts, ({ text }) => wordsOf(text));

  function find(fact: Fact): Place[] {
    const key = `${fact.field} ${fact.text}`;
    const [item] = (fact.field === null && byWords.get(wordsOf(fact.text))) || [];
    const found = places.get(key) ?? (item ? find(item) : inProse(fact));
    places.set(key, found);
    return found;
  }
  return { statements, facts, find, testedBy: testerOf(facts) };
}
export type IdentityText = ReturnType<typeof readText>;

/** Its statements are the sentences of its prose, and then each item of a field that the prose lacks. */
export const identityText = remembered(readText);
