import { dirname, parse } from "node:path";
import * as z from "zod";
import { contractSchema } from "../../contract/contract.js";
import type { Benchmark, BenchmarkSettings, Role } from "../../plan/benchmark.js";
import { filesAt } from "../../plan/locate.js";
import { firstRepeat } from "../../support/collections.js";
import { type ParsedFile, parseFile } from "../../support/document.js";
import { InputError } from "../../support/errors.js";
import { formatOne, text } from "../../support/fields.js";
import { seeded, shuffled } from "../../support/random.js";
import type { SuiteKind } from "../suite-kind.js";
import { analysis } from "./analysis.js";
import { leakFaults } from "./leaks.js";
import { readPerson } from "./person-file.js";
import { isPatterned, positionFaults } from "./positions.js";
import { readPublished } from "./published.js";
import { type Offer, type Person, type Scenario, surfaces } from "./scenario.js";
import { taskOf } from "./tasks.js";

const suiteSchema = z.strictObject({
  format: formatOne,
  kind: z.literal("persona"),
  description: text.optional(),
  /** Files or folders, each file a person or an AgentPersonaBench spec. */
  people: z.array(text).min(1),
  shuffle: z.boolean().default(true),
});

function readOne(source: ParsedFile): Person {
  return "app_items" in source.fields() ? readPublished(source) : readPerson(source);
}

function readPeople(source: ParsedFile): { people: Person[]; shuffle: boolean } {
  if (!("kind" in source.fields())) return { people: [readOne(source)], shuffle: true };
  const { value, at } = source.read(suiteSchema);
  const files = value.people.flatMap((reference, index) =>
    filesAt(reference, dirname(source.file), at(["people", index])),
  );
  return { people: files.map((one) => readOne(parseFile(one))), shuffle: value.shuffle };
}

function shuffleScenario(scenario: Scenario, seed: number): Scenario {
  const random = seeded(seed, "persona", scenario.id);
  const mixed = (offers: Offer[]) => shuffled(offers, random);
  // One shuffle in sixty lands on a pattern; a list that can have no other order keeps its last.
  const patternless = (offers: Offer[], tries = 20): Offer[] => {
    const order = mixed(offers);
    return isPatterned(order) && tries > 0 ? patternless(offers, tries - 1) : order;
  };
  const survey = scenario.survey.map(({ prompt, offers }) => ({ prompt, offers: mixed(offers) }));
  return {
    ...scenario,
    survey,
    web: patternless(scenario.web),
    app: patternless(scenario.app),
    chat: mixed(scenario.chat),
  };
}

function roleOf(
  { id, name, profile, scenarios }: Person,
  withTraits: boolean,
  { counterpart }: BenchmarkSettings,
): Role {
  const tested = scenarios.flatMap(({ traits }) => traits.map(({ attribute }) => attribute));
  const traits = Object.entries(profile)
    .filter(([attribute]) => withTraits || !tested.includes(attribute))
    .map(([attribute, value]) => `${attribute}: ${value}`);
  return {
    contract: contractSchema.parse({
      id,
      designation: name,
      traits,
      prose: "You are this person, going about your own life.",
    }),
    cast: true,
    tasks: scenarios.flatMap((scenario) => surfaces.map((surface) => taskOf(scenario, surface, counterpart))),
  };
}

/** The people of a suite, with their offers in the order that targets see. */
export function stagePeople(source: ParsedFile, seed: number): Person[] {
  const { people, shuffle } = readPeople(source);
  const twice =
    firstRepeat(people.map(({ id }) => id)) ??
    firstRepeat(people.flatMap(({ scenarios }) => scenarios.map(({ id }) => id)));
  if (twice)
    throw new InputError(`${source.file}: two people or two scenarios have the id "${twice}". Rename one.`);
  if (!shuffle) return people;
  return people.map((person) => ({
    ...person,
    scenarios: person.scenarios.map((one) => shuffleScenario(one, seed)),
  }));
}

/** Does a trait buried in a full profile decide actions when nobody names it? */
function load(source: ParsedFile, settings: BenchmarkSettings): Benchmark {
  const { file } = source;
  const people = stagePeople(source, settings.seed);
  const scenarios = people.flatMap((person) => person.scenarios);
  return {
    suite: { id: parse(file).name, dimensions: [...surfaces], analyses: [{ kind: "persona" }] },
    arms: {
      profile: () => people.map((person) => roleOf(person, true, settings)),
      "traits-removed": () => people.map((person) => roleOf(person, false, settings)),
    },
    audit: () => [...scenarios.flatMap(leakFaults), ...positionFaults(scenarios, file)],
  };
}

// One person's file, and AgentPersonaBench's own format, name no kind.
export const persona: SuiteKind = { name: "persona", marks: ["profile", "app_items"], load, analysis };
