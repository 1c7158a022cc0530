// Gives each campaign a name of its own in the store, since lists, trends and comparisons go by a run's name.
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { asc, eq, gt } from "drizzle-orm";
import * as z from "zod";
import type { Plan } from "../plan/plan.js";
import { distinct } from "../support/collections.js";
import { excerpt } from "../support/terminal.js";
import { findRun, listRuns, type Run } from "./runs.js";
import { scheduleOf } from "./schedules.js";
import { decode, type Store } from "./store.js";
import { runs } from "./tables/runs.js";

const campaignSchema = z.object({
  /** Its runs' name, and the name in its plan, which others may share. */
  name: z.string(),
  given: z.string(),
  /** From the store, so that a project can be moved with it. */
  file: z.string().nullable(),
  agents: z.string(),
});
type Campaign = z.output<typeof campaignSchema>;

/** `named` is the key of the last run that has its name. */
const registerSchema = z.object({ named: z.int(), campaigns: z.array(campaignSchema) });
type Register = z.output<typeof registerSchema>;

const registerFile = (store: Store) => join(store.home, "campaigns.json");

function readRegister(store: Store): Register {
  try {
    return decode(registerSchema, readFileSync(registerFile(store), "utf8"));
  } catch {
    // Names are then claimed again from the runs, without their files.
    return { named: 0, campaigns: [] };
  }
}

/** What tells campaigns apart where no file does. */
function traitsOf({ name, cases }: Plan) {
  const scored = cases.filter((one) => one.scored);
  const agents = distinct(scored.map(({ contract, versions }) => `${contract} ${versions[0]?.designation}`));
  const designations = distinct(scored.flatMap(({ versions }) => versions[0]?.designation ?? []));
  return { given: name, agents: agents.sort().join("\n"), label: excerpt(designations.join(", "), 40) };
}

function claim(
  store: Store,
  all: Campaign[],
  traits: ReturnType<typeof traitsOf>,
  path: string | null,
): string {
  const { given, agents } = traits;
  const file = path && relative(store.home, path);
  const alike = all.filter((one) => one.given === given);
  const sameAgents = alike.filter((one) => one.agents === agents);
  // A file that is gone, for one of the same name and agents that is there, has been moved.
  const hasMoved = (from: string) =>
    path !== null && existsSync(path) && !existsSync(resolve(store.home, from));
  const known =
    (file === null ? undefined : alike.find((one) => one.file === file)) ??
    sameAgents.find((one) => one.file === null) ??
    sameAgents.find((one) => file === null || (one.file !== null && hasMoved(one.file)));
  if (known) return Object.assign(known, { agents, file: file ?? known.file }).name;

  const label = path === null ? traits.label : `${basename(dirname(path))}/${basename(path)}`;
  const taken = new Set(all.map((one) => one.name));
  let name = given;
  for (let n = 1; taken.has(name); n++) name = `${given} (${label}${n > 1 ? `, ${n}` : ""})`;
  all.push({ name, given, file, agents });
  return name;
}

/**
 * Names every run that has not been through here. `folder` is where schedules' paths start. `started` is a new run
 * with the file that it came from; of the others, only a schedule knows the file.
 */
export function nameRuns(store: Store, folder: string, started?: { run: Run; file: string | null }): void {
  if (store.home === "") return;
  store.transaction(() => {
    const register = readRegister(store);
    const after = Math.min(register.named, (started?.run.key ?? Number.POSITIVE_INFINITY) - 1);
    const fresh = store.db.select().from(runs).where(gt(runs.key, after)).orderBy(asc(runs.key)).all();
    if (fresh.length === 0) return;
    // A name whose runs are all deleted is free again.
    const campaigns = register.campaigns.filter(
      ({ name }) => listRuns(store, 1, { campaign: name, before: after + 1 }).length > 0,
    );
    const plans = new Map(started && [[started.run.planHash, traitsOf(started.run.plan)]]);
    for (const { key, id, plan, name: stored } of fresh) {
      const traits = plans.get(plan) ?? traitsOf(findRun(store, id).plan);
      plans.set(plan, traits);
      if (stored !== traits.given) {
        const { given, agents } = traits;
        if (!campaigns.some(({ name }) => name === stored))
          campaigns.push({ name: stored, given, agents, file: null });
        continue;
      }
      const schedule = scheduleOf(store, key);
      const path = key === started?.run.key ? started.file : schedule && resolve(folder, schedule);
      const name = claim(store, campaigns, traits, path);
      if (name !== stored) store.db.update(runs).set({ name, given: stored }).where(eq(runs.key, key)).run();
    }
    const file = registerFile(store);
    writeFileSync(`${file}.new`, JSON.stringify({ named: fresh.at(-1)?.key, campaigns }), { flush: true });
    renameSync(`${file}.new`, file);
  });
}
