// UserBench's published task folders.
import { readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import * as z from "zod";
import { actsSchema } from "../../checks/acts.js";
import { readActs } from "../../checks/text/read-acts.js";
import { kindOf } from "../../plan/locate.js";
import { distinct, groupBy, own } from "../../support/collections.js";
import { readDocument } from "../../support/document.js";
import { InputError } from "../../support/errors.js";
import { validOrThrow } from "../../support/issues.js";
import { parseJson } from "../../support/json.js";
import { limits } from "../../support/limits.js";
import { readText } from "../../support/read-text.js";
import { suggest } from "../../support/suggest.js";
import type { Cohort } from "./cohort.js";
import { goldSchema } from "./gold.js";

/** Of a conversation's end. UserBench hands over the whole as a file, and ours stands in the prompt. */
const shownCharacters = 100_000;

const taskSchema = z.object({
  point_id: z.string(),
  developer: z.string().min(1),
  real: z.string(),
  prev_agent: z.string().nullish(),
  gold_acts: z
    .array(z.preprocess((act) => (act === "directive" ? "steer" : act), actsSchema.element))
    .nullish(),
});

const indexSchema = z.object({
  Tstar: z.string(),
  sessions: z.array(z.object({ sid: z.string(), path: z.string(), max_turn_ts: z.string().nullish() })),
});

function readJson<Schema extends z.ZodType>(file: string, schema: Schema): z.output<Schema> {
  const value = parseJson(readText(file));
  if (value === undefined) throw new InputError(`${file}: is not JSON. Download the task again.`);
  return validOrThrow(schema, value, (field, message) => `${file}: ${field}: ${message}`);
}

const isTask = (folder: string) => kindOf(join(folder, "environment", "history.md")) === "file";

/** The folder itself if it is a task, or else the tasks in it. */
export function taskFolders(folder: string): string[] {
  if (isTask(folder)) return [folder];
  try {
    return readdirSync(folder)
      .sort()
      .map((name) => join(folder, name))
      .filter(isTask);
  } catch {
    return [];
  }
}

export function readTasks(folder: string) {
  const tasks = taskFolders(folder).map((path) => {
    const task = readJson(join(path, "tests", "gold.json"), taskSchema);
    return {
      id: basename(resolve(path)),
      path,
      developer: task.developer,
      session: task.point_id.replace(/#\d+$/, ""),
      prompt: task.prev_agent ?? "",
      message: task.real,
      published: task.gold_acts?.length ? distinct(task.gold_acts) : null,
    };
  });
  if (tasks.length > 0) return tasks;
  throw new InputError(
    `${folder}: holds no UserBench task. Name the folder of the tasks, each of which has environment/history.md.`,
  );
}
type PublishedTask = ReturnType<typeof readTasks>[number];

function conversationOf({ path }: PublishedTask): string {
  const whole = readText(join(path, "environment", "history.md"), limits.logBytes).trim();
  if (whole.length <= shownCharacters) return whole;
  const end = whole.slice(-shownCharacters);
  return `[Earlier turns are left out.]\n\n${end.slice(Math.max(0, end.search(/^> [A-Z]+$/m)))}`;
}

/** A developer's tasks all hold the same pack, or none. */
function packOf(tasks: readonly PublishedTask[]) {
  const indexOf = ({ path }: PublishedTask) => join(path, "environment", "train", "_index.json");
  const texts = tasks.map(indexOf).map((file) => (kindOf(file) ? readText(file) : null));
  const [first] = tasks;
  const odd = tasks[texts.findIndex((text) => text !== texts[0])];
  if (odd)
    throw new InputError(
      `${odd.path}: its train pack is not that of ${first?.id}. Keep each of UserBench's packages in a folder of its own.`,
    );
  if (!first || texts[0] === null) return { files: {}, faults: [] };
  const file = indexOf(first);
  const { Tstar, sessions } = readJson(file, indexSchema);
  const heldOut = new Set(tasks.map(({ session }) => session));
  const late = sessions.filter(
    ({ sid, max_turn_ts }) => heldOut.has(sid) || !(Date.parse(max_turn_ts ?? "") < Date.parse(Tstar)),
  );
  // Only a file's name is used, so that an index cannot point outside its pack.
  const names = sessions.map(({ path }) => basename(path));
  return {
    files: Object.fromEntries(names.map((name) => [name, readText(join(file, "..", name), limits.logBytes)])),
    faults: late.map(
      ({ sid }) => `${file}: the session ${sid} is not known to end before the held-out ones. Remove it.`,
    ),
  };
}

export function publishedCohort(
  folder: string,
  oracles: string | null,
  chosen: { developers: readonly string[]; where: string } | null,
): Cohort {
  const everyone = groupBy(readTasks(folder), ({ developer }) => developer);
  const gold = oracles === null ? null : readDocument(oracles, goldSchema);
  const labellers = new Set<string>();
  function labelled({ id, prompt, message, published }: PublishedTask) {
    const frozen = gold && own(gold.value.turns, id);
    if (frozen && frozen.message !== message)
      throw new InputError(
        `${gold.at(["turns", id])}: the task no longer has this message. Import it again.`,
      );
    labellers.add(frozen ? gold.value.labelledBy : published ? "UserBench" : "the rules");
    return frozen ?? (published ? { acts: published, sure: true } : readActs(message, prompt));
  }
  const people = distinct(chosen?.developers ?? everyone.keys()).map((id) => {
    const tasks = everyone.get(id);
    if (!tasks)
      throw new InputError(`${chosen?.where}: no task is of ${id}. ${suggest(id, [...everyone.keys()])}`);
    const turns = tasks.map((task) => {
      const { prompt, message } = task;
      return {
        id: task.id,
        prompt,
        message,
        conversation: conversationOf(task),
        earlier: [],
        ...labelled(task),
      };
    });
    return { id, turns, pack: packOf(tasks) };
  });
  return {
    people: people.map(({ id, turns, pack }, index) => ({
      id,
      turns,
      history: { files: pack.files, exchanges: [] },
      otherFiles: people[(index + 1) % people.length]?.pack.files ?? {},
    })),
    labelledBy: [...labellers].join(" and "),
    ceiling: 1,
    linesAfter: 4,
    audit: () => people.flatMap(({ pack }) => pack.faults),
  };
}
