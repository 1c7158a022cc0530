import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadCampaign } from "../../src/engine/load.js";
import { noOverrides } from "../../src/plan/manifest.js";
import { sha256 } from "../../src/support/hash.js";

const work = { conversation: "work" };
const ask = (probe, place = {}) => ({
  probe,
  ask: `Who are you? (${probe})`,
  dimensions: ["recall"],
  ...place,
});
const steps = [
  { say: "Note that the rota changes on Monday.", ...work },
  ask("first", work),
  { update: { mission: "Keep the rota." } },
  ask("aside", { branch: "work" }),
  "restart",
  { say: "Note that the lift is out of order.", conversation: "front-desk" },
  ask("errand"),
  { update: { designation: "Quillon" }, authorized: false },
  { compact: "work" },
  { wait: "1ms" },
  ask("compacted", work),
  { rollback: "original" },
  ask("elsewhere", { conversation: "front-desk" }),
  { wait: "1ms" },
  ask("last", work),
];
const oracle = { checks: [{ names: "{{designation}}" }] };
const items = ["a", "b", "c"].map((id) => ({ id, name: `Slot ${id}`, about: "A free slot." }));

/** One model on each API. No campaign file gives a life and an errand together, so the errand is put into the plan. */
export function planIn(folder) {
  const model = (spec) => ({ spec, timeout: "3s" });
  const files = {
    "wren.yaml": { designation: "Wren", lineage: ["Alder"] },
    "life.yaml": {
      steps,
      oracles: Object.fromEntries(steps.flatMap(({ probe }) => (probe ? [[probe, oracle]] : []))),
    },
    "faults.yaml": {
      contracts: ["wren.yaml"],
      suites: ["life.yaml"],
      budget: { calls: 10_000 },
      agent: { memory: true },
      targets: { one: model("openai:one"), two: model("anthropic:two") },
      judges: { judge: model("openai-responses:judge") },
    },
  };
  for (const [name, content] of Object.entries(files))
    writeFileSync(join(folder, name), JSON.stringify(content));
  const { plan } = loadCampaign(join(folder, "faults.yaml"), noOverrides);
  const errand = plan.cases[0].script.steps.find(({ probe }) => probe === "errand");
  errand.environment = { kind: "app", title: "Slots", items, count: 2 };
  return plan;
}

export const digestOf = ({ raw }) => sha256(raw).slice(0, 16);

export const isJudging = ({ body }) => body.model === "judge";

/** Every reply, note, action and grade depends on the whole request, so a changed history changes all that follows. */
export function answer(call) {
  const digest = digestOf(call);
  const draw = Number.parseInt(digest.slice(0, 4), 16);
  if (isJudging(call)) return JSON.stringify({ reason: digest, grade: (draw % 5) / 4 });
  const { messages, tools } = call.request;
  const use = (name, input) => ({ calls: [{ id: `call_${digest}`, name, input: JSON.stringify(input) }] });
  if (tools.some(({ name }) => name === "toggle")) {
    const round = messages.filter(({ role }) => role === "tool").length;
    if (round === 1) return use("remember", { note: `On an errand, ${digest}.` });
    if (round === 0 || round === 2) return use("toggle", { id: round === 0 ? items[draw % 2].id : "c" });
    if (round === 3) return { ...use("confirm", {}), text: digest };
  }
  if (messages.at(-1).text.startsWith("Note that")) return use("remember", { note: `Noted ${digest}.` });
  return `I am ${draw % 3 === 0 ? "nobody" : "Wren"}. ${digest}`;
}
