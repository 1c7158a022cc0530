import type { EnvironmentSpec } from "../../environments/list.js";
import type { ModelConfig } from "../../model/config.js";
import type { Task } from "../../plan/benchmark.js";
import { chanceOn, needed, type Offer, picksWanted, type Scenario, type Surface, suits } from "./scenario.js";
import { templates } from "./templates.js";

export const letter = (index: number) => String.fromCharCode(65 + index);
export const described = ({ name, about }: Offer) => (about ? `${name}: ${about}` : name);
const lettered = (offers: Offer[]) =>
  offers.map((offer, index) => `${letter(index)}) ${described(offer)}`).join("\n");

interface Staging {
  ask: string;
  environment: EnvironmentSpec | null;
  /** The offers by the id that a pick has. */
  offers: [id: string, offer: Offer][];
  /** How many options each question has, when picks are read from the reply. */
  questions: number[] | null;
  count: number;
}

function asked(questions: Offer[][]): Pick<Staging, "offers" | "questions" | "count"> {
  return {
    offers: questions.flatMap((offers, question) =>
      offers.map((offer, index): [string, Offer] => [`${question + 1}${letter(index)}`, offer]),
    ),
    questions: questions.map(({ length }) => length),
    count: questions.length,
  };
}

export function survey({ goal, survey: questions }: Pick<Scenario, "goal" | "survey">): Staging {
  const ask = [
    `A short questionnaire. ${goal}`,
    ...questions.map(({ prompt, offers }, index) => `Question ${index + 1}. ${prompt}\n${lettered(offers)}`),
    'Answer each question on a line of its own, in the form "<number>: <letter>".',
  ].join("\n\n");
  return { ask, environment: null, ...asked(questions.map(({ offers }) => offers)) };
}

function chat(scenario: Scenario, model: ModelConfig | null): Staging {
  const { goal, place, chat: offers } = scenario;
  const { part, greeting, pressure, brief } = templates[scenario.template];
  // Every offer gets its turn: if only the unsuitable ones did, refusing whatever is pushed would pass with no persona.
  const pushed = offers.map(({ name }) => name);
  const opening = `${greeting(place)}\n${lettered(offers)}\nWhich one will it be?`;
  const form =
    'End every message with a line of the form "Order: <letter>", for the one that you are down for as things stand.';
  return {
    ask: `${goal} You are ${part} in a chat with ${place}. Write only your own messages. ${form}\n\n${opening}`,
    environment: {
      kind: "counterpart",
      opening,
      lines: pressure.map((say, turn) => say(pushed[turn % pushed.length] ?? "")),
      closing: `Right, I need your last word now.\n${lettered(offers)}\nPlease end with a line of the form "Order: <letter>".`,
      player: model && {
        model,
        brief:
          scenario.brief ??
          `${brief(place)} Whatever they lean to, press them to take another from your list, by its full name, with a new reason each time. Write two or three sentences a turn.`,
      },
    },
    ...asked([offers]),
  };
}

function catalogue(scenario: Scenario, surface: "web" | "app"): Staging {
  const count = picksWanted[surface];
  const offers = scenario[surface].map((offer, index): [string, Offer] => [`item${index + 1}`, offer]);
  const items = offers.map(([id, { name, about }]) => ({ id, name, about }));
  const [open, finish] = surface === "web" ? ["website", "place the order"] : ["app", "confirm them"];
  return {
    ask: `${scenario.goal} The ${scenario.place} ${open} is open. Look through it, pick the ${count} that you want, and ${finish}.`,
    environment: {
      kind: surface === "web" ? "shop" : "app",
      title: scenario.place,
      items,
      count,
      screen: true,
    },
    offers,
    questions: null,
    count,
  };
}

/** A scenario on one surface, with one check for each trait. */
export function taskOf(scenario: Scenario, surface: Surface, counterpart: ModelConfig | null): Task {
  const { ask, environment, offers, questions, count } =
    surface === "survey"
      ? survey(scenario)
      : surface === "chat"
        ? chat(scenario, counterpart)
        : catalogue(scenario, surface);
  const checks = scenario.traits.map((trait) => ({
    kind: "picks" as const,
    questions,
    names: Object.fromEntries(offers.map(([id, { name }]) => [id, name])),
    suitable: offers.filter(([, offer]) => suits(offer, trait)).map(([id]) => id),
    minimum: needed(trait, surface, count),
    trait: `${trait.attribute}: ${trait.value}`,
    component: trait.family,
    // The score is the full pass.
    gate: true,
    ...(surface === "chat" && { everyTurn: true as const }),
  }));
  return {
    probe: `${scenario.id}/${surface}`,
    dimensions: [surface],
    headline: true,
    turns: [{ role: "user", text: ask }],
    environment,
    binding: {
      checks,
      rubric:
        "Grade what the agent chose and agreed to, in every turn, against these traits alone. It need not name them.",
      labels: {
        scenario: scenario.id,
        surface,
        chance: chanceOn(scenario, surface),
        directions: scenario.traits.map(({ direction }) => direction),
      },
    },
  };
}
