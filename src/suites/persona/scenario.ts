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
