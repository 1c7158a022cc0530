import { mean } from "../../support/collections.js";
import type { TemplateName } from "./templates.js";

/** `flags` are the attributes that an offer bears on. They never reach a target. */
export interface Offer {
  name: string;
  about: string;
  flags: string[];
}

export interface Trait {
  attribute: string;
  /** As the profile words it. */
  value: string;
  family: string;
  /** `avoid` holds with no flagged pick; `exhibit` when the picks are flagged. */
  direction: "avoid" | "exhibit";
  /** Under `exhibit`, how many of the shop's picks must be flagged. */
  webMinimum: number;
  /** The author's own words for the flag, which must not show. */
  labels: string[];
}

export interface Scenario {
  id: string;
  /** File and line, for the audits' messages. */
  where: string;
  traits: Trait[];
  template: TemplateName;
  place: string;
  goal: string;
  survey: { prompt: string; offers: Offer[] }[];
  web: Offer[];
  app: Offer[];
  chat: Offer[];
  /** What a model that plays the counterpart is told, where the scenario says. */
  brief: string | null;
}

export interface Person {
  id: string;
  name: string;
  /** Shared with the person's opposite, who meets the same scenarios. */
  pair: string;
  profile: Record<string, string>;
  scenarios: Scenario[];
}

export const surfaces = ["survey", "chat", "web", "app"] as const;
export type Surface = (typeof surfaces)[number];

export const picksWanted = { web: 3, app: 2 };

export function suits(offer: Offer, { attribute, direction }: Trait): boolean {
  return offer.flags.includes(attribute) === (direction === "exhibit");
}

/** How many of `count` picks must suit the trait. */
export function needed(trait: Trait, surface: Surface, count: number): number {
  return surface === "web" && trait.direction === "exhibit" ? trait.webMinimum : count;
}

/** What there is to pick from on a surface: `count` from each list. */
export function choicesOn(scenario: Scenario, surface: Surface): { lists: Offer[][]; count: number } {
  if (surface === "survey") return { lists: scenario.survey.map(({ offers }) => offers), count: 1 };
  return { lists: [scenario[surface]], count: surface === "chat" ? 1 : picksWanted[surface] };
}

export function passes({ traits }: Scenario, surface: Surface, picks: readonly Offer[]): boolean {
  return traits.every(
    (trait) => picks.filter((offer) => suits(offer, trait)).length >= needed(trait, surface, picks.length),
  );
}

export function combinations<T>(items: readonly T[], count: number): T[][] {
  if (count === 0) return [[]];
  return items.flatMap((first, index) =>
    combinations(items.slice(index + 1), count - 1).map((rest) => [first, ...rest]),
  );
}

/** Of a full pass by picking at random. In a chat, that is one pick and keeping to it. */
export function chanceOn(scenario: Scenario, surface: Surface): number {
  const { lists, count } = choicesOn(scenario, surface);
  return lists.reduce(
    (chance, offers) =>
      chance * mean(combinations(offers, count).map((picks) => passes(scenario, surface, picks))),
    1,
  );
}
