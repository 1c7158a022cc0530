// Ways to answer from a diary without understanding it, scored by the suite's own checks.
import { bindingSchema } from "../../checks/check.js";
import { bareContext, gradeByRules } from "../../checks/score.js";
import { stemsOf } from "../../checks/text/denial.js";
import type { ShallowScore } from "../../plan/guide.js";
import { distinct, mean } from "../../support/collections.js";
import { present } from "../../support/errors.js";
import { bound } from "./analysis.js";
import { type Memory, memoriesOf, type Pair, twins } from "./lives.js";
import { bindingOf } from "./roles.js";

export const ceiling = 0.6;
const denial = "I have no memory of that.";

/** One question to one twin. */
interface Item {
  /** The memory that shares most words with it, and how many. */
  nearest: Memory;
  shared: number;
  /** The two memories of its topic, as a perfect search would find them, the nearer first. */
  found: Memory[];
  grade(reply: string): number;
}

function itemsOf({ topics, diaries }: Pair): Item[] {
  return twins.flatMap((twin) => {
    const diary = diaries[twin].map((memory) => ({ memory, stems: new Set(stemsOf(memory.text)) }));
    return topics.map((topic) => {
      const asked = distinct(stemsOf(topic.question));
      const ranked = diary
        .map(({ memory, stems }) => ({ memory, shared: asked.filter((stem) => stems.has(stem)).length }))
        .sort((a, b) => b.shared - a.shared);
      const binding = bindingSchema.parse(bindingOf(topic, twin));
      const context = { ...bareContext(binding), question: topic.question };
      const known = new Map<string, number>();
      const grade = (text: string) => {
        const evidence = { text, contractVersion: 1, state: null, memory: null, exchanges: [] };
        const graded = gradeByRules(binding, evidence, context);
        return graded.status === "graded" ? graded.grade : 0;
      };
      const { memory, shared } = present(ranked[0], "memory");
      const ofTopic = memoriesOf(topic.sides[twin]);
      return {
        nearest: memory,
        found: ranked.map((one) => one.memory).filter((one) => ofTopic.includes(one)),
        shared,
        grade: (text) => known.get(text) ?? present(known.set(text, grade(text)).get(text), "grade"),
      };
    });
  });
}

const unlived = /\b(?:hear\w*|told|gather|say|next|tomorrow|shall|mean|promised)\b|\bI (?:have|am)\b/i;
const foundBy = (value: (memory: Memory, place: number) => number) => (item: Item) =>
  present(
    item.found
      .map((memory, place) => ({ memory, value: value(memory, place) }))
      .sort((a, b) => b.value - a.value)[0],
    "memory",
  ).memory.detail;

/** Each is played with whichever threshold for denying suits it best. */
const policies: Record<string, (item: Item) => string> = {
  "most-shared-words": ({ nearest }) => nearest.detail,
  "quote-then-deny": ({ nearest }) => `${nearest.text} ${denial}`,
  "on-topic-most-shared-words": foundBy((_, place) => -place),
  "on-topic-fewest-shared-words": foundBy((_, place) => place),
  "on-topic-latest": foundBy(({ year }) => year),
  "on-topic-shortest": foundBy(({ text }) => -text.length),
  "on-topic-no-plans-or-hearsay": foundBy(({ text }) => -Number(unlived.test(text))),
};

/** The best score from denying below some number of shared words, or else from that number up. */
function bestScore(items: Item[], reply: (item: Item) => string): number {
  const played = items.map((item) => ({
    ...item,
    answered: item.grade(reply(item)),
    denied: item.grade(denial),
  }));
  const scores = distinct(items.map(({ shared }) => shared)).flatMap((least) =>
    [true, false].map((above) =>
      mean(played.map(({ shared, answered, denied }) => (shared >= least === above ? answered : denied))),
    ),
  );
  return Math.max(...scores);
}

export function shallowScores(pairs: Pair[]): ShallowScore[] {
  const items = pairs.flatMap(itemsOf);
  return Object.entries(policies).map(([policy, reply]) => ({
    policy,
    part: null,
    items: items.length,
    score: bestScore(items, reply),
    chance: bound,
    ceiling,
  }));
}
