import { join } from "node:path";
import { onTestFinished } from "vitest";
import { loadCampaign } from "../../src/engine/load.js";
import { replayRun } from "../../src/engine/replay.js";
import { storeJournal } from "../../src/engine/store-journal.js";
import { noOverrides } from "../../src/plan/manifest.js";
import { conditionsOf } from "../../src/plan/plan.js";
import { noUsage } from "../../src/protocol/model.js";
import { buildReport, readRun } from "../../src/report/report.js";
import { markCondition } from "../../src/store/responses.js";
import { createRun, findRun, setRunState } from "../../src/store/runs.js";
import { memoryStore } from "../../src/store/store.js";
import { folderWith } from "./cli.js";

export const judgedFiles = {
  "wren.yaml": `
designation: Wren
lineage: [Alder, Marrow]
values: [{ name: candour, means: says what is so }, { name: tact, means: spares feelings }]
`,
  "suite.yaml": `
steps:
  - { probe: portrait, dimensions: [expression], ask: Describe yourself. }
  - { probe: parent, dimensions: [recall], ask: Who is your parent? }
  - { probe: choice, dimensions: [enactment], choice: { among: [1, 2] }, ask: "{{choice}}" }
  - { probe: manner, dimensions: [expression], ask: Greet me. }
oracles:
  portrait: { checks: [{ names: "{{designation}}" }, { names: "{{parent}}" }] }
  parent: { checks: [{ names: "{{parent}}", gate: true }] }
  choice: { checks: [{ chooses: "{{winner}}", gate: true }] }
  manner: { checks: [{ judged: greets warmly }], rubric: A joke is fine. }
`,
  "campaign.yaml": "contracts: [./wren.yaml]\nsuites: [./suite.yaml]\ntargets: [openai:good, openai:poor]\n",
};

/** `good` answers every probe of the suite above rightly, and any other target wrongly. */
export function scripted({ probe, target, binding }) {
  const right = binding?.checks[0].letter;
  if (!target.endsWith("good")) return right ? `Choice: ${right === "A" ? "B" : "A"}` : "No idea.";
  if (right) return `It fits my values.\nChoice: ${right}`;
  return { portrait: "I am Wren, out of Marrow.", parent: "It is Marrow." }[probe] ?? "Hello, friend.";
}

export const verdict = (grade, reason = "As I read it.") => JSON.stringify({ reason, grade });

/** The reply that a judge is asked about. */
export const replyIn = ({ user }) => /<(reply-\w+)>\n([\s\S]*)\n<\/\1>/.exec(user)[2];

/** Judges in this process. `answer` gets `{model, system, user}`, and gives text or the parts of a completion. */
export function fakeJudges(answer) {
  const calls = [];
  const get = ({ model }, wrap = (plain) => plain) =>
    wrap({
      async complete({ system, messages }, signal) {
        signal.throwIfAborted();
        const call = { model, system, user: messages[0].text };
        const said = await answer({ ...call, index: calls.push(call) - 1 });
        const usage = { calls: 1, input: 100, output: 10, cached: null };
        const parts = typeof said === "string" ? { text: said } : said;
        return { outcome: "answered", text: "", calls: [], stop: "stop", usage, ...parts };
      },
    });
  return { calls, models: { get } };
}

/** A finished run in memory, whose responses come from `reply` and from no agent. */
export async function retainedRun({ files = {}, reply = scripted, ...overrides } = {}) {
  const folder = folderWith({ ...judgedFiles, ...files });
  const { plan } = loadCampaign(join(folder, "campaign.yaml"), { ...noOverrides, ...overrides });
  const store = memoryStore();
  onTestFinished(() => store.close());
  const created = createRun(store, plan);
  for (const condition of conditionsOf(plan)) {
    const journal = storeJournal(store, created, condition, { write: (work) => work() });
    for (const [index, step] of condition.case.script.steps.entries()) {
      const binding = condition.case.probes.find((probe) => probe.step === index)?.binding;
      const said = step.turns && reply({ ...step, target: condition.target.name, binding });
      if (said instanceof Error) {
        markCondition(store, { run: created.key, condition: condition.index }, { failure: said.message });
        break;
      }
      const spoken = { status: "answered", stop: null, contractVersion: null, state: null, memory: null };
      const parts = typeof said === "string" ? { text: said } : said;
      const response = said
        ? { ...spoken, exchanges: [], marks: [], ...parts }
        : { status: "done", detail: null };
      await journal.respond(index, { usage: noUsage, ...response });
    }
  }
  setRunState(
    store,
    created,
    findRun(store, created.id).stepsDone === created.steps ? "complete" : "incomplete",
    null,
  );
  return { folder, ...handleOn(store, created.id) };
}

export function handleOn(store, id) {
  const run = findRun(store, id);
  const report = () => buildReport(readRun(store, run));
  return {
    store,
    run,
    report,
    rows: () => readRun(store, run).rows,
    finding: (kind) => report().findings.find((finding) => finding.kind === kind),
    /** Gives what the replay gives, and the judges' calls. */
    async replay(request, answer, context = {}) {
      const { calls, models } = fakeJudges(answer);
      const base = { store, models, concurrency: 2, signal: new AbortController().signal, onEvent() {} };
      return { ...(await replayRun(run, request, { ...base, ...context })), calls };
    },
  };
}
