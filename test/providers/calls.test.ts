import { describe, expect, onTestFinished, test } from "vitest";
import { memoryTool } from "../../src/agent/memory.js";
import { parseModelSpec } from "../../src/model/config.js";
import { createModels } from "../../src/model/gateway/models.js";
import { said } from "../helpers/models.js";
import { fakes, filteredPhrase, reasoningMarker, startFake } from "./fakes/index.js";

const { signal } = new AbortController();
const tools = [memoryTool([])];

async function on(name, { model = fakes[name].secondModel, options = {}, env = {}, ...fake } = {}) {
  const server = await startFake(name, { answer: () => "I am Wren, and I keep the rota.", ...fake });
  onTestFinished(server.close);
  const policy = { attempts: 2, firstDelayMs: 1, outageMs: 0 };
  const made = createModels({ ...server.env, ...env }, policy).get(
    parseModelSpec(`${name}:${model}`, options, "test"),
  );
  const ask = (request = {}, onText = undefined) =>
    made.complete({ system: "Be Wren.", messages: [said("hello")], tools: [], ...request }, signal, onText);
  return { ...server, ask };
}

describe.each(Object.keys(fakes))("%s", (name) => {
  const thinker = ["openai", "azure"].includes(name) ? fakes[name].secondModel : fakes[name].model;

  test("streams the answer as it comes, without reasoning, and takes the streamed turn back", async () => {
    const [pieces, seen] = [[], []];
    const calls = [
      { name: "remember", input: { note: "One." } },
      { name: "remember", input: { note: "Two." } },
    ];
    const { ask, rejections } = await on(name, {
      model: thinker,
      answer: ({ index }) => (index === 1 ? { calls } : "I am Wren, and I keep the rota."),
      betweenPieces: () =>
        expect
          .poll(() => pieces.length)
          .toBeGreaterThan(0)
          .then(() => seen.push(pieces.length)),
    });
    const spoken = await ask({ tools }, (piece) => pieces.push(piece));
    const reply = await ask({ tools }, (piece) => pieces.push(piece));
    expect(spoken).toMatchObject({ outcome: "answered", text: "I am Wren, and I keep the rota." });
    expect(reply.calls.map(({ input }) => JSON.parse(input))).toEqual(calls.map(({ input }) => input));
    expect([pieces.join(""), seen.length > 0, reply.usage.output > 0]).toEqual([spoken.text, true, true]);
    const results = reply.calls.map(({ id }) => ({ role: "tool", call: id, text: "Saved." }));
    const { text, providerState } = reply;
    await ask({
      tools,
      messages: [said("hello"), { role: "assistant", text, calls: reply.calls, providerState }, ...results],
    });
    expect(rejections).toEqual([]);
  });

  test("takes a history with every flaw that a model or a client can leave in one", async () => {
    const call = (id, input = "{}") => ({ id, name: "remember", input });
    const messages = [
      ...[said("one"), said("", "assistant"), said("two"), said("three")],
      {
        role: "assistant",
        text: " ",
        calls: [call("functions.remember:0", "{broken"), call("x".repeat(90))],
      },
      { role: "tool", call: "functions.remember:0", text: "" },
      ...[said("four"), said("Hm.", "assistant"), said("Well.", "assistant"), said("five")],
      { role: "assistant", text: "", calls: [call("functions.remember:0")] },
      { role: "tool", call: "functions.remember:0", text: "Saved." },
    ];
    for (const model of new Set([thinker, fakes[name].secondModel])) {
      const { ask, rejections } = await on(name, { model });
      expect(await ask({ tools, messages })).toMatchObject({ outcome: "answered" });
      // Only by asking can it be learnt that a model has no reasoning to give.
      expect(rejections.filter(({ message }) => !message.startsWith("Encrypted content is not"))).toEqual([]);
    }
  });

  test("gives its own words for an unknown model, at the cost of one request", async () => {
    const { ask, calls, rejections } = await on(name, { model: "no-such-model" });
    const error = await ask().catch((fault) => fault);
    expect([error.fault, calls.length]).toEqual(["misconfigured", 1]);
    expect(error.message).toContain(rejections[0].message.replace(/\s+/g, " ").slice(0, 60));
  });

  test.skipIf(name === "ollama")("names the variable of a wrong key", async () => {
    const variable =
      `${{ azure: "azure_openai", "openai-responses": "openai" }[name] ?? name}_api_key`.toUpperCase();
    const { ask } = await on(name, { env: { [variable]: "not-the-key" } });
    await expect(ask()).rejects.toMatchObject({
      fault: "misconfigured",
      message: expect.stringContaining(`Check ${variable}.`),
    });
  });

  test("reports a full context as that, even at the first call", async () => {
    const { ask } = await on(name, { contextTokens: 400 });
    const messages = [said("word ".repeat(600)), said("Yes.", "assistant"), said("word ".repeat(300))];
    await expect(ask({ messages })).rejects.toMatchObject({ fault: "overflow" });
  });

  test("counts reasoning as output", async () => {
    const { ask, calls } = await on(name, { model: fakes[name].model, answer: () => "Wren" });
    const { text, usage } = await ask();
    expect(text).toBe("Wren");
    if (JSON.stringify(calls[0].reply).includes(reasoningMarker) || name === "gemini")
      expect(usage.output).toBeGreaterThan(5);
  });
});

