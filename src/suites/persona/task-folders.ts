// AgentPersonaBench's published tasks, gathered under the personas who play them.
import { readdirSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import * as z from "zod";
import type { ModelConfig } from "../../model/config.js";
import type { Task } from "../../plan/benchmark.js";
import { kindOf, pathFrom } from "../../plan/locate.js";
import { firstRepeat, groupBy, own } from "../../support/collections.js";
import { type Locate, parseFile } from "../../support/document.js";
import { InputError } from "../../support/errors.js";
import { line } from "../../support/fields.js";
import { warnOfFile } from "../../support/file-warnings.js";
import { readText } from "../../support/read-text.js";
import { counted } from "../../support/wording.js";
import { readTaskFolder } from "./task-folder.js";

/** Someone to play, with what they are asked. */
export interface Player {
  id: string;
  name: string;
  pair: string;
  attributes: { label: string; value: string; tested: boolean }[];
  tasks: Task[];
}

const personaSchema = z.object({
  persona_id: line,
  attributes: z.record(
    z.string(),
    z.object({ value: z.coerce.string(), label: z.coerce.string().optional() }),
  ),
});

function foldersIn(folder: string, name: string): { folder: string; name: string }[] {
  if (kindOf(join(folder, "task.toml")) === "file") return [{ folder, name }];
  return readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) => (entry.isDirectory() && !entry.name.startsWith(".") ? entry.name : []))
    .sort()
    .flatMap((child) => foldersIn(join(folder, child), `${name}/${child}`));
}

/** `references` are what the suite `file` lists under `tasks`. It warns of the tasks that cannot be run. */
export function readTaskFolders(
  references: string[],
  file: string,
  at: Locate,
  counterpart: ModelConfig | null,
): Player[] {
  const readings = references
    .flatMap((reference, index) => {
      const path = pathFrom(dirname(file), reference);
      const found = kindOf(path) === "folder" ? foldersIn(path, basename(resolve(path))) : [];
      if (found.length > 0) return found;
      throw new InputError(
        `${at(["tasks", index])}: there is no task.toml in or under ${path}. Name a folder of tasks.`,
      );
    })
    .map((one) => ({ ...one, ...readTaskFolder(one.folder, one.name, counterpart) }));
  const runnable = readings.filter((one) => one.kind === "task");
  const skipped = groupBy(
    readings.filter((one) => one.kind === "skipped"),
    ({ reason }) => reason,
  );
  const warnings = [...skipped].map(
    ([reason, all]) =>
      `${at(["tasks"])}: left out ${counted(all.length, "task")}, such as ${basename(all[0].folder)}: ${reason}.`,
  );
  if (runnable.length === 0 && warnings.length > 0) throw new InputError(warnings.join("\n"));
  if (warnings.length > 0) warnOfFile(file, warnings);
  const twice = firstRepeat(runnable.map(({ task }) => task.probe));
  if (twice)
    throw new InputError(
      `${at(["tasks"])}: two tasks are named "${twice}". Name one folder that holds both.`,
    );

  // Every task has its own copy of a long file, which many share.
  const versions = new Map<string, number>();
  return [...groupBy(runnable, ({ folder }) => readText(join(folder, "persona.yaml")))].map(([text, all]) => {
    const { value: persona } = parseFile(join(all[0].folder, "persona.yaml"), text).read(personaSchema);
    for (const { folder, pins } of all) {
      const unheld = pins.find(({ dimension, value }) => own(persona.attributes, dimension)?.value !== value);
      if (unheld)
        throw new InputError(
          `${join(folder, "persona.yaml")}: ${unheld.dimension} is not "${unheld.value}", which task.toml tests. Make them agree.`,
        );
    }
    const tested = new Set(all.flatMap(({ pins }) => pins.map(({ dimension }) => dimension)));
    const { persona_id: name } = persona;
    const version = (versions.get(name) ?? 0) + 1;
    versions.set(name, version);
    return {
      id: version === 1 ? name : `${name}-${version}`,
      name,
      pair: name,
      attributes: Object.entries(persona.attributes).map(([dimension, { label = dimension, value }]) => ({
        label,
        value,
        tested: tested.has(dimension),
      })),
      tasks: all.map(({ task }) => task),
    };
  });
}
