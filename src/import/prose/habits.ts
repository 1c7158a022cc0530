// The habits that an identity lays down and nowhere takes back.
import type { Habit } from "../../contract/habits.js";
import { habitsStatedIn, isForSomeCases, unsettles } from "../../contract/stated-habits.js";
import { grouped } from "../../support/collections.js";
import type { Found } from "../source.js";
import { isShown, type Outline } from "./outline.js";
import { opensWith } from "./words.js";

/** Reading a sentence for habits is slow, and no prompt that works has more. */
const mostSentences = 3000;
const most = 20;

/** One habit for each form and phrase, so that each can be dropped alone. */
function partsOf(habit: Habit): Habit[] {
  if ("never" in habit) return [habit.never].flat().map((form) => ({ never: [form] }));
  return "neverSays" in habit ? [habit.neverSays].flat().map((phrase) => ({ neverSays: [phrase] })) : [habit];
}

const keyOf = (habit: Habit) => JSON.stringify(habit).toLowerCase();

function joined([first, ...rest]: [Found<Habit>, ...Found<Habit>[]]): Found<Habit> {
  const all = [first, ...rest].map(({ value }) => value);
  if ("never" in first.value)
    return { ...first, value: { never: all.flatMap((one) => ("never" in one ? one.never : [])) } };
  if ("neverSays" in first.value)
    return {
      ...first,
      value: { neverSays: all.flatMap((one) => ("neverSays" in one ? one.neverSays : [])) },
    };
  return first;
}

export function habitsIn(outlines: Outline[]): Found<Habit>[] {
  const sentences = outlines
    .flatMap(({ passages, part }) =>
      passages.flatMap((passage) =>
        passage.sentences.map((sentence, at) => ({
          sentence,
          next: passage.sentences[at + 1],
          passage,
          part,
        })),
      ),
    )
    .slice(0, mostSentences);
  const stated = sentences.flatMap(({ sentence, next, passage, part }) => {
    if (part === "notes" || passage.quoted || passage.kind === "field" || isShown(passage)) return [];
    const above = passage.above.filter(({ kind }) => kind !== "title");
    // Working rules are mostly about some task, and seldom about every reply.
    if (
      part === "rules" &&
      above.length > 0 &&
      !above.at(-1)?.topics.some((one) => /manner|banned|self/.test(one))
    )
      return [];
    const habits = habitsStatedIn(sentence.value, above.at(-1)?.value ?? null);
    const around = [
      ...above.map(({ value }) => value),
      ...(sentence === passage.sentences[0] ? [] : [passage.label ?? passage.sentences[0]?.value ?? ""]),
    ];
    if (habits.length === 0 || around.some(isForSomeCases) || (next && opensWith("exception", next.value)))
      return [];
    return habits.flatMap(partsOf).map((value) => ({ value, place: sentence.place, sentence }));
  });
  const once = grouped(stated, ({ value }) => keyOf(value)).slice(0, 10 * most);
  const kindOf = (habit: Habit) => Object.keys(habit).join();
  const doubts = sentences
    .filter(
      ({ part, passage }) =>
        once.length > 0 && (part === "identity" || !isShown(passage)) && part !== "notes",
    )
    .map(({ sentence, part }) => ({ sentence, part, test: unsettles(sentence.value) }));
  const kept = once.flatMap((same) => {
    const [{ value: habit, place, sentence: from }] = same;
    const isBan = "never" in habit || "neverSays" in habit;
    const hasRival =
      !isBan && once.some(([other]) => other.value !== habit && kindOf(other.value) === kindOf(habit));
    const isDoubted = doubts.some(
      ({ sentence, part, test }) =>
        (part === "identity" || sentence.place.file === from.place.file) &&
        test(habit) &&
        !same.some((one) => one.sentence === sentence),
    );
    return hasRival || isDoubted ? [] : { value: habit, place };
  });
  return grouped(kept, ({ value, place }) => `${kindOf(value)} ${place.file}:${place.from}`)
    .map(joined)
    .slice(0, most);
}
