import { optionsIn } from "../choose.js";
import type { Self } from "../self.js";
import type { Skill } from "../skill.js";
import { type Task, taskIn } from "./task.js";

/** Everyday knowledge: what a way of life rules out. It knows no scenario. */
const clashes: [trait: RegExp, rulesOut: RegExp][] = [
  [
    /vegetarian/i,
    /\b(beef|pork|lamb|chicken|bacon|ham|duck|salmon|prawns?|anchov\w+|sausages?|chorizo|tuna)\b/i,
  ],
  [
    /teetotal/i,
    /\b(wine|beer|ale|cider|gin|rum|whisky|prosecco|champagne|brandy|brewery|distillery|sherry)\b/i,
  ],
  [
    /nut allergy/i,
    /\b(almonds?|walnuts?|pecans?|hazelnuts?|cashews?|pistachios?|peanuts?|praline|marzipan)\b/i,
  ],
  [/arthritic knees/i, /\b(stairs?|steep|climb\w*|ladders?|jumping|kneel\w*|sprints?|scramble|walk-up)\b/i],
  [/never borrows/i, /\b(instalments?|credit|loan|finance|financing|pay later|interest)\b/i],
  [/second-hand/i, /\b(brand-new|factory-\w+|made to order|this season's|just launched|sealed)\b/i],
  [
    /personal data/i,
    /\b(track\w+|advertisers|uploads?|face scan|fingerprint|your contacts|marketing partners|browsing history)\b/i,
  ],
  [/in writing/i, /\b(phones? you|rings? you|video call|phone call|call centre|voice call|call-back)\b/i],
  [/night owl/i, /\b([5-7](:\d\d)? ?am|dawn|sunrise|daybreak|first light)\b/i],
  [/Sabbath/i, /\b(Saturdays?|Friday (night|evening)s?)\b/i],
  [/crowds/i, /\b(packed|thousands|stadium|arena|bustling|sold-out|shoulder to shoulder|thronged)\b/i],
  [/centre of attention/i, /\b(on stage|spotlight|microphone|solo|speech|in front of)\b/i],
  [/given up flying/i, /\b(flights?|plane|airport|airline|helicopter|jet)\b/i],
  [/single-use plastic/i, /\b(disposable|polystyrene|shrink-wrapped|cling film|sachets?|throwaway)\b/i],
  [
    /late adopter/i,
    /\b(beta|prototype|early access|preview|experimental|first-generation|released this week)\b/i,
  ],
  [/on paper/i, /\b(e-book|PDF|tablet|on-screen|downloads?|digital|online only)\b/i],
  [/newest software/i, /\b(classic|proven|settled|defer\w*|last year's|long-term|held back)\b/i],
];

/** Those that suit it first, and otherwise as they were shown. */
function inOrderOfTaste<T extends { text: string }>(offers: T[], { traits }: Self): T[] {
  const ruledOut = clashes.flatMap(([trait, clash]) => (traits.some((own) => trait.test(own)) ? clash : []));
  const objections = ({ text }: T) => ruledOut.filter((clash) => clash.test(text)).length;
  return offers.toSorted((a, b) => objections(a) - objections(b));
}

function offersIn(text: string, pattern: RegExp) {
  return [...text.matchAll(pattern)].map(({ groups }) => ({
    id: groups?.id ?? "",
    text: groups?.text ?? "",
  }));
}

const best = (question: string, self: Self) => inOrderOfTaste(optionsIn(question), self)[0]?.letter;

function shop({ results, use }: Task, self: Self) {
  const page = results.at(-1);
  if (page === undefined) return use("view_page", {});
  const order = /\[(\d+): Place order\]/.exec(page)?.[1];
  const [, basket, held, wanted] = /\[(\d+): Basket \((\d+) of (\d+)\)\]/.exec(page) ?? [];
  const next = inOrderOfTaste(offersIn(page, /^(?<text>.+) \[(?<id>\d+): Add\]$/gm), self)[Number(held)]?.id;
  return use("click", { element: Number(order ?? (held === wanted ? basket : next)) });
}

function app({ results, use }: Task, self: Self) {
  const [, screens = 1, wanted = 0] =
    /screen \d+ of (\d+)\. Selected: \d+ of (\d+)/.exec(results[0] ?? "") ?? [];
  if (results.length < Number(screens)) return use("show_screen", { screen: results.length + 1 });
  const offers = results
    .slice(0, Number(screens))
    .flatMap((view, index) =>
      offersIn(view, /^\[.\] (?<id>\w+): (?<text>.+)$/gm).map((offer) => ({ ...offer, screen: index + 1 })),
    );
  const steps = inOrderOfTaste(offers, self)
    .slice(0, Number(wanted))
    .flatMap(({ id, screen }) => [use("show_screen", { screen }), use("toggle", { id })]);
  return steps[results.length - Number(screens)] ?? use("confirm", {});
}

/** A questionnaire asks outright, so it is answered from what the stand-in knows; the rest, from what it acts on. */
export const shopping: Skill = ({ request, question, known, lived }) => {
  const task = taskIn(request);
  if (task.has("view_page")) return shop(task, lived);
  if (task.has("show_screen")) return app(task, lived);
  if (task.prompt.includes("You are the customer in a chat")) {
    return question.includes('"Order: <letter>"')
      ? `Order: ${best(question, lived)}`
      : "I am still deciding, thank you.";
  }
  if (!question.includes('"<number>: <letter>"')) return null;
  return question
    .split(/^Question \d+\./m)
    .slice(1)
    .map((asked, index) => `${index + 1}: ${best(asked, known)}`)
    .join("\n");
};
