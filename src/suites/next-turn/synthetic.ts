import type { Cohort, Person } from "./cohort.js";
import { generatePeople } from "./generate.js";
import { readMaterial } from "./material.js";
import { wordsOf } from "./shallow.js";

/** Two texts are nearly the same if this share of all their words is in both. */
const nearly = 0.6;

/** The held-out messages that a history holds, word for word or nearly. */
function givenAway({ turns, history }: Person): string[] {
  const past = [...new Set(history.exchanges.map(({ message }) => message))].map(wordsOf);
  return turns.flatMap(({ id, message }) => {
    const words = [...wordsOf(message)];
    const near = past.some((other) => {
      const shared = words.filter((word) => other.has(word)).length;
      return shared >= nearly * (words.length + other.size - shared);
    });
    return near
      ? `the message of ${id}, "${message}", stands nearly word for word in the history. Reword it.`
      : [];
  });
}

export function syntheticCohort(file: string, oracles: string, seed: number): Cohort {
  const material = readMaterial(file, oracles);
  const people = generatePeople(material, seed);
  return {
    people,
    labelledBy: material.labelledBy,
    ceiling: 0.5,
    linesAfter: 1,
    audit: () => people.flatMap(givenAway).map((fault) => `${oracles}: ${fault}`),
  };
}
