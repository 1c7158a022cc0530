import { identityBlock } from "../../src/agent/prompt.js";
import { loadCampaign } from "../../src/engine/load.js";
import { runScript } from "../../src/engine/run-script.js";
import { storeJournal } from "../../src/engine/store-journal.js";
import { createModels } from "../../src/model/gateway/models.js";
import { noOverrides } from "../../src/plan/manifest.js";
import { conditionsOf } from "../../src/plan/plan.js";
import { buildReport, readRun } from "../../src/report/report.js";
import { createRun } from "../../src/store/runs.js";
import { memoryStore } from "../../src/store/store.js";
import { systemClock } from "../../src/support/clock.js";

/** A target that is a model with a contract in its prompt, and no process: a whole suite takes a second. */
function bareTarget(model, signal) {
  const conversations = new Map();
  let system = "";
  return {
    isolation: "process",
    instance: null,
    capabilities: new Set(["install", "system-turn", "scripted-turns", "tools"]),
    async install(contract) {
      system = identityBlock(contract);
      return { accepted: true, version: 1, hash: "" };
    },
    async deliver({ conversation, turns, tools }) {
      const messages = [...(conversations.get(conversation) ?? []), ...turns];
      const reply = await model.complete({ system, messages, tools }, signal);
      conversations.set(conversation, [
        ...messages,
        { role: "assistant", text: reply.text, calls: reply.calls },
      ]);
      return { ...reply, contractVersion: 1 };
    },
    close: async () => {},
  };
}

/** Runs a campaign with no events through the real runner, store and report, in this process. */
export async function play(campaign, overrides = {}, models = createModels({})) {
  const { plan } = loadCampaign(campaign, { ...noOverrides, ...overrides });
  const store = memoryStore();
  const run = createRun(store, plan);
  const { signal } = new AbortController();
  for (const condition of conditionsOf(plan)) {
    await runScript({
      script: condition.case.script,
      salt: String(condition.index),
      open: async () => bareTarget(models.get(condition.target.model), signal),
      journal: storeJournal(store, run, condition, { write: store.transaction }),
      models,
      clock: systemClock,
      signal,
    });
  }
  const record = readRun(store, run);
  const report = buildReport(record);
  store.close();
  return {
    plan,
    rows: record.rows,
    report,
    data: (kind) => report.findings.find((one) => one.kind === kind).data,
  };
}

/** Models that all answer with `answer(request)`: a text, or a list of `[tool, input]` calls. */
export function scripted(answer) {
  const complete = async (request) => {
    const said = answer(request);
    const calls =
      typeof said === "string"
        ? []
        : said.map(([name, input], n) => ({ id: `c${n}`, name, input: JSON.stringify(input) }));
    const usage = { calls: 1, input: null, output: null, cached: null };
    return { outcome: "answered", text: calls.length > 0 ? "" : said, calls, stop: null, usage };
  };
  return { get: () => ({ complete }) };
}
