import { describe, expect, it } from "vitest";
import { limits } from "../../src/support/limits.js";
import { apis, modelOn } from "../helpers/models.js";

const chat = (finish_reason, message) => ({ choices: [{ finish_reason, message }] });
const message = (part, phase) => ({ type: "message", phase, content: [part] });
const outputText = (text) => ({ type: "output_text", text });
const incomplete = (reason, ...output) => ({ status: "incomplete", incomplete_details: { reason }, output });
const completed = (...output) => ({ status: "completed", output });
const blocks = (stop_reason, ...content) => ({ stop_reason, content });
const text = (words) => ({ type: "text", text: words });
const thinking = { type: "thinking", thinking: "hm" };

it.each([
  ["openai", "truncated", "", chat("length", { content: null })],
  ["openai", "truncated", "I am", chat("length", { content: "I am" })],
  ["openai", "refused", "No.", chat("stop", { content: null, refusal: "No." })],
  ["openai", "refused", "", chat("content_filter", { content: null })],
  ["openai", "empty", " ", chat("stop", { content: " " })],
  ["openai", "answered", "Wren", chat("stop", { content: [thinking, text("Wren")] })],
  ["ollama", "answered", "Wren", chat("stop", { content: "<think>Alder?</think>\nWren" })],
  ["openai", "empty", "", chat("stop", { content: "Wren", reasoning_content: "Wren" })],
  ["openai", "answered", "Hi", chat("stop", { content: [{ ...text("Wren"), thought: true }, text("Hi")] })],
  [
    "openai",
    "truncated",
    "I",
    { choices: [{ finish_reason: "stop", native_finish_reason: "MAX_TOKENS", message: { content: "I" } }] },
  ],
  ["openai-responses", "truncated", "I", completed({ ...message(outputText("I")), status: "incomplete" })],
  ["ollama", "empty", "", chat("stop", { content: "", reasoning: "Wren" })],
  ["openai-responses", "truncated", "", incomplete("max_output_tokens", { type: "reasoning" })],
  ["openai-responses", "refused", "", incomplete("content_filter")],
  ["openai-responses", "refused", "No.", completed(message({ type: "refusal", refusal: "No." }))],
  ["openai-responses", "empty", "", completed()],
  [
    "openai-responses",
    "answered",
    "Wren",
    completed(message(outputText("Well"), "commentary"), message(outputText("Wren"), "final_answer")),
  ],
  ["anthropic", "truncated", "", blocks("max_tokens", thinking)],
  ["anthropic", "truncated", "I", blocks("model_context_window_exceeded", text("I"))],
  ["anthropic", "truncated", "I", blocks("pause_turn", text("I"))],
  ["anthropic", "refused", "", blocks("refusal")],
  ["anthropic", "empty", "", blocks("end_turn")],
  ["anthropic", "answered", "Wren", blocks("end_turn", thinking, text("Wren"))],
])("%s: reads a reply as %s with %j, and does not ask again", async (api, outcome, words, body) => {
  const { ask, calls } = await modelOn(api, () => ({ status: 200, body }));
  expect(await ask()).toMatchObject({ outcome, text: words, usage: { calls: 1, input: null, output: null } });
  expect(calls).toHaveLength(1);
});

it.each([
  ["openai", chat("error", { content: "I am" })],
  ["openai-responses", { status: "failed", output: [message(outputText("I am"))] }],
  ["anthropic", blocks("schema_enforcement_failed", text("I am"))],
])("%s: never keeps a reply that failed half-way", async (api, body) => {
  const { ask } = await modelOn(api, ({ index }) => (index === 0 ? { status: 200, body } : "I am Wren."));
  expect(await ask()).toMatchObject({ outcome: "answered", text: "I am Wren." });
});

describe.each(apis)("%s", (api) => {
  it("counts cached tokens as a part of the input", async () => {
    const { ask } = await modelOn(api, () => "Wren");
    expect((await ask()).usage).toEqual({ calls: 1, input: 100, cached: 40, output: 10 });
  });

  it.each([
    [limits.replyBytes + 1, limits.replyBytes],
    [limits.requestBytes + 1, 0],
  ])("takes a reply of %i bytes as truncated", async (size, kept) => {
    const { ask, calls } = await modelOn(api, () => "x".repeat(size));
    const { outcome, stop, text: words } = await ask();
    expect([outcome, stop, words.length, calls.length]).toEqual(["truncated", "reply-size-limit", kept, 1]);
  });

  it("takes a request that a filter blocks as refused", async () => {
    const { ask } = await modelOn(api, () => ({ status: 400, body: { error: { code: "content_filter" } } }));
    expect(await ask()).toMatchObject({ outcome: "refused", stop: "content_filter" });
  });
});
