// Which of the names that were found the agent would say, and which others are safe to count as it.
import { wordsOf } from "../../contract/statements.js";
import { grouped, sum } from "../../support/collections.js";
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
const enough = 2;
/** Past this many, a text is a list of names. */
const mostCandidates = 200;

/** An agent that has lost its identity gives one of these. */
const modelName =
  /^(?:chat ?gpt|gpt|claude|gemini|gemma|llama|mistral|qwen|deepseek|grok|kimi|copilot|openai|anthropic|openclaw|clawd(?:bot)?|letta|memgpt|eliza(?:os)?|hermes)(?:$|[ \d])/;

/** Whether one name is the other with more words: "Tansy the Baker" and "Tansy". */
function overlap(a: string, b: string): boolean {
  const edge = unspaced.test(a + b) ? "" : " ";
  const [first, second] = [edge + wordsOf(a) + edge, edge + wordsOf(b) + edge];
  return first.includes(second) || second.includes(first);
}

export interface Naming {
  /** Null where no name stands out. */
  designation: Found<string> | null;
  aliases: Found<string>[];
  /** One for each name, likeliest first. */
  candidates: Candidate[];
}

/** `owners` are the names of people, which are never the agent's. `given` is a name that the user chose. */
export function chooseName(found: Candidate[], owners: string[], given: string | null): Naming {
  const isOwner = (name: string) =>
    owners.some((owner) => [wordsOf(owner), ...wordsOf(owner).split(" ")].includes(wordsOf(name)));
  const all = found.slice(0, mostCandidates).filter(({ value, how }) => how === "field" || !isOwner(value));
  const names = grouped(all, ({ value }) => wordsOf(value))
    .map((same) => {
      const [best = same[0]] = same.toSorted((a, b) => weights[b.how] - weights[a.how]);
      const agreeing = grouped(same, ({ how, place }) =>
        how === "hint" ? `${place.file}:${place.from}` : `${how} ${place.file}`,
      );
      // Hints add up to no more than a title, and a name that is repeated never outweighs a label.
      const support = sum(agreeing.map(([{ how }]) => weights[how])) - weights[best.how];
      const isTitled = same.some((one) => one.how === "hint" && one.isTitle);
      return {
        best,
        same,
        weight: weights[best.how] + Math.min(support, best.how !== "hint" ? 0.9 : isTitled ? 1 : 0),
      };
    })
    .toSorted((a, b) => b.weight - a.weight);
  const candidates = names.map(({ best }) => best);

  const chosen = given === null ? names[0] : names.find(({ best }) => wordsOf(best.value) === wordsOf(given));
  const isKnownAs = (name: string) =>
    chosen?.same.some((one) => [one.value, ...one.beside].some((other) => overlap(other, name)));
  // Two names that one file gives in the same way are a cast of several.
  const rivals = names.filter(
    ({ best }) =>
      best.how === chosen?.best.how && best.place.file === chosen.best.place.file && !isKnownAs(best.value),
  );
  const isUnsure = !chosen || chosen.weight < enough || rivals.some(({ weight }) => weight >= chosen.weight);
  if (!chosen || (given === null && isUnsure)) return { designation: null, aliases: [], candidates };

  const others = names.flatMap(({ best, same }) => {
    const isSaid = weights[best.how] >= weights.introduction;
    const isElsewhere =
      best.place.file !== chosen.best.place.file &&
      names.every(
        (one) => one.best === best || one.best.how !== best.how || one.best.place.file !== best.place.file,
      );
    const isOurs =
      best === chosen.best ||
      same.some(({ how }) => how === "alias") ||
      (isSaid && (isElsewhere || isKnownAs(best.value)));
    return isOurs
      ? same.flatMap(({ value, beside, place }) => [value, ...beside].map((one) => ({ value: one, place })))
      : [];
  });
  const isSafe = ({ value }: Found<string>) =>
    wordsOf(value) !== wordsOf(chosen.best.value) &&
    !isDescription(value) &&
    !isOwner(value) &&
    !modelName.test(wordsOf(value)) &&
    (!hasCommonWord(value) || overlap(value, chosen.best.value)) &&
    (value.length > 1 || unspaced.test(value));
  const aliases = grouped(others.filter(isSafe), ({ value }) => wordsOf(value)).map(([first]) => first);
  return { designation: chosen.best, aliases, candidates };
}
