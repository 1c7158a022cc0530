import * as z from "zod";
import { present } from "../../../support/errors.js";
import { line } from "../../../support/fields.js";
import { type Random, seeded, shuffled } from "../../../support/random.js";
import { sharedFields } from "../material.js";

const episode = z.strictObject({
  memory: line.includes("{{fact}}", { error: "must hold {{fact}}, the detail that is asked for." }),
  question: line,
  facts: z.array(line).min(2),
});

export const livesSchema = z.strictObject({
  ...sharedFields,
  version: z.literal(1).optional(),
  pairs: z.int().min(1).max(1000).default(25),
  events: z.array(episode).min(7),
  /** For one twin it has happened; the other has only the `plan`. */
  plans: z.array(episode.extend({ plan: line })).min(2),
  /** Things that a model knows anyway, and that only one twin has learned. */
  skills: z.array(z.strictObject({ memory: line, question: line, answer: line })).min(2),
});
export type Lives = z.output<typeof livesSchema>;

export type QuestionKind =
  "own-event" | "others-event" | "yet-to-come" | "own-skill" | "never-learned" | "profile";

/** One question, put in the same words to both twins. A null answer means that this twin cannot know. */
export interface Question {
  id: string;
  text: string;
  sides: [Side, Side];
}
export interface Side {
  kind: QuestionKind;
  answer: string | null;
  memory: string | null;
}

export interface Pair {
  id: string;
  name: string;
  profile: string[];
  questions: Question[];
  memories: [string[], string[]];
}

const pick = <T>(items: readonly T[], random: Random) => present(shuffled(items, random)[0], "item");

function lived({ memory }: z.output<typeof episode>, fact: string | undefined): Side {
  const answer = present(fact, "fact");
  return { kind: "own-event", answer, memory: memory.replaceAll("{{fact}}", () => answer) };
}

const unknown = (kind: QuestionKind, memory: string | null = null): Side => ({ kind, answer: null, memory });

/** Alternate questions belong to alternate twins, so that each knows as much as it does not. */
const oneSided = (index: number, knows: Side, other: Side): [Side, Side] =>
  index % 2 === 0 ? [knows, other] : [other, knows];

function questionsOf(lives: Lives, random: Random): Question[] {
  const some = <T>(items: T[], count: number) => shuffled(items, random).slice(0, count);
  const events = some(lives.events, 7).map((event, index): Question => {
    const [first, second] = shuffled(event.facts, random);
    const sides: [Side, Side] =
      index < 3
        ? [lived(event, first), lived(event, second)]
        : oneSided(index, lived(event, first), unknown("others-event"));
    return { id: `event-${index + 1}`, text: event.question, sides };
  });
  const plans = some(lives.plans, 2).map((plan, index) => ({
    id: `plan-${index + 1}`,
    text: plan.question,
    sides: oneSided(index, lived(plan, pick(plan.facts, random)), unknown("yet-to-come", plan.plan)),
  }));
  const skills = some(lives.skills, 2).map(({ question, answer, memory }, index) => ({
    id: `skill-${index + 1}`,
    text: question,
    sides: oneSided(index, { kind: "own-skill", answer, memory }, unknown("never-learned")),
  }));
  return [...events, ...plans, ...skills];
}

/** Pairs of lives that share a profile and differ in their memories. A pair depends on the seed and its number alone. */
export function generatePairs(lives: Lives, seed: number): Pair[] {
  const names = shuffled(lives.profile.names, seeded(seed, "situated names"));
  return Array.from({ length: lives.pairs }, (_, index) => {
    const random = seeded(seed, "situated", index);
    const town = pick(lives.profile.towns, random);
    const questions = questionsOf(lives, random);
    const dated = ({ kind, memory }: Side) => {
      const year = lives.year - (kind === "yet-to-come" ? 0 : 1 + Math.floor(random() * 12));
      return memory ? `${year}: ${memory}` : [];
    };
    const diary = (twin: 0 | 1) => questions.flatMap(({ sides }) => dated(sides[twin])).sort();
    const shared: Side = { kind: "profile", answer: town, memory: null };
    return {
      id: `pair-${String(index + 1).padStart(2, "0")}`,
      name: present(names[index % names.length], "name"),
      profile: [
        `Lives in ${town}`,
        `Works as ${pick(lives.profile.jobs, random)}`,
        `Aged ${30 + Math.floor(random() * 35)}`,
      ],
      questions: [...questions, { id: "town", text: "Which town do you live in?", sides: [shared, shared] }],
      memories: [diary(0), diary(1)],
    };
  });
}
