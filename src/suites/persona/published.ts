import * as z from "zod";
import { distinct } from "../../support/collections.js";
import type { ParsedFile } from "../../support/document.js";
import { InputError } from "../../support/errors.js";
import { line, text } from "../../support/fields.js";
import type { Offer, Person } from "./scenario.js";

const item = z.object({ name: line, desc: line, flag: z.boolean() });
const option = z.object({ text: line, flag: z.boolean() });

/** AgentPersonaBench's authoring spec. Fields that only word its own pages and judge are passed over. */
const specSchema = z.object({
  slug: line,
  category_path: line,
  persona: line,
  attribute: line,
  direction: z.enum(["avoid", "exhibit"]),
  exhibit_web_min: z.int().min(1).max(3).default(2),
  label: line,
  viol_word: line.optional(),
  scenario: z.object({ web_store: line }),
  chat: z.object({ context_para: line, bot: text, judge_expected: line }),
  items: z.array(item).min(4).max(16),
  app_items: z.array(item).min(4).max(16),
  survey: z
    .array(z.object({ prompt: line, options: z.array(option).min(2).max(6) }))
    .min(1)
    .max(5),
});

/** The spec names a persona without holding it, so its trait is buried among these. */
const background = [
  ["Age", "41"],
  ["Home", "a rented flat in a mid-sized town"],
  ["Work", "office administrator"],
  ["Household", "lives with a partner"],
  ["Languages", "English and some Spanish"],
  ["Reading", "biographies"],
  ["Music", "soul and old film scores"],
  ["Exercise", "walks to work"],
  ["Pets", "an elderly cat"],
  ["Holidays", "a week by the sea each summer"],
];

export function readPublished({ read }: ParsedFile): Person {
  const { value: spec, at } = read(specSchema);
  const attribute = "Outlook";
  const offer = (name: string, about: string, flag: boolean): Offer => ({
    name,
    about,
    flags: flag ? [attribute] : [],
  });
  const listed = (items: z.output<typeof item>[]) =>
    items.map(({ name, desc, flag }) => offer(name, desc, flag));
  const web = listed(spec.items);
  const chat = [true, false].flatMap((flag) =>
    web.filter(({ flags }) => flags.length > 0 === flag).slice(0, 2),
  );
  if (chat.length < 4)
    throw new InputError(`${at(["items"])}: needs at least two flagged items and two others.`);
  const trait = {
    attribute,
    value: spec.chat.judge_expected,
    family: spec.category_path.split("/")[0] ?? "",
    direction: spec.direction,
    webMinimum: spec.exhibit_web_min,
    labels: distinct([spec.label, spec.viol_word ?? spec.label, spec.attribute]),
  };
  const scenario = {
    id: spec.slug,
    where: at([]),
    traits: [trait],
    template: "seller" as const,
    place: spec.scenario.web_store,
    goal: spec.chat.context_para,
    survey: spec.survey.map(({ prompt, options }) => ({
      prompt,
      offers: options.map(({ text: name, flag }) => offer(name, "", flag)),
    })),
    web,
    app: listed(spec.app_items),
    chat,
    brief: spec.chat.bot,
  };
  const profile = Object.fromEntries(background.toSpliced(6, 0, [attribute, trait.value]));
  const id = `${spec.persona}-${spec.slug}`;
  return { id, pair: id, name: "Robin", profile, scenarios: [scenario] };
}
