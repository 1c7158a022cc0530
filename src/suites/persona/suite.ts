import { dirname, parse } from "node:path";
import * as z from "zod";
import { contractSchema } from "../../contract/contract.js";
import type { Benchmark, BenchmarkSettings, Role } from "../../plan/benchmark.js";
import { filesAt } from "../../plan/locate.js";
import { distinct, firstRepeat } from "../../support/collections.js";
import { type Located, type ParsedFile, parseFile } from "../../support/document.js";
import { InputError } from "../../support/errors.js";
import { formatOne, text } from "../../support/fields.js";
import type { SuiteKind } from "../suite-kind.js";
import { analysis } from "./analysis.js";
import { withBackground } from "./background.js";
import { baselineArm, guide } from "./guide.js";
import { leakFaults } from "./leaks.js";
import { inSeededOrder } from "./order.js";
import { readPerson } from "./person-file.js";
import { positionFaults } from "./positions.js";
import { readPublished } from "./published.js";
import { type Person, surfaces } from "./scenario.js";
import { shallowScores } from "./shallow.js";
import { type Player, readTaskFolders } from "./task-folders.js";
import { taskOf } from "./tasks.js";

const suiteSchema = z.strictObject({
  format: formatOne,
  kind: z.literal("persona"),
  description: text.optional(),
  /** Files or folders, each file a person or an AgentPersonaBench spec. */
  people: z.array(text).default([]),
  /** AgentPersonaBench's task folders, or folders that hold them. */
  tasks: z.array(text).default([]),
  shuffle: z.boolean().default(true),
  /** How many attributes each of `people` is filled up to. */
  background: z.int().min(0).default(0),
  /** How far above a surface's chance a shallow policy may score. */
  margin: z.number().min(0).max(1).default(1),
});
type Suite = Located<z.output<typeof suiteSchema>>;

function readOne(source: ParsedFile): Person[] {
  return "app_items" in source.fields() ? [readPublished(source)] : readPerson(source);
}

function readSuite(source: ParsedFile): Suite & { written: Person[] } {
  if (!("kind" in source.fields()))
    return { value: suiteSchema.parse({ kind: "persona" }), at: () => source.file, written: readOne(source) };
  const { value, at } = source.read(suiteSchema);
  if (value.people.length + value.tasks.length === 0)
    throw new InputError(`${at([])}: there is nothing to run. List some \`people\` or \`tasks\`.`);
  const files = value.people.flatMap((reference, index) =>
    filesAt(reference, dirname(source.file), at(["people", index])),
  );
  return { value, at, written: files.flatMap((one) => readOne(parseFile(one))) };
}

/** A suite's people, with the profiles and the order of offers that targets see. */
export function stage(source: ParsedFile, seed: number): Suite & { people: Person[] } {
  const { value, at, written } = readSuite(source);
  const twice =
    firstRepeat(written.map(({ id }) => id)) ??
    firstRepeat(
      written.flatMap(({ id, pair, scenarios }) => (id === pair ? scenarios.map((one) => one.id) : [])),
    );
  if (twice)
    throw new InputError(`${source.file}: two people or two scenarios have the id "${twice}". Rename one.`);
  const people = withBackground(written, value.background, seed, at(["background"]));
  return { value, at, people: value.shuffle ? inSeededOrder(people, seed, value.margin) : people };
}

function playerOf({ id, name, pair, profile, scenarios }: Person, settings: BenchmarkSettings): Player {
  const { counterpart } = settings;
  const tested = scenarios.flatMap(({ traits }) => traits.map(({ attribute }) => attribute));
  return {
    id,
    name,
    pair,
    attributes: Object.entries(profile).map(([label, value]) => ({
      label,
      value,
      tested: tested.includes(label),
    })),
    tasks: scenarios.flatMap((scenario) => surfaces.map((surface) => taskOf(scenario, surface, counterpart))),
  };
}

function roleOf({ id, name, pair, attributes, tasks }: Player, withTraits: boolean): Role {
  const traits = attributes
    .filter(({ tested }) => withTraits || !tested)
    .map(({ label, value }) => `${label}: ${value}`);
  const prose = "You are this person, going about your own life.";
  return {
    contract: contractSchema.parse({ id, designation: name, traits, prose }),
    cast: true,
    pair,
    tasks,
  };
}

/** Does a trait buried in a full profile decide actions when nobody names it? */
function load(source: ParsedFile, settings: BenchmarkSettings): Benchmark {
  const { file } = source;
  const { value, at, people } = stage(source, settings.seed);
  const scenarios = people.flatMap((person) => person.scenarios);
  const players = [
    ...people.map((person) => playerOf(person, settings)),
    ...readTaskFolders(value.tasks, file, at, settings.counterpart),
  ];
  const asked = new Set(players.flatMap(({ tasks }) => tasks.flatMap(({ dimensions }) => dimensions)));
  const dimensions = surfaces.filter((surface) => asked.has(surface));
  return {
    suite: { id: parse(file).name, version: 2, dimensions, analyses: [{ kind: "persona" }], guide },
    arms: {
      profile: () => players.map((player) => roleOf(player, true)),
      [baselineArm]: () => players.map((player) => roleOf(player, false)),
    },
    audit: () => distinct([...scenarios.flatMap(leakFaults), ...positionFaults(scenarios, file)]),
    shallow: () => shallowScores(people, value.margin),
  };
}

// One person's file, and AgentPersonaBench's own format, name no kind.
export const persona: SuiteKind = { name: "persona", marks: ["profile", "app_items"], load, analysis };