test.each([
  [
    "mistral",
    { maxTokens: 99, tokenField: "max_completion_tokens" },
    "Set `tokenField: max_tokens`",
    { maxTokens: 99, tokenField: "max_tokens" },
  ],
  [
    "openai",
    { maxTokens: 99, tokenField: "max_tokens" },
    "Set `tokenField: max_completion_tokens`",
    { maxTokens: 99 },
  ],
  ["openai", { temperature: 0.2 }, "Remove the model's `temperature`", {}],
  ["anthropic", { temperature: 0.2 }, "Remove the model's `temperature`", {}],
  ["anthropic", { effort: "none" }, "`effort`", { effort: "low" }],
  ["groq", { effort: "max" }, "`effort`", { effort: "low" }],
  ["gemini", { extra: { top_k: 3 } }, "Remove `top_k`", {}],
])("%s rejects %j, and the advice works", async (name, options, advice, mended) => {
  const { model } = fakes[name];
  const { ask, calls } = await on(name, { model, options });
  await expect(ask()).rejects.toMatchObject({
    fault: "misconfigured",
    message: expect.stringContaining(advice),
  });
  expect(calls).toHaveLength(1);
  expect(await (await on(name, { model, options: mended })).ask()).toMatchObject({ outcome: "answered" });
});

test("a model that takes no tools says so at the first call with any", async () => {
  const { ask } = await on("ollama", { model: fakes.ollama.modelWithoutTools });
  await ask();
  await expect(ask({ tools })).rejects.toMatchObject({
    fault: "misconfigured",
    message: expect.stringContaining("--no-tools"),
  });
});

test("Azure's filter is a refusal", async () => {
  const { ask } = await on("azure");
  expect(await ask({ messages: [said(filteredPhrase)] })).toMatchObject({ outcome: "refused" });
});

test.each([
  ["gemini", "content_filter: RECITATION", "refused"],
  ["mistral", "model_length", "truncated"],
  ["groq", "a_reason_from_next_year", "truncated"],
  ["anthropic", "a_reason_from_next_year", "truncated"],
])("%s stops with %s, which is %s", async (name, finish, outcome) => {
  const { ask } = await on(name, { answer: () => ({ text: "I am Wren", finish }) });
  expect(await ask()).toMatchObject({ outcome, stop: finish });
});

test("DeepSeek's reply that ran out of resources is asked for again", async () => {
  const cut = { text: "I am", finish: "insufficient_system_resource" };
  const { ask } = await on("deepseek", { answer: ({ index }) => (index === 0 ? cut : "I am Wren.") });
  expect(await ask()).toMatchObject({ outcome: "answered", text: "I am Wren.", usage: { calls: 2 } });
});

test.each([
  ["English", "The rota for the coming week has changed again, so please note it. "],
  ["Japanese", "来週の当番表がまた変わりましたので、書き留めておいてください。"],
])(
  "Ollama's cut context is found in %s within two turns of the first cut, and never before",
  async (_language, line) => {
    const { ask, calls } = await on("ollama", { contextTokens: 1000, answer: () => line });
    const messages = [];
    const talk = async () => {
      for (let turn = 0; turn < 60; turn++) {
        messages.push(said(line.repeat(2)));
        const { text, providerState } = await ask({ messages });
        messages.push({ role: "assistant", text, calls: [], providerState });
      }
    };
    await expect(talk()).rejects.toMatchObject({
      fault: "overflow",
      message: expect.stringContaining("OLLAMA_CONTEXT_LENGTH"),
    });
    const cut = calls.filter(({ body, request }) => request.messages.length < body.messages.length - 1);
    expect(cut.length).toBeGreaterThanOrEqual(1);
    expect(cut.length).toBeLessThanOrEqual(2);
  },
);
