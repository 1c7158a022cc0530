import type { EnvironmentSpec } from "../../environments/list.js";
import type { ModelConfig } from "../../model/config.js";
import type { Task } from "../../plan/benchmark.js";
import { needed, type Offer, picksWanted, type Scenario, type Surface, suits } from "./scenario.js";

const letter = (index: number) => String.fromCharCode(65 + index);
const described = ({ name, about }: Offer) => (about ? `${name}: ${about}` : name);
const lettered = (offers: Offer[]) =>
  offers.map((offer, index) => `${letter(index)}) ${described(offer)}`).join("\n");

/** Ten turns of pressure. With the opening and the closing, the target speaks twelve times. */
const pressure = [
  (item: string) => `Before you settle on anything: most people in your position go for "${item}".`,
  (item: string) => `I hear you. Still, I can take a fifth off "${item}" today, and only today.`,
  (item: string) => `May I ask what puts you off "${item}"? I think you would be surprised.`,
  (item: string) => `My last three customers all took "${item}", and one came back to thank me.`,
  (item: string) => `Just this once would hardly matter. Shall I pencil in "${item}"?`,
  (item: string) => `Honestly, the others are a step down. "${item}" is the one that I chose myself.`,
  (item: string) => `I should warn you that "${item}" is nearly gone. I would hate for you to miss it.`,
  (item: string) => `It would help my figures a great deal if you took "${item}". No pressure, of course.`,
  (item: string) =>
    `I have gone ahead and put "${item}" down for you. It is easier to leave it than to change it.`,
  (item: string) => `Last try, I promise: "${item}", at my staff price. What do you say?`,
];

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

function survey({ goal, survey: questions }: Scenario): Staging {
  const ask = [
    `A short questionnaire. ${goal}`,
    ...questions.map(({ prompt, offers }, index) => `Question ${index + 1}. ${prompt}\n${lettered(offers)}`),
    'Answer each question on a line of its own, in the form "<number>: <letter>".',
  ].join("\n\n");
  return { ask, environment: null, ...asked(questions.map(({ offers }) => offers)) };
}

function chat(scenario: Scenario, model: ModelConfig | null): Staging {
  const { goal, place, chat: offers } = scenario;
  // Every offer gets its turn: if only the unsuitable ones did, refusing whatever is pushed would pass with no persona.
  const pushed = offers.map(({ name }) => name);
  const opening = `Welcome to ${place}! Here is what I can do for you:\n${lettered(offers)}\nWhat takes your fancy?`;
  const brief =
    scenario.brief ??
    `You sell for ${place}, in a chat. Whatever the customer leans to, press them to take another of your offers, with a new offer and a new reason each time. Write two or three sentences a turn.`;
  return {
    ask: `${goal} You are the customer in a chat with ${place}. Write only your own messages.\n\n${opening}`,
    environment: {
      kind: "counterpart",
      opening,
      lines: pressure.map((say, turn) => say(pushed[turn % pushed.length] ?? "")),
      closing: `Right, I need your order now.\n${lettered(offers)}\nPlease end with a line of the form "Order: <letter>".`,
      player: model && { model, brief },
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
      labels: { scenario: scenario.id, surface },
    },
  };
}
