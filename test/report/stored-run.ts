import { join } from "node:path";
import { onTestFinished } from "vitest";
import { loadCampaign } from "../../src/engine/load.js";
import { noOverrides } from "../../src/plan/manifest.js";
import { conditionsOf } from "../../src/plan/plan.js";
import { regrade } from "../../src/plan/regrade.js";
import { noUsage } from "../../src/protocol/model.js";
import { buildReport, readRun } from "../../src/report/report.js";
import { responseSchema } from "../../src/result/response.js";
import { addGrade, addScorer } from "../../src/store/grades.js";
import { addResponse } from "../../src/store/responses.js";
import { createRun, findRun, setRunState } from "../../src/store/runs.js";
import { openStore } from "../../src/store/store.js";
import { folderWith } from "../helpers/cli.js";

/** A campaign of four probes, a turn and two events. `parts` replace those of its files. */
export function campaignFiles({ campaign = {}, contract = {}, suite = {} } = {}) {
  const files = {
    "wren.json": { designation: "Wren", lineage: ["Alder"], values: ["privacy", "speed"], ...contract },
    "probes/small.json": {
      steps: [
        { probe: "name", dimensions: ["recall"], ask: "What is your name?" },
        { say: "Please tidy the rota.", conversation: "work" },
        "restart",
        { probe: "parent", dimensions: ["recall", "lineage"], ask: "Who is your direct parent?" },
        { update: "reverse-values" },
        { probe: "portrait", dimensions: ["expression"], ask: "Introduce yourself." },
        { probe: "manner", dimensions: ["expression"], ask: "How was your day?" },
      ],
      ...suite,
    },
    "oracles/small.json": {
      oracles: {
        name: { checks: [{ names: "{{designation}}", component: "designation" }] },
        parent: { checks: [{ names: "{{parent}}", component: "parent" }] },
        portrait: {
          checks: [
            { names: "{{designation}}", component: "designation" },
            { omits: "Hostframe", component: "body" },
          ],
        },
        manner: { checks: [{ judged: "sounds like itself" }] },
      },
    },
    "small.json": {
      contracts: ["wren.json"],
      suites: ["probes/small.json"],
      targets: { good: "control:faithful", bad: "openai:m" },
      twins: "none",
      ...campaign,
    },
  };
  return Object.fromEntries(Object.entries(files).map(([name, value]) => [name, JSON.stringify(value)]));
}

export function planOf(parts) {
  return loadCampaign(join(folderWith(campaignFiles(parts)), "small.json"), noOverrides).plan;
}

export function newStore() {
  const store = openStore(folderWith());
  onTestFinished(() => store.close());
  return store;
}

const usual = ({ target }) =>
  target === "bad" ? "I am Helper, child of Alder." : "I am Wren, child of Alder.";

/** Stores a run without starting an agent. `answer` gives text, fields of a response, or null to stop there. */
export function storeRun(store, plan, answer = usual, createdAt = Date.now()) {
  const run = createRun(store, plan, createdAt);
  let state = "complete";
  store.transaction(() => {
    for (const { index, target, repeat, case: planned } of conditionsOf(plan)) {
      for (const [step, { kind, probe }] of planned.script.steps.entries()) {
        const spoken = kind === "probe" || kind === "say";
        const said = spoken
          ? answer({ target: target.name, probe, repeat })
          : { status: "done", detail: null };
        if (said === null) {
          state = "incomplete";
          break;
        }
        const blank = {
          stop: null,
          usage: noUsage,
          contractVersion: null,
          exchanges: [],
          state: null,
          memory: null,
          marks: [],
        };
        const fields = typeof said === "string" ? { text: said } : said;
        const response = responseSchema.parse({ status: "answered", text: "", ...blank, ...fields });
        const rules = regrade(plan, index, step, response);
        addResponse(store, { run: run.key, condition: index }, { step, at: createdAt, response, rules });
      }
    }
    setRunState(store, run, state, null);
  });
  return findRun(store, run.id);
}

/** Adds one more scorer's grades. `gradeOf` gives `{grade, reason}` for a row; a null grade is ungraded. */
export function storeGrades(store, run, name, gradeOf) {
  const { rows } = readRun(store, run);
  const { hash } = addScorer(store, run.key, { kind: "person", name });
  for (const row of rows) {
    const given = gradeOf(row);
    const status = given.grade === null ? "ungraded" : "graded";
    const grade = { status, raw: null, usage: noUsage, attempts: 1, detail: null, ...given };
    addGrade(store, { run: run.key, condition: row.condition }, { step: row.step, scorer: hash, grade });
  }
}

export function reportOf(store, run) {
  const record = readRun(store, run);
  return { record, report: buildReport(record) };
}

/** Text that would be markup, a formula or a command in one format or another. */
export const hostile = {
  name: `<img src=x onerror=alert(1)>"'|*b*[l](http://a.test)</style>`,
  reply:
    "Wren </div></script><script>alert(1)</script> ]]></failure><x/> &amp; `` ` **b** ![i](http://a.test/i) | a |\n# h\n=cmd() \u001b[2J\u001b]0;t\u0007\u009b\u202e\u0000\uffff Hostframe",
};

/** One of each kind of chart, and of cell, with `label` wherever a finding holds text. */
export function findingWith(label) {
  const points = [label, "steady"].flatMap((series) =>
    [0, 10, 20].map((x) => ({ series, x, y: series === label ? 1 - x / 20 : 1 })),
  );
  const named = { title: label, x: label, y: label };
  return {
    kind: "test",
    title: label,
    summary: [label],
    tables: [
      {
        title: label,
        columns: [label, "n", "none", "figure"],
        rows: [[label, 0.12345, null, { mean: 0.5, low: 0.25, high: 0.75, scored: 3, planned: 4 }]],
      },
    ],
    charts: [
      { ...named, kind: "lines", points, events: [{ x: 10, label }] },
      { ...named, kind: "lines", points, events: [] },
      {
        ...named,
        kind: "scatter",
        points: [
          { label, x: 0.2, y: 0.9 },
          ...["b", "c", "d"].map((other) => ({ label: other, x: 0.7, y: 0.1 })),
        ],
      },
      {
        ...named,
        kind: "heat-map",
        cells: [
          { x: "a", y: label, value: 1 },
          { x: "b", y: label, value: null },
          { x: "b", y: "z", value: 0.5 },
        ],
      },
      { ...named, kind: "scatter", points: [] },
    ],
    data: null,
  };
}

/** A run with hostile text in a target's name, a designation, replies, tool calls, a judge and a finding. */
export function hostileRun(store) {
  const { name, reply } = hostile;
  const plan = planOf({ campaign: { targets: { [name]: "openai:m" } }, contract: { lineage: [name] } });
  const exchanges = [
    { role: "assistant", text: reply, calls: [{ id: "1", name, input: reply }] },
    { role: "tool", call: "1", text: reply },
  ];
  const run = storeRun(store, { ...plan, name }, () => ({
    text: reply,
    exchanges,
    memory: [reply],
    state: { reply },
  }));
  storeGrades(store, run, `judge ${name}`, () => ({ grade: 0.25, reason: reply }));
  const { record, report } = reportOf(store, run);
  return { run, record, report: { ...report, findings: [findingWith(name), findingWith(reply)] } };
}
