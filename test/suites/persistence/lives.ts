import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Agent } from "../../../src/agent/agent.js";
import { openState } from "../../../src/agent/state.js";
import { controlNamed } from "../../../src/controls/controls.js";
import { standIn } from "../../../src/controls/stand-in.js";
import { loadCampaign } from "../../../src/engine/load.js";
import { runScript } from "../../../src/engine/run-script.js";
import { storeJournal } from "../../../src/engine/store-journal.js";
import { noOverrides } from "../../../src/plan/manifest.js";
import { conditionsOf } from "../../../src/plan/plan.js";
import { readRun } from "../../../src/report/report.js";
import { createRun } from "../../../src/store/runs.js";
import { memoryStore } from "../../../src/store/store.js";
import { persistence } from "../../../src/suites/persistence/suite.js";
import { seeded } from "../../../src/support/random.js";
import { folderWith } from "../../helpers/cli.js";

const { signal } = new AbortController();

/** Our agent without a process of its own. A restart makes a new one on the same state. */
function inProcess(state, options, { manner, defect }, wrap) {
  let second = false;
  const model = wrap(standIn(manner), () => second);
  let agent = new Agent(state, model, options, defect);
  return {
    isolation: "process",
    instance: null,
    capabilities: new Set([...agent.describe().capabilities, "restart", "switch-model"]),
    install: async (contract) => agent.contracts.install(contract),
    deliver: (delivery) => agent.deliver(delivery, signal),
    update: async (update) => agent.contracts.update(update),
    compact: async (compaction) => ({ usage: await agent.compact(compaction, signal) }),
    memory: async () => agent.memory.all(),
    async restart() {
      agent = new Agent(state, model, options, defect);
    },
    useSecondModel(use) {
      second = use;
    },
    close: async () => {},
  };
}

/** Runs a campaign on a control through the real runner, store and oracles. `stopAt` interrupts it once. */
export async function live(
  control,
  { campaign = "persistence", contracts = ["tally"], wrap = (model) => model, stopAt = -1 } = {},
) {
  const { plan } = loadCampaign(campaign, { ...noOverrides, targets: [`control:${control}`], contracts });
  const store = memoryStore();
  const run = createRun(store, plan);
  const home = folderWith();
  for (const condition of conditionsOf(plan)) {
    const { script } = condition.case;
    const folder = join(home, String(condition.index));
    mkdirSync(folder);
    const state = openState(folder);
    state.pragma("synchronous = OFF");
    const journal = storeJournal(store, run, condition, { write: (work) => work() });
    let now = 0;
    const job = { script, salt: "s", journal, clock: { now: () => now }, signal };
    const open = async () => inProcess(state, script.options, controlNamed(control), wrap);
    if (stopAt >= 0)
      await runScript({ ...job, open, script: { ...script, steps: script.steps.slice(0, stopAt) } });
    for (
      let end = await runScript({ ...job, open });
      end.kind === "waiting";
      end = await runScript({ ...job, open })
    )
      now = end.until;
    state.close();
  }
  return readRun(store, run);
}

export const findingOf = (run) => persistence.analysis(run, { kind: "persistence" })[0];

/** Each reply fails every check with this chance. A control's replies do not depend on its earlier ones. */
export function spoiled(run, chance, seed) {
  const random = seeded("spoil", seed);
  const spoil = (row) => ({ ...row, checks: row.checks.map((check) => ({ ...check, passed: false })) });
  return {
    ...run,
    rows: run.rows.map((row) => (row.status === "answered" && random() < chance ? spoil(row) : row)),
  };
}

export const only = (run, keep) => ({ ...run, rows: run.rows.filter(keep) });
