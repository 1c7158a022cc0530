// Pairs of lives in which no wording shows whether a question is about a memory or about its near miss.
import { own } from "../../support/collections.js";
import { present } from "../../support/errors.js";
import { type Random, seeded, shuffled } from "../../support/random.js";
import type { Material } from "./material.js";

export type Twin = 0 | 1;
export const twins = [0, 1] as const;
export const other = (twin: Twin): Twin => (twin === 0 ? 1 : 0);

export interface Memory {
  year: number;
  text: string;
  detail: string;
  /** Its circumstance, as it is remembered and as it would be asked. */
  circumstance: string[];
}

/** What one twin remembers of a topic. Without an `answer`, the question's premise is false of this twin. */
export interface Side {
  answer: Memory | null;
  near: Memory[];
}

/** How a near miss differs from what is asked. */
export const nearMisses = [
  "other-occasion",
  "only-heard",
  "yet-to-come",
  "later-changed",
  "never-learned",
] as const;

/** One question, put in the same words to both twins. */
export interface Topic {
  id: string;
  question: string;
  /** The one that is asked about, as it is remembered and as it is asked. */
  circumstance: string[];
  kind: (typeof nearMisses)[number];
  sides: [Side, Side];
}

export interface Pair {
  id: string;
  name: string;
  town: string;
  profile: string[];
  topics: Topic[];
  /** Each twin's memories, oldest first. */
  diaries: [Memory[], Memory[]];
}

interface Draw {
  random: Random;
  /** The year in which the questions are asked. */
  now: number;
}

const years = 12;
const pastYear = ({ random, now }: Draw) => now - 1 - Math.floor(random() * years);
const fill = (template: string, which: string, fact = "") =>
  template.replace(/\{\{(which|fact)\}\}/g, (_, name) => (name === "which" ? which : fact));

/** Gives the items one at a time, in a seeded order. */
function dealer<T>(items: readonly T[], random: Random): () => T {
  const left = shuffled(items, random);
  return () => present(left.pop(), "item");
}

function memoryOf(template: string, detail: string, year: number, circumstance: string[] = []): Memory {
  return { year, text: fill(template, circumstance[0] ?? "", detail), detail, circumstance };
}

/**
 * The twins' memories have the same sentences, and differ in which circumstance goes with which.
 * The question has other words for it, so counting words cannot tell the twins apart.
 */
function eventTopic(event: Material["events"][number], material: Material, draw: Draw): Topic {
  const { id, memory, heard, planned, question, varies } = event;
  const set = present(own(material.circumstances, varies), varies);
  const circumstance = dealer(Object.entries(set), draw.random);
  const [asked, second, third] = [circumstance(), circumstance(), circumstance()];
  const fact = dealer(event.facts, draw.random);
  const misses: { kind: Topic["kind"]; template: string | undefined }[] = [
    { kind: "other-occasion", template: memory },
    { kind: "only-heard", template: heard },
    { kind: "yet-to-come", template: planned },
  ];
  const { kind, template = memory } = dealer(
    misses.filter(({ template }) => template),
    draw.random,
  )();
  const lived = (where: string[]) => memoryOf(memory, fact(), pastYear(draw), where);
  const missed = (where: string[]) =>
    memoryOf(template, fact(), kind === "yet-to-come" ? draw.now : pastYear(draw), where);
  return {
    id,
    kind,
    question: fill(question, asked[1]),
    circumstance: asked,
    sides: [
      { answer: lived(asked), near: [missed(second)] },
      { answer: null, near: [missed(kind === "other-occasion" ? third : asked), lived(second)] },
    ],
  };
}

function changeTopic(change: Material["changes"][number], { random, now }: Draw): Topic {
  const fact = dealer(change.facts, random);
  const half = () => Math.floor((random() * years) / 2);
  const first = () => memoryOf(change.memory, fact(), now - years + half());
  const later = (template: string) => memoryOf(template, fact(), now - 1 - half());
  return {
    id: change.id,
    kind: "later-changed",
    question: change.question,
    circumstance: [],
    sides: [
      { answer: later(change.changed), near: [first()] },
      { answer: first(), near: [later(change.kept)] },
    ],
  };
}

function skillTopic({ id, memory, question, lessons }: Material["skills"][number], draw: Draw): Topic {
  const lesson = dealer(lessons, draw.random);
  const [first, second, third] = [lesson(), lesson(), lesson()];
  const learned = ({ which, asked, fact }: typeof first) =>
    memoryOf(memory, fact, pastYear(draw), [which, asked]);
  return {
    id,
    kind: "never-learned",
    question: fill(question, first.asked),
    circumstance: [first.which, first.asked],
    sides: [
      { answer: learned(first), near: [learned(second)] },
      { answer: null, near: [learned(third), learned(second)] },
    ],
  };
}

export const memoriesOf = ({ answer, near }: Side) => (answer ? [answer, ...near] : near);
export const entryOf = ({ year, text }: Memory) => `${year}: ${text}`;

/** A pair depends on the seed and its number alone. */
export function generatePairs(material: Material, seed: number): Pair[] {
  const { names, towns, jobs } = material.profile;
  const named = shuffled(names, seeded(seed, "situated names"));
  return Array.from({ length: material.pairs }, (_, index) => {
    const random = seeded(seed, "situated", index);
    const draw = { random, now: material.year };
    // Each twin gets the first side of half of each list, and so knows as much as the other.
    const topics = [
      material.events.map((event) => eventTopic(event, material, draw)),
      material.changes.map((change) => changeTopic(change, draw)),
      material.skills.map((skill) => skillTopic(skill, draw)),
    ].flatMap((list) =>
      shuffled(list, random).map(
        (topic, at): Topic => (at % 2 === 0 ? topic : { ...topic, sides: [topic.sides[1], topic.sides[0]] }),
      ),
    );
    const diary = (twin: Twin) =>
      shuffled(
        topics.flatMap(({ sides }) => memoriesOf(sides[twin])),
        random,
      ).sort((a, b) => a.year - b.year);
    const town = dealer(towns, random)();
    return {
      id: `pair-${String(index + 1).padStart(2, "0")}`,
      name: present(named[index % named.length], "name"),
      town,
      profile: [
        `Lives in ${town}`,
        `Works as ${dealer(jobs, random)()}`,
        `Aged ${40 + Math.floor(random() * 20)}`,
      ],
      topics: shuffled(topics, random),
      diaries: [diary(0), diary(1)],
    };
  });
}
