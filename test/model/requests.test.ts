import { describe, expect, it } from "vitest";
import { apis, caller, modelOn, said } from "../helpers/models.js";
import { fakeProvider } from "../helpers/provider.js";

async function sent(api, request, options) {
  const { ask, calls } = await modelOn(api, () => "Wren", options);
  await ask(request);
  return calls[0];
}

it.each([
  ["openai", ["model", "messages"]],
  ["ollama", ["model", "messages"]],
  ["openai-responses", ["model", "store", "input"]],
  ["anthropic", ["model", "max_tokens", "messages"]],
])("%s: sends no option that was not set", async (api, fields) => {
  expect(Object.keys((await sent(api)).body)).toEqual(fields);
});

it.each([
  ["openai", {}, { max_completion_tokens: 50, reasoning_effort: "low" }],
  ["openai", { tokenField: "max_tokens" }, { max_tokens: 50, reasoning_effort: "low" }],
  ["ollama", {}, { max_tokens: 50, reasoning_effort: "low" }],
  ["openai-responses", {}, { max_output_tokens: 50, reasoning: { effort: "low" }, store: false }],
  ["anthropic", { maxTokens: 64_000 }, { max_tokens: 64_000, output_config: { effort: "low" } }],
])("%s: sends options under the API's names (%j)", async (api, options, expected) => {
  const all = { maxTokens: 50, effort: "low", temperature: 0, extra: { top_k: 3 }, ...options };
  const { messages: _messages, input: _input, ...body } = (await sent(api, {}, all)).body;
  expect(body).toEqual({ model: "m", temperature: 0, top_k: 3, ...expected });
});

describe.each(apis)("%s", (api) => {
  it("keeps the role of a system turn", async () => {
    const messages = [said("hello"), said("Values changed.", "system")];
    expect((await sent(api, { messages })).request.messages).toMatchObject([
      { role: "user" },
      { role: "system", text: "Values changed." },
    ]);
  });

  it("sends the environment's key to no URL that a campaign names", async () => {
    const [own, other] = [await fakeProvider(), await fakeProvider(() => "Wren")];
    await caller(api, own.env, { baseUrl: api === "anthropic" ? other.url : `${other.url}/v1` })();
    expect(JSON.stringify(other.calls[0].headers)).not.toContain(own.key);
    expect(own.calls).toEqual([]);
  });

  it("follows no redirect", async () => {
    const other = await fakeProvider();
    const { ask } = await modelOn(api, ({ path }) => ({
      status: 307,
      headers: { location: other.url + path },
      body: "",
    }));
    await expect(ask()).rejects.toMatchObject({ fault: "misconfigured" });
    expect(other.calls).toEqual([]);
  });
});

describe("the Messages API", () => {
  const marked = (items) => items.map((item) => JSON.stringify(item).includes("cache_control"));

  it("gets an opening system turn after the cached standing prompt", async () => {
    const { body } = await sent("anthropic", {
      system: "Wren",
      messages: [said("New", "system"), said("hello")],
    });
    expect(body.system.map(({ text }) => text)).toEqual(["Wren", "New"]);
    expect(marked(body.system)).toEqual([true, false]);
    expect(body.messages).toEqual([{ role: "user", content: "hello" }]);
  });

  it("is not sent a system turn where it would have to become a user turn", async () => {
    const { ask, calls } = await modelOn("anthropic");
    const messages = [said("a"), said("b", "assistant"), said("New", "system"), said("c")];
    await expect(ask({ messages })).rejects.toMatchObject({ fault: "unsupported" });
    expect(calls).toEqual([]);
  });

  it.each([
    [10, [false, false, false]],
    [5000, [false, true, true]],
  ])("marks a history of %i characters for caching only if it is long", async (length, expected) => {
    const messages = [said("x".repeat(length)), said("b", "assistant"), said("c")];
    const { body, request } = await sent("anthropic", { messages });
    expect(marked(body.messages)).toEqual(expected);
    expect(request.messages).toEqual(messages);
  });
});
