import { join } from "node:path";
import * as z from "zod";
import { type Site, siteSchema } from "../../adapters/outside/channel.js";
import { readRecord, writeRecord } from "../../adapters/outside/records.js";
import type { Plan } from "../../plan/plan.js";
import { agentsFolder, createRun, type Run } from "../../store/runs.js";
import type { Store } from "../../store/store.js";
import { own } from "../../support/collections.js";
import { InputError } from "../../support/errors.js";
import { shipped } from "../../support/package-root.js";

/** By the name of an outside target. */
const sitesSchema = z.record(z.string(), siteSchema);
export type Sites = z.output<typeof sitesSchema>;

const sitesFile = (store: Store, run: Run) => join(agentsFolder(store, run), "sites.json");

/** Stores a new run, and beside it the paths that its plan leaves out. */
export function beginRun(store: Store, { plan, sites }: { plan: Plan; sites: Sites }): Run {
  return store.transaction(() => {
    const run = createRun(store, plan);
    if (Object.keys(sites).length > 0) writeRecord(sitesFile(store, run), sites);
    return run;
  });
}

/** A run that came in a bundle has no site, and so can make us run no command and call no address. */
export function siteOf(store: Store, run: Run, target: string): Site {
  const site = own(readRecord(sitesFile(store, run), sitesSchema) ?? {}, target);
  if (site) return { ...site, hidden: [store.home, shipped("oracles"), ...site.hidden] };
  throw new InputError(
    `Run ${run.id} began in another store, so ${target} is not reached from here. Start a new run.`,
  );
}
