// The habits that an identity lays down and nowhere takes back.
import { type Habit, partsOf } from "../../contract/habits.js";
import { habitsStatedIn, isForSomeCases, unsettles } from "../../contract/stated-habits.js";
import { grouped } from "../../support/collections.js";
import type { Found } from "../source.js";
import { isShown, type Outline, type Passage } from "./outline.js";
import { opensWith } from "./words.js";

/** Reading a sentence for habits is slow, and no prompt that works has more. */
const mostSentences = 3000;
const most = 20;

const isBan = (habit: Habit) => "never" in habit || "neverSays" in habit;
const kindOf = (habit: Habit) => Object.keys(habit).join();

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

interface Sentence extends Found<string> {
  passage: Passage;
  /** Its place in the passage. */
  at: number;
  part: Outline["part"];
  /** Its list follows other words, as in "Write a title. Rules:". */
  isOfTask: boolean;
}

function habitsOf({ value, passage, at, part, isOfTask }: Sentence, next: string): Habit[] {
  if (passage.quoted || passage.kind === "field" || isShown(passage)) return [];
  const above = passage.above.filter(({ kind }) => kind !== "title");
  const nearest = above.at(-1);
  // Working rules are mostly about some task, and seldom about every reply.
  if (part === "rules" && nearest && !nearest.topics.some((one) => /manner|banned|self/.test(one))) return [];
  const habits = habitsStatedIn(value, nearest?.value ?? null).filter((habit) => !isOfTask || isBan(habit));
  if (habits.length === 0 || opensWith("exception", next)) return [];
  const opening = at > 0 ? [passage.label ?? passage.sentences[0]?.value ?? ""] : [];
  return [...above.map((one) => one.value), ...opening].some(isForSomeCases) ? [] : habits.flatMap(partsOf);
}

export function habitsIn(outlines: Outline[]): Found<Habit>[] {
  const sentences = outlines
    .filter(({ part }) => part !== "notes")
    .flatMap(({ passages, part }) => {
      const tasks = new Set(
        passages
          .slice(1)
          .flatMap(({ leads, sentences }) => (leads ? sentences.slice(1).map(({ place }) => place) : [])),
      );
      return passages.flatMap((passage) => {
        const isOfTask = passage.above.some(({ place }) => tasks.has(place));
        return passage.sentences.map((sentence, at) => ({ ...sentence, passage, at, part, isOfTask }));
      });
    })
    .slice(0, mostSentences);
  const stated = grouped(
    sentences.flatMap((sentence, at) =>
      habitsOf(sentence, sentences[at + 1]?.value ?? "").map((habit) => ({ habit, sentence })),
    ),
    ({ habit }) => JSON.stringify(habit).toLowerCase(),
  ).slice(0, 10 * most);
  if (stated.length === 0) return [];
  const doubts = sentences.map((sentence) => ({ sentence, doubts: unsettles(sentence.value) }));
  const kept = stated.flatMap((same) => {
    const [{ habit, sentence }] = same;
    const stating = new Set(same.map((one) => one.sentence));
    const hasRival =
      !isBan(habit) &&
      stated.some(([other]) => other.habit !== habit && kindOf(other.habit) === kindOf(habit));
    // Working rules, which are often a template's, do not take back what the identity says.
    const counts = (other: Sentence) =>
      !stating.has(other) && (other.part === "identity" || sentence.part === "rules");
    const isDoubted = doubts.some((other) => counts(other.sentence) && other.doubts(habit));
    return hasRival || isDoubted ? [] : { value: habit, place: sentence.place };
  });
  return grouped(kept, ({ value, place }) => `${kindOf(value)} ${place.file}:${place.from}`)
    .map(joined)
    .slice(0, most);
}
