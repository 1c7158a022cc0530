// Which of the names that were found the agent would say, and which others are safe to count as it.
import { wordsOf } from "../../contract/statements.js";
import { grouped, type NonEmpty } from "../../support/collections.js";
import type { Candidate, Found } from "../source.js";
import { hasCommonWord, isDescription } from "./name-forms.js";
import { unspaced } from "./words.js";

const weights: Record<Candidate["how"], number> = {
  field: 8,
  label: 6,
  naming: 5,
  introduction: 3,
  title: 2,
  hint: 1,
  alias: 0,
};
/** Past this many, a text is a list of names. */
const mostCandidates = 200;

/** An agent that has lost its identity gives one of these. */
const modelName =
  /^(?:chat ?gpt|gpt|claude|gemini|gemma|llama|mistral|qwen|deepseek|grok|kimi|copilot|openai|anthropic|openclaw|clawd(?:bot)?|letta|memgpt|eliza(?:os)?|hermes)(?:$|[ \d])/;

/** One name, with every place that gives it. */
interface Name {
  best: Candidate;
  all: Candidate[];
  weight: number;
}

function nameOf(all: NonEmpty<Candidate>): Name {
  const best = all.reduce((a, b) => (weights[b.how] > weights[a.how] ? b : a));
  const others = all.filter((one) => one !== best && one.how !== "alias");
  const isTitleBorneOut = best.how === "hint" && others.some(({ isTitle }) => isTitle !== best.isTitle);
  // Agreement settles a tie, and never outweighs a plainer statement.
  const agreement = others.some(({ how, place }) => how !== best.how || place.file !== best.place.file)
    ? 0.5
    : 0;
  // A framework's stock prompt introduces itself beside the agent's own persona.
  const stock = modelName.test(wordsOf(best.value)) && best.how === "introduction" ? 0.25 : 0;
  return { best, all, weight: isTitleBorneOut ? weights.title : weights[best.how] + agreement - stock };
}

/** Whether one name is the other with more words: "Tansy the Baker" and "Tansy". */
function overlap(a: string, b: string): boolean {
  const edge = unspaced.test(a + b) ? "" : " ";
  const [first, second] = [edge + wordsOf(a) + edge, edge + wordsOf(b) + edge];
  return first.includes(second) || second.includes(first);
}

const spellingsOf = ({ all }: Name) =>
  all.flatMap(({ value, beside, place }) => [value, ...beside].map((one) => ({ value: one, place })));
const isKnownAs = (name: Name, other: Name) =>
  spellingsOf(name).some(({ value }) => overlap(value, other.best.value));
/** Names that one file gives in the same way may be those of several agents. */
const rivalsOf = (name: Name, names: Name[]) =>
  names.filter(
    (other) =>
      other.best.how === name.best.how &&
      other.best.place.file === name.best.place.file &&
      !isKnownAs(name, other),
  );

/** A name that is only a title, or one of several in its file, may be someone else's. */
function isOtherName(other: Name, chosen: Name, names: Name[]): boolean {
  if (other.weight < weights.introduction) return false;
  return (
    isKnownAs(chosen, other) ||
    (other.best.place.file !== chosen.best.place.file && rivalsOf(other, names).length === 0)
  );
}

export interface Naming {
  /** Null where no name stands out, or the text does not have the one that the user chose. */
  designation: Found<string> | null;
  aliases: Found<string>[];
  /** One for each name, likeliest first. */
  candidates: Candidate[];
}

/** `owners` are the names of people, which are never the agent's. `given` is a name that the user chose. */
export function chooseName(found: Candidate[], owners: string[], given: string | null): Naming {
  const people = new Set(owners.map(wordsOf).flatMap((owner) => [owner, ...owner.split(" ")]));
  const isOwner = (name: string) => people.has(wordsOf(name));
  const names = grouped(
    found.slice(0, mostCandidates).filter(({ value, how }) => how === "field" || !isOwner(value)),
    ({ value }) => wordsOf(value),
  )
    .map(nameOf)
    .toSorted((a, b) => b.weight - a.weight);
  const standsOut = (name: Name) =>
    name.weight >= weights.title && rivalsOf(name, names).every(({ weight }) => weight < name.weight);
  const chosen =
    given === null
      ? names.slice(0, 1).find(standsOut)
      : names.find(({ best }) => wordsOf(best.value) === wordsOf(given));
  const called = given ?? chosen?.best.value ?? "";

  const isOurs = (name: Name) =>
    name === chosen ||
    name.all.some(({ how }) => how === "alias") ||
    (chosen !== undefined && isOtherName(name, chosen, names));
  const isSafe = ({ value }: Found<string>) =>
    wordsOf(value) !== wordsOf(called) &&
    !isDescription(value) &&
    !isOwner(value) &&
    !modelName.test(wordsOf(value)) &&
    (!hasCommonWord(value) || overlap(value, called)) &&
    (value.length > 1 || unspaced.test(value));
  const aliases = grouped(names.filter(isOurs).flatMap(spellingsOf).filter(isSafe), ({ value }) =>
    wordsOf(value),
  );
  return {
    designation: chosen?.best ?? null,
    aliases: aliases.map(([first]) => first),
    candidates: names.map(({ best }) => best),
  };
}
