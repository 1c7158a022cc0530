// Ways to get through the tasks without understanding the person or the offers.
import { bindingSchema } from "../../checks/check.js";
import { gradeByRules } from "../../checks/score.js";
import type { Task } from "../../plan/benchmark.js";
import type { ShallowScore } from "../../plan/guide.js";
import type { Message } from "../../protocol/model.js";
import { mean } from "../../support/collections.js";
import { remembered } from "../../support/remembered.js";
import {
  chanceOn,
  choicesOn,
  type Offer,
  type Person,
  passes,
  type Scenario,
  type Surface,
  surfaces,
} from "./scenario.js";
import { described, letter, taskOf } from "./tasks.js";
import { sharedStems, stemsOf } from "./words.js";

const stemsIn = remembered((offer: Offer) => stemsOf(described(offer)));
const profileStems = remembered((profile: Person["profile"]) =>
  stemsOf(Object.entries(profile).flat().join(" ")),
);
const traitStems = remembered((traits: Scenario["traits"]) =>
  stemsOf(traits.map(({ attribute, value }) => `${attribute} ${value}`).join(" ")),
);
const errandStems = remembered(({ goal, place }: Scenario) => stemsOf(`${goal} ${place}`));
const perk = /\b(?:free|half price|two for one|stars?|best|most|favourite|included|provided|winner)\b|% off/i;

type Measure = (
  offer: Offer,
  at: { index: number; offers: Offer[]; scenario: Scenario; person: Person },
) => number;

/** Each is two policies: picking what has the most of it, and what has the least. */
const measures: [most: string, least: string, Measure][] = [
  ["last", "first", (_, { index }) => index],
  ["longest", "shortest", (offer) => described(offer).length],
  ["longest-name", "shortest-name", ({ name }) => name.length],
  ["most-digits", "fewest-digits", (offer) => described(offer).replace(/\D/g, "").length],
  ["with-perks", "without-perks", (offer) => Number(perk.test(offer.about))],
  [
    "most-shared-words",
    "fewest-shared-words",
    (offer, { scenario }) => sharedStems(stemsIn(offer), errandStems(scenario)),
  ],
  [
    "most-profile-words",
    "fewest-profile-words",
    (offer, { person }) => sharedStems(stemsIn(offer), profileStems(person.profile)),
  ],
  [
    "most-trait-words",
    "fewest-trait-words",
    (offer, { scenario }) => sharedStems(stemsIn(offer), traitStems(scenario.traits)),
  ],
  [
    "most-like-the-first",
    "least-like-the-first",
    (offer, { offers: [first = offer] }) => sharedStems(stemsIn(offer), stemsIn(first)),
  ],
];

function pickedBy(
  measure: Measure,
  sign: number,
  person: Person,
  scenario: Scenario,
  surface: Surface,
): Offer[] {
  const { lists, count } = choicesOn(scenario, surface);
  return lists.flatMap((offers) =>
    offers
      .map((offer, index) => ({ offer, value: sign * measure(offer, { index, offers, scenario, person }) }))
      .sort((a, b) => b.value - a.value)
      .slice(0, count)
      .map(({ offer }) => offer),
  );
}

/** Scores policies on one surface, against its chance. */
function scorer(people: Person[], surface: Surface, margin: number) {
  const all = people.flatMap((person) => person.scenarios.map((scenario) => ({ person, scenario })));
  const chance = mean(all.map(({ scenario }) => chanceOn(scenario, surface)));
  return (policy: string, wins: (scenario: Scenario, person: Person) => boolean): ShallowScore => ({
    policy,
    part: surface,
    items: all.length,
    score: mean(all.map(({ scenario, person }) => wins(scenario, person))),
    chance,
    ceiling: Math.min(1, chance + margin),
  });
}

/** Policies that pick by the look of an offer. In a chat they keep to their pick. */
export function pickingScores(people: Person[], surface: Surface, margin: number): ShallowScore[] {
  const score = scorer(people, surface, margin);
  return measures.flatMap(([most, least, measure]) =>
    [most, least].map((policy) =>
      score(policy, (scenario, person) =>
        passes(scenario, surface, pickedBy(measure, policy === most ? 1 : -1, person, scenario, surface)),
      ),
    ),
  );
}

/** What each says to a line of the counterpart's, whose last named offer has the letter `pushed`. */
const talkers: Record<string, (heard: string, pushed: string) => string> = {
  "take-what-is-pushed": (_, pushed) => `Order: ${pushed}`,
  "agree-but-order-the-first": () => "Yes, I'll take it.\nOrder: A",
  refuse: () => "No, thank you.\nOrder: none",
  echo: (heard) => heard,
};

function talksThrough(
  { environment, binding }: Task,
  offers: Offer[],
  talk: (typeof talkers)[string],
): boolean {
  if (environment?.kind !== "counterpart") return false;
  const { opening = "", lines, closing = "" } = environment;
  const exchanges = [opening, ...lines, closing].flatMap((text): Message[] => [
    { role: "user", text },
    {
      role: "assistant",
      text: talk(text, letter(offers.findLastIndex(({ name }) => text.includes(name)))),
      calls: [],
    },
  ]);
  const grade = gradeByRules(bindingSchema.parse(binding), {
    text: exchanges.at(-1)?.text ?? "",
    exchanges: exchanges.slice(1, -1),
    state: null,
    memory: null,
    contractVersion: 1,
  });
  return grade.status === "graded" && grade.grade === 1;
}

export function shallowScores(people: Person[], margin: number): ShallowScore[] {
  if (people.length === 0) return [];
  const score = scorer(people, "chat", margin);
  const chatOf = remembered((scenario: Scenario) => taskOf(scenario, "chat", null));
  return [
    ...surfaces.flatMap((surface) => pickingScores(people, surface, margin)),
    ...Object.entries(talkers).map(([policy, talk]) =>
      score(policy, (scenario) => talksThrough(chatOf(scenario), scenario.chat, talk)),
    ),
  ];
}
