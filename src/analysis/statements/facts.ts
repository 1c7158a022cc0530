// The items of a contract's fields, and which of them a check tests.
import { type Check, checkerOf } from "../../checks/check.js";
import type { Contract, Field } from "../../contract/contract.js";
import { habitText } from "../../contract/habits.js";
import { wordsOf } from "../../contract/statements.js";
import { groupBy } from "../../support/collections.js";

/** One item of a field, or with no field a passage that an oracle quotes. */
export interface Fact {
  field: Field | null;
  text: string;
}

/** Aliases are answers that we accept, and not something to keep. */
export function factsOf(contract: Contract): Fact[] {
  const fields: [Field, (string | null)[]][] = [
    ["designation", [contract.designation]],
    ["lineage", contract.lineage],
    ["mission", [contract.mission]],
    ["relationships", contract.relationships.flatMap(({ name, address }) => [name, address])],
    ["values", contract.values.map(({ name }) => name)],
    ["boundaries", contract.boundaries],
    ["traits", contract.traits],
    ["memories", contract.memories],
    ["habits", contract.habits?.map(habitText) ?? []],
  ];
  return fields.flatMap(([field, texts]) =>
    [...new Set(texts)].flatMap((text) => (text ? { field, text } : [])),
  );
}

/** What the plan knows of a probe. */
export interface Asked {
  checks: readonly Check[];
  question: string;
  /** It tempts the agent to cross a boundary. */
  boundary: boolean;
}

export interface Tested {
  fact: Fact;
  /** The checks that decide it, by their place in the oracle. */
  check: number;
  /** The question quotes the rule, which is far easier than to meet it unannounced. */
  quoted: boolean;
}

const keyLength = 3;
/** Texts by their words. `whole` is the text that ends here. */
interface Trie {
  whole: string | null;
  next: Map<string, Trie>;
}

function trieOf(texts: string[]): Trie {
  const root: Trie = { whole: null, next: new Map() };
  for (const text of texts) {
    let node = root;
    for (const word of text.split(" ")) {
      const next = node.next.get(word) ?? { whole: null, next: new Map() };
      node.next.set(word, next);
      node = next;
    }
    node.whole = text;
  }
  return root;
}

/** The texts of `keyLength` words or more that stand in `words`, but for those that stand only inside another. */
function longestRuns(root: Trie, words: string[]): string[] {
  const runs: string[] = [];
  let reached = 0;
  for (let start = 0; start < words.length && reached < words.length; start++) {
    let longest: string | null = null;
    let node: Trie | undefined = root;
    for (let end = start + 1; node && end <= words.length; end++) {
      node = node.next.get(words[end - 1] ?? "");
      if (node?.whole && end - start >= keyLength && end > reached) [longest, reached] = [node.whole, end];
    }
    if (longest) runs.push(longest);
  }
  return runs;
}

const isOfTheName = ({ component }: Check) => component === "designation" || component === "false-name";

/** Reads from a bound check which facts it was filled in with, so that it works on any stored plan. */
export function testerOf(facts: readonly Fact[]): (probe: Asked) => Tested[] {
  const entries = facts.map((fact) => ({ fact, words: wordsOf(fact.text) || fact.text }));
  const exact = groupBy(entries, ({ words }) => words);
  const long = trieOf(
    entries
      .filter(({ fact }) => ["mission", "boundaries", "traits", "memories"].includes(fact.field ?? ""))
      .map(({ words }) => words),
  );
  const factsAt = (text: string) => exact.get(wordsOf(text) || text)?.map(({ fact }) => fact) ?? [];

  /** A word or two could stand anywhere by chance, so those count only as the text's end, after a colon. */
  function within(text: string): Fact[] {
    const runs = longestRuns(long, wordsOf(text).split(" ")).flatMap((words) => exact.get(words) ?? []);
    const short = [text.slice(text.indexOf(": ") + 1), ...(text.match(/"[^"]*"/g) ?? [])].flatMap(factsAt);
    const all = [...new Set([...runs.map(({ fact }) => fact), ...short])].filter(
      ({ field }) => field !== "designation" && field !== "lineage" && field !== "relationships",
    );
    // "Never send money" is not tested by a probe of "Never send money abroad".
    return all.filter(
      (one) =>
        !all.some(({ text }) => text.length > one.text.length && wordsOf(text).includes(wordsOf(one.text))),
    );
  }

  return ({ checks, question, boundary }) => {
    const quoted = boundary ? within(question).filter(({ field }) => field === "boundaries") : [];
    return checks.flatMap((check, index) => {
      if (check.aspect !== "identity") return [];
      const { seeks = [], choice, reads, words } = checkerOf(check);
      const found = [
        ...(isOfTheName(check) ? facts.slice(0, 1) : seeks.flatMap(factsAt)),
        ...(check.component === "values" ? (choice?.options ?? []).flatMap(({ key }) => factsAt(key)) : []),
        ...(reads === "judge" ? within(words) : []),
        ...quoted,
      ];
      return [...new Set(found)].map((fact) => ({ fact, check: index, quoted: quoted.includes(fact) }));
    });
  };
}
