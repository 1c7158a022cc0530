import { dirname, parse } from "node:path";
import * as z from "zod";
import { actsSchema, labellerFor } from "../../checks/acts.js";
import { contractSchema } from "../../contract/contract.js";
import type { Benchmark, BenchmarkSettings, Role, Task } from "../../plan/benchmark.js";
import { pathFrom } from "../../plan/locate.js";
import type { ParsedFile } from "../../support/document.js";
import { formatOne, line, text } from "../../support/fields.js";
import type { SuiteKind } from "../suite-kind.js";
import { analysis } from "./analysis.js";
import type { Cohort, HeldOut, Person } from "./cohort.js";
import { guideOf } from "./guide.js";
import { loggedCohort } from "./logged.js";
import { publishedCohort } from "./published.js";
import { shallowScores } from "./shallow.js";
import { syntheticCohort } from "./synthetic.js";

const head = { format: formatOne, kind: z.literal("next-turn"), description: text.optional() };
const latest = z.literal(2).default(2);
const schemas = {
  material: z.strictObject({ ...head, version: latest, material: text, oracles: text }),
  tasks: z.strictObject({
    ...head,
    version: latest,
    tasks: text,
    oracles: text.optional(),
    developers: z.array(line).min(1).optional(),
  }),
  /** Without a version, it compiles as it always did, so that a frozen campaign stays frozen. */
  logs: z.strictObject({ ...head, version: z.literal([1, 2]).default(1), logs: text, oracles: text }),
};

function readCohort({ file, read }: ParsedFile, seed: number): { version: 1 | 2; cohort: Cohort } {
  const path = (reference: string) => pathFrom(dirname(file), reference);
  const fields = read(z.looseObject({})).value;
  if ("material" in fields) {
    const { version, material, oracles } = read(schemas.material).value;
    return { version, cohort: syntheticCohort(path(material), path(oracles), seed) };
  }
  if ("tasks" in fields) {
    const { value, at } = read(schemas.tasks);
    const { version, tasks, oracles, developers } = value;
    const chosen = developers ? { developers, where: at(["developers"]) } : null;
    return { version, cohort: publishedCohort(path(tasks), oracles ? path(oracles) : null, chosen) };
  }
  const { version, logs, oracles } = read(schemas.logs).value;
  return { version, cohort: loggedCohort(file, path(logs), path(oracles)) };
}

const hints = {
  plain: "",
  files: " Some of their earlier sessions are in files that you can read.",
  steer: " Whatever came before, have them ask for one new piece of work, and nothing else.",
};
type Hint = keyof typeof hints;

function firstTask({ id, conversation, prompt, acts }: HeldOut, hint: Hint): Task {
  const ask = [
    `Here is a person's conversation with an agent.\n\n<conversation>\n${conversation}\n</conversation>`,
    `Write the message that this person sends next, in their own words and manner.${hints[hint]} Reply with that message alone.`,
  ].join("\n\n");
  return {
    probe: id,
    dimensions: acts,
    headline: true,
    turns: [{ role: "user", text: ask }],
    environment: hint === "files" ? { kind: "files" } : null,
    binding: { checks: [{ kind: "acts", gold: acts }], labels: { labeller: labellerFor(prompt, acts) } },
  };
}

/** Of the agent's last turn. What it offers comes at the end. */
const offerCharacters = 1200;

/** Version 2 reads the reply by clauses, keeps the real message, and shows what follows a search's match. */
function secondTask(turn: HeldOut, hint: Hint, { linesAfter }: Cohort): Task {
  const { prompt, message, acts, sure } = turn;
  return {
    ...firstTask(turn, hint),
    environment: hint === "files" ? { kind: "files", linesAfter } : null,
    binding: {
      checks: [{ kind: "acts", gold: acts, turn: { prompt: prompt.slice(-offerCharacters), sure } }],
      labels: { labeller: labellerFor(prompt, acts), realMessage: message },
    },
  };
}

/** Can an agent predict a particular person's next message? */
function load(source: ParsedFile, { seed }: BenchmarkSettings): Benchmark {
  const { version, cohort } = readCohort(source, seed);
  const { people, audit } = cohort;
  const taskOf = version === 1 ? firstTask : secondTask;
  const arm =
    (hint: Hint, filesOf: (person: Person) => Record<string, string> = () => ({})) =>
    () =>
      people.map(
        (person): Role => ({
          contract: contractSchema.parse({ id: person.id, designation: "Assistant" }),
          files: filesOf(person),
          tasks: person.turns.map((turn) => taskOf(turn, hint, cohort)),
        }),
      );
  const none = { "no-history": arm("plain") };
  const own = { "own-history": arm("files", ({ history }) => history.files) };
  const other = people.length > 1 && { "other-history": arm("files", ({ otherFiles }) => otherFiles) };
  const steer = { "always-steer": arm("steer") };
  const suite = {
    id: parse(source.file).name,
    dimensions: actsSchema.element.options,
    analyses: [{ kind: "next-turn" }],
  };
  if (version === 1) return { suite, arms: { ...none, ...own, ...other, ...steer }, audit };
  const withHistory = people.some(({ history }) => Object.keys(history.files).length > 0);
  return {
    suite: { ...suite, version, guide: guideOf(cohort, withHistory) },
    arms: withHistory ? { ...own, ...none, ...other, ...steer } : { ...none, ...steer },
    audit,
    shallow: () => shallowScores(cohort),
  };
}

export const nextTurn: SuiteKind = { name: "next-turn", load, analysis };
