import { join } from "node:path";
import * as z from "zod";
import { readRecord, writeRecord } from "../../adapters/outside/records.js";
import { kindOf } from "../../plan/locate.js";
import { deleteRun } from "../../store/delete.js";
import { RunBusy } from "../../store/ownership.js";
import { storedBaselines } from "../../store/retention.js";
import type { RunSummary } from "../../store/runs.js";
import type { Store } from "../../store/store.js";
import { ServedFolder } from "../folder.js";

/** Pairs of a campaign's path and the run that its file names as `baseline`. */
const namedSchema = z.array(z.tuple([z.string(), z.string()]));
type Named = z.output<typeof namedSchema>;

// The file's name is a stored format. It holds what each served folder named when a service last read it.
const fileOf = ({ home }: Store) => join(home, "baselines.json");
const recorded = (store: Store) => readRecord(fileOf(store), z.record(z.string(), namedSchema)) ?? {};

/** A file with a slip in it keeps the baseline that it had. */
function namedIn(folder: ServedFolder, before: Named = []): Named {
  const had = new Map(before);
  return folder.campaigns().flatMap(({ campaign, schedule, problem }) => {
    const run = problem ? had.get(campaign) : schedule?.baseline;
    return run && run !== "first" ? [[campaign, run]] : [];
  });
}

/** Lets a command that is run in another folder know this one's baselines. */
export function recordBaselines(store: Store, folder: ServedFolder): void {
  const all = recorded(store);
  const now = { ...all, [folder.root]: namedIn(folder, all[folder.root]) };
  if (JSON.stringify(now) !== JSON.stringify(all)) writeRecord(fileOf(store), now);
}

/** Each pinned run's id, with its campaign. Files are read as they are now, so a pin holds from when it is saved. */
export function pinnedBaselines(store: Store, here = new ServedFolder(".", store.home)): Map<string, string> {
  const named = Object.entries({ [here.root]: [], ...recorded(store) }).flatMap(([root, before]) => {
    if (root === here.root) return namedIn(here, before);
    return kindOf(root) === "folder" ? namedIn(new ServedFolder(root, store.home), before) : before;
  });
  return new Map([...storedBaselines(store), ...named].map(([campaign, run]) => [run, campaign]));
}

/** `force` is how the caller asks for a pinned baseline to go too, and null if it has asked. */
export function deleteUnlessPinned(
  store: Store,
  run: RunSummary,
  pinnedBy: string | undefined,
  force: string | null,
): void {
  if (pinnedBy !== undefined && force !== null)
    throw new RunBusy(
      `Run ${run.id} is pinned as a baseline of ${pinnedBy}, which compares new runs with it. To delete it all the same, add ${force}.`,
    );
  deleteRun(store, run);
}
