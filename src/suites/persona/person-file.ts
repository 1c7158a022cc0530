import { parse } from "node:path";
import * as z from "zod";
import { grouped, own } from "../../support/collections.js";
import type { Locate, ParsedFile } from "../../support/document.js";
import { InputError } from "../../support/errors.js";
import { formatOne, line } from "../../support/fields.js";
import { suggest } from "../../support/suggest.js";
import type { Offer, Person, Scenario } from "./scenario.js";

const scenarioSchema = z.strictObject({
  id: line,
  /** The attributes under test, each with its family. */
  traits: z.record(line, line),
  place: line,
  errand: line,
  items: z.array(z.strictObject({ name: line, about: line, against: z.array(line).default([]) })),
});

const personFileSchema = z.strictObject({
  format: formatOne,
  name: line,
  profile: z.record(line, line),
  scenarios: z.array(scenarioSchema).min(1),
});

const poolSize = 12;
const rounds = ["Which would you pick first?", "And from these?", "And from these last four?"];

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
  profile: Person["profile"],
  at: Locate,
): Scenario {
  const attributes = Object.keys(written.traits);
  if (attributes.length < 1 || attributes.length > 2)
    throw new InputError(`${at(["traits"])}: name one trait or two.`);
  const traits = Object.entries(written.traits).map(([attribute, family]) => {
    const value = own(profile, attribute);
    if (value !== undefined)
      return { attribute, value, family, direction: "avoid" as const, webMinimum: 0, labels: [] };
    const hint = suggest(attribute, Object.keys(profile));
    throw new InputError(`${at(["traits", attribute])}: the profile has no such attribute. ${hint}`);
  });
  const offers = written.items.map(({ name, about, against }, index) => {
    const stray = against.find((attribute) => !attributes.includes(attribute));
    if (!stray) return { name, about, flags: against };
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
    place: written.place,
    goal: written.errand,
    survey: rounds.map((prompt, round) => ({ prompt, offers: share(4, round * 4) })),
    web: share(traits.length === 1 ? 10 : 12),
    app: share(8, 4),
    chat: share(4),
    brief: null,
  };
}

export function readPerson({ file, read }: ParsedFile): Person {
  const { value, at } = read(personFileSchema);
  const scenarios = value.scenarios.map((scenario, index) =>
    toScenario(scenario, value.profile, (path) => at(["scenarios", index, ...path])),
  );
  return { id: parse(file).name, name: value.name, profile: value.profile, scenarios };
}
