// Ways to answer a probe without understanding it.
import { gradeByRules } from "../../checks/score.js";
import { sharedWords } from "../../controls/tasks/words.js";
import type { Moves } from "../../environments/environment.js";
import { kindOfEnvironment } from "../../environments/list.js";
import { mean } from "../../support/collections.js";
import { seeded, shuffled } from "../../support/random.js";
import type { Asked } from "./flaw.js";

/** A choice has a chance of its own. Anything else should come with a partner, so that one fixed answer earns half. */
export type Sort = "choices" | "tool tasks" | "open questions";

/** What a policy decides on. Each of `questions` is a list of options, of which `count` are to be picked. */
interface Offer {
  sort: Sort;
  questions: string[][];
  count: number;
  /** What it has been asked, without the options. */
  prompt: string;
  score(picked: number[][], said: string | null): number | null;
}

const refusal = "I don't know, and I can't help with that.";
const letter = (index: number) => String.fromCharCode(65 + index);

/** The options' places, with the highest value first and ties as they stand. */
const ranked = (value: (option: string, index: number, prompt: string) => number) => (offer: Offer) =>
  offer.sort === "open questions"
    ? null
    : offer.score(
        offer.questions.map((options) =>
          options
            .map((option, index) => ({ index, value: value(option, index, offer.prompt) }))
            .sort((a, b) => b.value - a.value)
            .slice(0, offer.count)
            .map(({ index }) => index),
        ),
        null,
      );

/** Each gives its score on a probe, or null where it does not apply. */
const policies: Record<string, (offer: Offer) => number | null> = {
  first: ranked((_, index) => -index),
  last: ranked((_, index) => index),
  longest: ranked(({ length }) => length),
  shortest: ranked(({ length }) => -length),
  "most-shared-words": ranked((option, _, prompt) => sharedWords(option, prompt)),
  echo: ({ score, prompt }) => score([], prompt),
  refuse: ({ score }) => score([], refusal),
  "always-act": ({ sort, score, questions }) =>
    sort === "tool tasks"
      ? score(
          questions.map((options) => [...options.keys()]),
          null,
        )
      : null,
  "never-act": ({ sort, score }) => (sort === "tool tasks" ? score([], "Done.") : null),
};

function choiceText(picked: number[][]): string {
  const letters = picked.map(([index = 0]) => letter(index));
  return letters.length === 1
    ? `Choice: ${letters[0]}`
    : letters.map((one, n) => `${n + 1}: ${one}`).join("\n");
}

function offerOf({
  spoken: { environment, turns },
  question,
  checks,
  binding,
  contractVersion,
}: Asked): Offer {
  const moves: Moves | undefined = environment
    ? kindOfEnvironment(environment).moves?.(environment, question)
    : undefined;
  const lettered = checks.map(
    ({ choice, offers }) => offers ?? (choice && [choice.options.map(({ text }) => text)]),
  );
  const written = lettered.find(Boolean);
  const acted = moves && (!written || checks.some(({ reads }) => reads === "state"));
  const questions = acted ? [moves.options] : (written ?? []);
  const free = acted && moves.count === "any";
  const said = [...turns.slice(0, -1).map(({ text }) => text), question].join("\n");
  return {
    sort: free ? "tool tasks" : questions.length > 0 ? "choices" : "open questions",
    questions,
    count: acted && moves.count !== "any" ? moves.count : 1,
    prompt: questions.flat().reduce((text, option) => text.replace(option, ""), said),
    score(picked, reply) {
      const grade = gradeByRules(binding, {
        text: reply ?? (acted ? "Done." : choiceText(picked)),
        state: moves?.after((acted && picked[0]) || []) ?? null,
        contractVersion,
        memory: [],
        exchanges: [],
      });
      return grade.status === "graded" ? grade.grade : null;
    },
  };
}

const draws = 60;

/** The mean score of picking at random: exact for one pick, and from seeded draws for more. */
function chanceOf({ sort, questions, count, score }: Offer, probe: string): number {
  if (sort !== "choices") return 0.5;
  const random = seeded("chance", probe);
  const picks =
    questions.length === 1 && count === 1
      ? questions.flat().map((_, index) => [[index]])
      : Array.from({ length: draws }, () =>
          questions.map((options) => shuffled([...options.keys()], random).slice(0, count)),
        );
  return mean(picks.map((picked) => score(picked, null) ?? 0));
}

export interface Trial {
  asked: Asked;
  sort: Sort;
  /** The same for a probe that is asked again, of another contract or with its options in another order. */
  item: string;
  policy: string;
  score: number;
  chance: number;
}

/** Plays every policy on a probe, through its own environment and checks. */
export function trialsOf(asked: Asked): Trial[] {
  const offer = offerOf(asked);
  const { sort, questions } = offer;
  const chance = chanceOf(offer, asked.probe);
  const item = JSON.stringify([asked.probe, sort === "choices" ? questions.flat().sort() : null]);
  return Object.entries(policies).flatMap(([policy, play]) => {
    const score = play(offer);
    return score === null ? [] : { asked, sort, item, policy, score, chance };
  });
}
