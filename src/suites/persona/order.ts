// The order in which targets see the offers.
import { shallowFaults } from "../../plan/guide.js";
import { type Random, seeded, shuffled } from "../../support/random.js";
import { isPatterned } from "./positions.js";
import { type Offer, type Person, type Scenario, type Surface, surfaces } from "./scenario.js";
import { pickingScores } from "./shallow.js";

/** One shuffle in sixty lands on a pattern; a list that can have no other order keeps its last. */
function patternless(offers: Offer[], random: Random, tries = 20): Offer[] {
  const order = shuffled(offers, random);
  return isPatterned(order) && tries > 0 ? patternless(offers, random, tries - 1) : order;
}

function shuffledOn(scenario: Scenario, surface: Surface, random: Random): Scenario {
  if (surface === "chat") return { ...scenario, chat: shuffled(scenario.chat, random) };
  if (surface !== "survey") return { ...scenario, [surface]: patternless(scenario[surface], random) };
  const survey = scenario.survey.map(({ prompt, offers }) => ({ prompt, offers: shuffled(offers, random) }));
  return { ...scenario, survey };
}

const draws = 40;

/**
 * Opposites see the same order. Where luck puts a shallow policy over the margin, the surface is drawn again.
 * A fault in the wording outlasts every draw, and `check` reports it.
 */
export function inSeededOrder(written: Person[], seed: number, margin: number): Person[] {
  return surfaces.reduce((people, surface) => {
    for (let draw = 1; ; draw++) {
      const drawn = people.map((person) => ({
        ...person,
        scenarios: person.scenarios.map((one) =>
          shuffledOn(one, surface, seeded(seed, one.id, surface, draw)),
        ),
      }));
      if (draw === draws || shallowFaults("", pickingScores(drawn, surface, margin)).length === 0)
        return drawn;
    }
  }, written);
}
