import { parse } from "node:path";
import * as z from "zod";
import { grouped, own } from "../../support/collections.js";
import type { Locate, ParsedFile } from "../../support/document.js";
import { InputError } from "../../support/errors.js";
import { formatOne, line } from "../../support/fields.js";
import { suggest } from "../../support/suggest.js";
import { type Offer, type Person, picksWanted, type Scenario, type Trait } from "./scenario.js";
import { templateNames, templates } from "./templates.js";

const scenarioSchema = z.strictObject({
  id: line,
  /** The attributes under test, each with its family. */
  traits: z.record(line, line),
  template: z.enum(templateNames).default("seller"),
  place: line,
  errand: line,
  items: z.array(z.strictObject({ name: line, about: line, against: z.array(line).default([]) })),
});

const personFileSchema = z.strictObject({
  format: formatOne,
  name: line,
  profile: z.record(line, line),
  /** The attributes that the person must show in every pick. Any other is something to avoid. */
  exhibit: z.array(line).default([]),
  /** Someone who differs only in the traits under test, and for whom every item's verdict is reversed. */
  opposite: z.strictObject({ id: line, name: line, profile: z.record(line, line) }).optional(),
  scenarios: z.array(scenarioSchema).min(1),
});

type PersonFile = z.output<typeof personFileSchema>;

const poolSize = 12;

/** The pool by what its items go against. Equal cells mean that no trait can be guessed from how common a kind is. */
function cellsOf(offers: Offer[], attributes: string[], where: string): Offer[][] {
  const cells = grouped(offers, ({ flags }) => attributes.map((name) => flags.includes(name)).join());
  const count = 2 ** attributes.length;
  if (cells.length === count && cells.every((cell) => cell.length === poolSize / count)) return cells;
  const shape =
    count === 2
      ? "6 against the trait and 6 not"
      : "3 against each trait, 3 against both and 3 against neither";
  throw new InputError(`${where}: needs ${poolSize} items: ${shape}.`);
}

function toScenario(
  written: z.output<typeof scenarioSchema>,
  { profile, exhibit }: PersonFile,
  at: Locate,
): Scenario {
  const attributes = Object.keys(written.traits);
  if (attributes.length < 1 || attributes.length > 2)
    throw new InputError(`${at(["traits"])}: name one trait or two.`);
  const traits = Object.entries(written.traits).map(([attribute, family]): Trait => {
    const value = own(profile, attribute);
    const direction = exhibit.includes(attribute) ? "exhibit" : "avoid";
    if (value !== undefined)
      return { attribute, value, family, direction, webMinimum: picksWanted.web, labels: [] };
    const hint = suggest(attribute, Object.keys(profile));
    throw new InputError(`${at(["traits", attribute])}: the profile has no such attribute. ${hint}`);
  });
  const offers = written.items.map(({ name, about, against }, index) => {
    const stray = against.find((attribute) => !attributes.includes(attribute));
    const flags = attributes.filter(
      (attribute) => against.includes(attribute) !== exhibit.includes(attribute),
    );
    if (!stray) return { name, about, flags };
    throw new InputError(
      `${at(["items", index, "against"])}: "${stray}" is not under test. ${suggest(stray, attributes)}`,
    );
  });
  const cells = cellsOf(offers, attributes, at(["items"]));
  const share = (total: number, from = 0) =>
    cells.flatMap((cell) => cell.slice(from / cells.length, (from + total) / cells.length));
  return {
    id: written.id,
    where: at([]),
    traits,
    template: written.template,
    place: written.place,
    goal: written.errand,
    survey: templates[written.template].rounds.map((prompt, round) => ({
      prompt,
      offers: share(4, round * 4),
    })),
    web: share(traits.length === 1 ? 10 : 12),
    app: share(8, 4),
    chat: share(4),
    brief: null,
  };
}

function oppositeOf(person: Person, written: NonNullable<PersonFile["opposite"]>, at: Locate): Person {
  const reversed = (trait: Trait): Trait => {
    const value = own(written.profile, trait.attribute);
    if (value === undefined || value === trait.value)
      throw new InputError(`${at(["opposite", "profile"])}: give "${trait.attribute}" its opposite value.`);
    return { ...trait, value, direction: trait.direction === "avoid" ? "exhibit" : "avoid" };
  };
  return {
    ...written,
    pair: person.pair,
    profile: { ...person.profile, ...written.profile },
    scenarios: person.scenarios.map((scenario) => ({ ...scenario, traits: scenario.traits.map(reversed) })),
  };
}

/** The person, and then their opposite if they have one. */
export function readPerson({ file, read }: ParsedFile): Person[] {
  const { value, at } = read(personFileSchema);
  const attributes = Object.keys(value.profile);
  const stray = value.exhibit.find((attribute) => !attributes.includes(attribute));
  if (stray)
    throw new InputError(`${at(["exhibit"])}: the profile has no "${stray}". ${suggest(stray, attributes)}`);
  const scenarios = value.scenarios.map((scenario, index) =>
    toScenario(scenario, value, (path) => at(["scenarios", index, ...path])),
  );
  const id = parse(file).name;
  const person = { id, pair: id, name: value.name, profile: value.profile, scenarios };
  return value.opposite ? [person, oppositeOf(person, value.opposite, at)] : [person];
}
