// Measures each page's CPU time with 10,000 and with 1,000,000 responses in the store.
// Run: npm run build && npx tsx test/service/dashboard/cost.ts
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import { serve } from "../../../src/service/serve.js";
import { findRunSummary } from "../../../src/store/runs.js";
import { openStore } from "../../../src/store/store.js";
import { systemClock } from "../../../src/support/clock.js";

const rounds = 7;
const folder = mkdtempSync(join(tmpdir(), "selfsame-cost-"));
const seed = join(folder, "seed");
execFileSync(process.execPath, ["dist/cli.js", "run", "demo", "--repeat", "4", "--json", "--home", seed], {
  stdio: "ignore",
});

/** Copies the seed's one run, a day apart, until the store holds this many responses. */
async function serviceWith(responses) {
  const home = join(folder, String(responses));
  cpSync(seed, home, { recursive: true });
  const store = openStore(home);
  const sqlite = store.db.$client;
  const copy = (table, changed, where) => {
    const columns = sqlite.pragma(`table_info(${table})`).map(({ name }) => name);
    const values = columns.map((name) => changed[name] ?? `"${name}"`);
    return sqlite.prepare(`INSERT INTO ${table} SELECT ${values} FROM ${table} WHERE ${where}`);
  };
  const statements = [
    copy("runs", { key: ":n", id: "'run-' || :n", created_at: "created_at + :n * 86400000" }, "key = 1"),
    ...["conditions", "responses", "starts"].map((table) =>
      copy(table, { run: ":n", key: "NULL" }, "run = 1"),
    ),
  ];
  const runs = Math.ceil(responses / findRunSummary(store, "latest").steps);
  for (let n = 2; n <= runs; n++)
    store.transaction(() => statements.map((statement) => statement.run({ n })));
  const options = { host: "127.0.0.1", port: 0, allowedHosts: [], concurrency: 1, clock: systemClock };
  const serving = await serve({
    store,
    folder,
    env: { SELFSAME_TOKEN: "t" },
    log: pino({ level: "silent" }),
    ...options,
  });
  console.log(
    `${runs} runs hold ${sqlite.prepare("SELECT count(*) FROM responses").pluck().get()} responses`,
  );
  return { ...serving, store };
}

async function cpuMs({ url }, path) {
  const began = process.cpuUsage();
  const response = await fetch(url + path, { headers: { authorization: "Bearer t" } });
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  await response.arrayBuffer();
  const { user, system } = process.cpuUsage(began);
  return (user + system) / 1000;
}

try {
  const services = [await serviceWith(10_000), await serviceWith(1_000_000)];
  const ofRun = ["", "/transcripts?outcome=failed", "/timeline", "/contracts"].map(
    (rest) => `/runs/latest${rest}`,
  );
  const table = [];
  for (const path of ["/", "/trends", ...ofRun, "/compare"]) {
    const times = [[], []];
    for (let round = 0; round <= rounds; round++) {
      for (const [n, service] of services.entries()) times[n].push(await cpuMs(service, path));
    }
    const [small, large] = times.map((all) => all.slice(1).sort((a, b) => a - b)[rounds >> 1]);
    const figures = { small, large, ratio: large / small, firstSmall: times[0][0], firstLarge: times[1][0] };
    table.push({
      path,
      ...Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, Number(value.toFixed(2))])),
    });
  }
  console.table(table);
  for (const { close, store } of services) await close().then(() => store.close());
} finally {
  rmSync(folder, { recursive: true, force: true });
}
