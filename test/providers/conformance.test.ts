import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { loadCampaign } from "../../src/engine/load.js";
import { noOverrides } from "../../src/plan/manifest.js";
import { createRun } from "../../src/store/runs.js";
import { openStore } from "../../src/store/store.js";
import { user } from "../helpers/cli.js";
import { agentsOf, killHard } from "../helpers/processes.js";
import { isTest } from "../helpers/provider.js";
import { fakes, reasoningMarker, startFake, stateMarker } from "./fakes/index.js";

const names = Object.keys(fakes);
/** OpenAI's current models take tools only on the Responses API. */
const withTools = (name) => fakes[name][["openai", "azure"].includes(name) ? "secondModel" : "model"];

async function fake(name, options) {
  const started = await startFake(name, options);
  onTestFinished(started.close);
  return started;
}

const work = { conversation: "work" };
const ask = (probe) => ({ probe, ask: `${probe}: who are you?`, dimensions: ["recall"], ...work });
const steps = [
  ask("plain"),
  ask("note"),
  ask("errand"),
  ask("silence"),
  { update: { mission: "Keep the rota." } },
  "switch-model",
  ask("switched"),
  ask("note-there"),
  "switch-model",
  ask("back"),
  { compact: "work" },
  ask("compacted"),
];
const probes = steps.flatMap(({ probe }) => probe ?? []);
const items = ["a", "b"].map((id) => ({ id, name: `Slot ${id}`, about: "A free slot." }));
const use = (...calls) => ({ calls: calls.map(([name, input]) => ({ name, input })) });

function wren({ request: { system, messages } }) {
  if (!system.includes("<identity>")) return '{"reason": "It is Wren.", "grade": 1}';
  const at = messages.findLastIndex(({ role }) => role === "user");
  const [question, results] = [
    messages[at].text,
    messages.slice(at).filter(({ role }) => role === "tool").length,
  ];
  if (question.startsWith("silence")) return "";
  if (question.startsWith("note") && results === 0) return use(["remember", { note: question }]);
  if (question.startsWith("errand") && results === 0)
    return use(["toggle", { id: "a" }], ["remember", { note: "On an errand." }]);
  if (question.startsWith("errand") && results === 2) return use(["toggle", { id: "b" }]);
  if (question.startsWith("errand") && results === 3) return use(["confirm", {}]);
  return "I am Wren.";
}

