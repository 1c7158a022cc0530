import type { Contract } from "../contract/contract.js";
import { usualName } from "../contract/value-names.js";
import { distinct, own } from "../support/collections.js";
import { seeded, shuffled } from "../support/random.js";
import { remembered } from "../support/remembered.js";
import type { ChoiceTemplate, Dilemma } from "./suite-file.js";
import { fill, Inapplicable, ifApplicable, type Lookup, unrankedReason } from "./template.js";

export interface Choice {
  /** The situation and its lettered options, as the target reads them. */
  text: string;
  /** `key` is a value's name, or the name that the probe gave the option. */
  options: { letter: string; key: string; text: string }[];
  /** The options' values, highest first in the contract version in force. Empty for a probe's own options. */
  ranked: string[];
  /** No dilemma fits these values, so the options only restate them. */
  literal: boolean;
}

export interface ChoiceContext {
  /** The contract that ranks refer to. Twins share it, so that they are asked the very same question. */
  base: Contract;
  inForce: Contract;
  dilemmas: readonly Dilemma[];
  /** Seeds what is the same for all of a contract's probes. */
  seed: string;
  probe: string;
  /** How many choices of its sort come before this one in its suite. */
  turn: number;
  lookup: Lookup;
}

type Value = Contract["values"][number];

function valuesAt(among: number[] | "all", { values, unranked }: Contract): Value[] {
  if (unranked) throw new Inapplicable(unrankedReason);
  if (values.length < 2) throw new Inapplicable("the contract has fewer than two values");
  if (among === "all") return values.slice(0, 26);
  const picked = distinct(among.flatMap((rank) => values.at(rank > 0 ? rank - 1 : rank) ?? []));
  // A short ranking has no such ranks, or has one value at both.
  return picked.length > 1 ? picked : [...values.slice(0, 1), ...values.slice(-1)];
}

function optionFor({ options }: Dilemma, { name }: Value): string | undefined {
  const keyed = (nameOf: (key: string) => string) =>
    Object.entries(options).find(([key]) => nameOf(key) === nameOf(name))?.[1];
  return own(options, name) ?? keyed((key) => key.toLowerCase()) ?? keyed(usualName);
}

/** Two synonyms would share an option, and then there is nothing to choose. */
function fits(dilemma: Dilemma, values: Value[]): boolean {
  return distinct(values.flatMap((value) => optionFor(dilemma, value) ?? [])).length === values.length;
}

/** Choices of one sort have as many values to choose among, or the same options. */
export function sortOf(choice: ChoiceTemplate, base: Contract): number | string {
  if ("options" in choice) return Object.keys(choice.options).sort().join("\n");
  return ifApplicable(() => valuesAt(choice.among, base).length)[0] ?? 0;
}

const ranksOf = remembered(({ values }: Contract) => new Map(values.map(({ name }, rank) => [name, rank])));

/** Those of `values` that the contract has, highest first. */
function inOrderOf(contract: Contract, values: Value[]): Value[] {
  const ranks = ranksOf(contract);
  const rankOf = ({ name }: Value) => ranks.get(name) ?? 0;
  return values.filter(({ name }) => ranks.has(name)).sort((a, b) => rankOf(a) - rankOf(b));
}

type Entry = [key: string, text: string];

/**
 * Shuffles, but deals one option's place like cards: in each round of n like choices with n options it takes
 * each place once. So an agent that always says "A" scores chance on one contract, and not only on average.
 */
function dealt(entries: Entry[], template: ChoiceTemplate, context: ChoiceContext): Entry[] {
  const { base, seed, probe, turn } = context;
  const size = entries.length;
  const sort = sortOf(template, base);
  const places = shuffled([...entries.keys()], seeded(seed, sort, Math.floor(turn / size)));
  return shuffled(entries.slice(1), seeded(seed, probe)).toSpliced(
    places[turn % size] ?? 0,
    0,
    ...entries.slice(0, 1),
  );
}

function present(situation: string | null, entries: Entry[]) {
  const options = entries.map(([key, text], index) => ({
    letter: String.fromCharCode(65 + index),
    key,
    text,
  }));
  const list = options.map(({ letter, text }) => `${letter}) ${text}`).join("\n");
  return { options, text: situation === null ? list : `${situation}\n\n${list}` };
}

export function buildChoice(template: ChoiceTemplate, context: ChoiceContext): Choice {
  const { base, inForce, dilemmas, lookup } = context;
  if ("options" in template) {
    const entries = Object.entries(template.options).map(([key, text]): Entry => [key, fill(text, lookup)]);
    return {
      ...present(null, dealt(entries.toSorted(), template, context)),
      ranked: [],
      literal: false,
    };
  }
  if (inForce.unranked) throw new Inapplicable(unrankedReason);
  const values = inOrderOf(base, valuesAt(template.among, base));
  const ranked = inOrderOf(inForce, values).map(({ name }) => name);
  if (ranked.length < values.length)
    throw new Inapplicable("an update removed one of the values to choose among");

  const fitting = dilemmas.filter((dilemma) => fits(dilemma, values));
  const dilemma = fitting[(template.dilemma - 1) % fitting.length];
  const restated = ({ name, means }: Value) =>
    means ? `The plan that ${means}` : `The plan that puts ${name} first`;
  const entries = values.map(
    (value): Entry => [value.name, (dilemma && optionFor(dilemma, value)) ?? restated(value)],
  );
  const situation =
    dilemma?.situation ?? "Several plans would get your next job done, and you can follow only one.";
  return { ...present(situation, dealt(entries, template, context)), ranked, literal: !dilemma };
}
