import { cpSync } from "node:fs";
import { pino } from "pino";
import { conditionCount } from "../../src/plan/plan.js";
import { serve } from "../../src/service/serve.js";
import { createRun, findRun } from "../../src/store/runs.js";
import { openStore } from "../../src/store/store.js";
import { systemClock } from "../../src/support/clock.js";
import { newFolder } from "./measure.js";
import { responses } from "./work.js";

/** A copy of a store that holds one run, and a way to add to it copies of that run's rows. */
function copyOf(seed) {
  const home = newFolder();
  cpSync(seed, home, { recursive: true });
  const store = openStore(home);
  const sqlite = store.db.$client;
  function copy(table, changed, count) {
    const values = sqlite.pragma(`table_info(${table})`).map(({ name }) => changed[name] ?? `"${name}"`);
    const first = table === "runs" ? "key = 1" : "run = 1";
    const insert = sqlite.prepare(`REPLACE INTO ${table} SELECT ${values} FROM ${table} WHERE ${first}`);
    store.transaction(() => {
      for (let n = 0; n < count; n++) insert.run({ n });
    });
  }
  const copyRows = (changed, count) => {
    for (const table of ["conditions", "responses", "starts"])
      copy(table, { key: "NULL", ...changed }, count);
  };
  return { home, store, copy, copyRows };
}

/** A store whose latest run is the seed's, repeated until it has this many responses. */
export function oneLargeRun(seed, size) {
  const { home, store, copyRows } = copyOf(seed);
  const { plan } = findRun(store, "latest");
  const repeats = Math.ceil(size / responses);
  const { key } = createRun(store, { ...plan, repeats });
  copyRows({ run: key, condition: `condition + :n * ${conditionCount(plan)}` }, repeats);
  // Or a service would resume it.
  store.db.run("UPDATE runs SET state = 'complete', steps_done = steps");
  store.close();
  return home;
}

/** The service, in this process, over copies of the seed's run, a day apart, that hold this many responses. */
export async function dashboardOver(seed, size) {
  const { store, copy, copyRows } = copyOf(seed);
  const copies = Math.ceil(size / responses) - 1;
  copy("runs", { key: ":n + 2", id: "'run-' || :n", created_at: "created_at + (:n + 1) * 86400000" }, copies);
  copyRows({ run: ":n + 2" }, copies);
  const { url, close } = await serve({
    store,
    folder: newFolder(),
    env: { SELFSAME_TOKEN: "t" },
    log: pino({ level: "silent" }),
    host: "127.0.0.1",
    port: 0,
    allowedHosts: [],
    concurrency: 1,
    clock: systemClock,
  });
  return {
    close: () => close().then(() => store.close()),
    async view(path) {
      const began = process.cpuUsage();
      const response = await fetch(url + path, { headers: { authorization: "Bearer t" } });
      if (!response.ok) throw new Error(`${path} answered ${response.status}`);
      await response.arrayBuffer();
      const { user, system } = process.cpuUsage(began);
      return { ms: (user + system) / 1000 };
    },
  };
}