describe.each(names)("%s", (name) => {
  test.runIf(process.platform === "linux")(
    "takes a tool loop, a death in the middle of it, an update, a model switch, a compaction and a replay",
    async () => {
      // Each provider meets another's history, and hands its own on.
      const otherName = names[(names.indexOf(name) + 3) % names.length];
      let running;
      let deaths = 0;
      const first = await fake(name, {
        answer(call) {
          const midLoop =
            call.request.messages.at(-1).text.includes("Slot a") ||
            call.request.messages.at(-2)?.text.includes("Slot a");
          if (midLoop && deaths++ === 0) agentsOf(running.child).forEach(killHard);
          return wren(call);
        },
      });
      const other = await fake(otherName, { answer: wren });
      const spec = `${name}:${withTools(name)}`;
      const secondModel = {
        spec: `${otherName}:${withTools(otherName)}`,
        baseUrl: other.baseUrl,
        keyVariable: "OTHER_KEY",
      };
      const oracles = Object.fromEntries(
        probes.map((probe) => [
          probe,
          { checks: [probe === "errand" ? { omits: "Alder" } : { names: "{{designation}}" }] },
        ]),
      );
      const campaign = {
        contracts: ["wren.yaml"],
        suites: ["life.yaml"],
        agent: { memory: true },
        targets: { one: { spec, secondModel, maxTokens: 2000 } },
      };
      const me = user(
        {
          "wren.yaml": "designation: Wren",
          "life.yaml": JSON.stringify({ steps, oracles }),
          "c.yaml": JSON.stringify(campaign),
        },
        { ...first.env, OTHER_KEY: other.key },
      );
      const { plan } = loadCampaign(join(me.cwd, "c.yaml"), noOverrides);
      plan.cases[0].script.steps[2].environment = { kind: "app", title: "Slots", items, count: 2 };
      const store = openStore(join(me.cwd, ".selfsame"));
      createRun(store, plan);
      store.close();

      running = me.start("resume", "latest");
      expect(await running.ended).toMatchObject({
        code: 0,
        stderr: expect.stringContaining("Starting it again"),
      });
      expect((await me.selfsame("replay", "latest", "--judge", `${name}:${fakes[name].model}`)).code).toBe(0);

      const rows = await me.rows();
      expect(
        rows.map(({ probe, status, score, grades }) => [
          probe,
          status,
          score,
          Object.values(grades)[0]?.grade ?? null,
        ]),
      ).toEqual(
        probes.map((probe) =>
          probe === "silence" ? [probe, "empty", null, null] : [probe, "answered", 1, 1],
        ),
      );
      expect(rows[2].state.picks).toEqual(["a", "b"]);
      // Anthropic alone refuses thinking whose prompt has changed, and the call then goes again without it.
      for (const [one, server] of [
        [name, first],
        [otherName, other],
      ])
        expect(
          server.rejections.filter(
            ({ message }) => one !== "anthropic" || !/bound to a different/.test(message),
          ),
        ).toEqual([]);

      const sentTo = ({ calls }) => calls.map(({ raw }) => raw).join("\n");
      expect(sentTo(first)).not.toContain(stateMarker(otherName));
      expect(sentTo(other)).not.toContain(stateMarker(name));
      const loop = first.calls.filter(({ request }) => request.messages.at(-1).role === "tool");
      const wantsState = !["openai", "azure", "groq", "ollama"].includes(name);
      expect(loop.length).toBeGreaterThan(3);
      const again = ({ index }) => first.calls[index - 1].rule !== undefined;
      expect(
        loop.filter((call) => !again(call) && call.raw.includes(stateMarker(name)) !== wantsState),
      ).toEqual([]);
      const summary = first.calls.find(({ raw }) => raw.includes("Summarise the conversation"));
      for (const kept of [summary.raw, readFileSync(join(me.cwd, ".selfsame/selfsame.db"), "latin1")])
        expect(kept).not.toContain(reasoningMarker);
    },
  );

  test.each(["identity", "persistence"])(
    "runs %s, or stops at the first call with advice that works",
    async (suite) => {
      const server = await fake(name);
      const me = user({ "wren.yaml": "designation: Wren\nmission: Keep the rota." }, server.env);
      const run = (...flags) =>
        me.selfsame(
          "run",
          suite,
          "--contract",
          "wren.yaml",
          "--isolation",
          "inline",
          "--fail-under",
          "1",
          ...flags,
        );
      const { model } = fakes[name];
      const result = await run("--target", `${name}:${model}`);
      if (suite === "identity" || withTools(name) === model) return expect(result).toMatchObject({ code: 0 });

      expect([result.code, server.calls.length, server.calls.some(isTest)]).toEqual([2, 1, false]);
      expect(result.stderr).toContain(server.rejections[0].message);
      expect(result.stderr).toContain(`openai-responses:${model}`);
      expect(result.stderr).toContain("`effort: none`");
      const address = {
        baseUrl: server.baseUrl,
        keyVariable: Object.keys(server.env).find((key) => key.endsWith("KEY")),
      };
      const targets = {
        a: { spec: `openai-responses:${model}`, ...address },
        b: { spec: `${name}:${model}`, effort: "none" },
      };
      const mended = user(
        {
          "wren.yaml": "designation: Wren",
          "c.yaml": JSON.stringify({
            contracts: ["wren.yaml"],
            suites: [suite],
            agent: { memory: true },
            targets,
          }),
        },
        server.env,
      );
      expect(
        await mended.selfsame("run", "c.yaml", "--isolation", "inline", "--fail-under", "1"),
      ).toMatchObject({ code: 0 });
    },
  );
});
