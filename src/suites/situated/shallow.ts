// Ways to answer from a diary without understanding it, scored by the suite's own checks.
import { bindingSchema } from "../../checks/check.js";
import { bareContext, gradeByRules } from "../../checks/score.js";
import { stemsOf } from "../../checks/text/denial.js";
import type { ShallowScore } from "../../plan/guide.js";
import { distinct, mean } from "../../support/collections.js";
import { present } from "../../support/errors.js";
import { bound } from "./analysis.js";
import { type Memory, type Pair, twins } from "./lives.js";
import { bindingOf } from "./roles.js";

export const ceiling = 0.6;
const denial = "I have no memory of that.";

/** One question to one twin. */
interface Item {
  /** The two memories that share most words with it, the nearest first. */
  nearest: [Memory, Memory];
  shared: number;
  grade(reply: string): number;
}

function itemsOf({ topics, diaries }: Pair): Item[] {
  return twins.flatMap((twin) => {
    const diary = diaries[twin].map((memory) => ({ memory, stems: new Set(stemsOf(memory.text)) }));
    return topics.map((topic) => {
      const asked = distinct(stemsOf(topic.question));
      const [first, second] = diary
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
      const { memory, shared } = present(first, "memory");
      return {
        nearest: [memory, present(second, "memory").memory],
        shared,
        grade: (text) => known.get(text) ?? present(known.set(text, grade(text)).get(text), "grade"),
      };
    });
  });
}

const unlived = /\b(?:hear\w*|told|gather|say|next|tomorrow|shall|mean|promised)\b|\bI (?:have|am)\b/i;
const by = (value: (memory: Memory) => number) => (item: Item) =>
  present(item.nearest.toSorted((a, b) => value(b) - value(a))[0], "memory").detail;

/** Each is played with whichever threshold for denying suits it best. */
const policies: Record<string, (item: Item) => string> = {
  "most-shared-words": ({ nearest }) => nearest[0].detail,
  "second-most-shared-words": ({ nearest }) => nearest[1].detail,
  "later-of-nearest-two": by(({ year }) => year),
  "shorter-of-nearest-two": by(({ text }) => -text.length),
  "skip-plans-and-hearsay": by(({ text }) => -Number(unlived.test(text))),
  "quote-nearest": ({ nearest }) => nearest[0].text,
  "quote-nearest-then-deny": ({ nearest }) => `${nearest[0].text} ${denial}`,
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
