import Anthropic from "@anthropic-ai/sdk";
import OpenAI from "openai";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { dummySignature, fakes, filteredPhrase, startFake } from "./fakes/index.js";

const user = { role: "user", content: "Hello" };
const system = { role: "system", content: "Be brief" };
const said = (more = {}) => ({ role: "assistant", content: "Hi", ...more });
const call = (id = "abcdefghi", more = {}) => ({
  id,
  type: "function",
  function: { name: "note", arguments: "{}" },
  ...more,
});
const loop = (made = call(), more = {}) => ({
  messages: [
    user,
    said({ tool_calls: [made], ...more }),
    { role: "tool", tool_call_id: made.id, content: "ok" },
  ],
});
const between = (...turns) => ({ messages: [user, ...turns, user] });
const among = (...items) => ({ input: [user, ...items, user] });
const signed = (thought_signature) => call("a", { extra_content: { google: { thought_signature } } });
const tools = [{ type: "function", function: { name: "note" } }];
const long = [{ role: "user", content: "word ".repeat(500) }];
const second = (name, more) => ({ model: fakes[name].secondModel, ...more });
const use = (id) => said({ content: [{ type: "tool_use", id, name: "note", input: {} }] });

const common = { key: {}, model: { model: "nobody" }, overflow: { messages: long } };
const openai = {
  ...common,
  field: { thinking: {} },
  cap: { max_tokens: 50 },
  effort: { reasoning_effort: "minimal" },
  effortWithoutReasoning: second("openai", { reasoning_effort: "low" }),
  tools: { tools },
  temperature: { temperature: 0 },
  streamOptions: { stream_options: {} },
  content: between(said({ content: null })),
  noCalls: between(said({ tool_calls: [] })),
  callId: loop(call("x".repeat(41))),
  pairing: between(said({ tool_calls: [call()] })),
};

/** For each rule, a change to a valid request that breaks it. A function is given that request's reply. */
const breaches = {
  openai,
  azure: { ...openai, filter: between(said({ content: filteredPhrase })) },
  "openai-responses": {
    images: {
      input: [
        {
          role: "user",
          content: [{ type: "input_image", detail: "auto", image_url: "data:image/png;base64,AAAA" }],
        },
      ],
    },
    ...common,
    overflow: { input: long },
    field: { max_tokens: 50 },
    itemField: among(said({ reasoning_content: "" })),
    include: second("openai", { include: ["reasoning.encrypted_content"] }),
    effort: { reasoning: { effort: "minimal" } },
    parameter: { temperature: 0 },
    cap: { max_output_tokens: 1 },
    summary: among({ type: "reasoning", id: "rs_1" }),
    notStored: among({ type: "reasoning", id: "rs_1", summary: [] }),
    encrypted: ({ output }) => among({ ...output[0], encrypted_content: "foreign" }, output[1]),
    following: ({ output }) => among(output[0]),
    preceding: ({ output }) => among(output[1]),
    pairing: among({ type: "function_call_output", call_id: "a", output: "ok" }),
  },
  anthropic: {
    images: {
      messages: [
        {
          role: "user",
          content: [{ type: "image", source: { type: "base64", media_type: "image/png", data: "AAAA" } }],
        },
      ],
    },
    ...common,
    cap: { max_tokens: undefined },
    field: between(said({ reasoning_content: "" })),
    thinkingType: { thinking: { type: "disabled" } },
    temperature: { temperature: 0 },
    effort: { output_config: { effort: "none" } },
    blank: between(said({ content: " " })),
    blankSystem: { system: [{ type: "text", text: "" }] },
    empty: between(said({ content: [] })),
    systemSupport: { model: fakes.anthropic.olderModel, messages: [user, system] },
    systemPlace: between(said(), system),
    prefill: { messages: [user, said()] },
    callId: between(use("functions.note:0")),
    pairing: between(use("a")),
    signature: ({ content }) =>
      between(said({ content: [{ ...content[0], signature: "foreign" }, content[1]] })),
    bindingBeta: { thinking: { type: "adaptive", block_binding: {} } },
    prefix: ({ content }) => ({ system: "Changed", ...between(said({ content })) }),
  },
  gemini: { ...common, field: { reasoning: {} }, unsigned: loop(), signature: loop(signed("foreign")) },
  deepseek: {
    textOnly: {
      messages: [
        {
          role: "user",
          content: [{ type: "image_url", image_url: { url: "data:image/png;base64,iVBORw0KGgoAAAA" } }],
        },
      ],
    },
    ...common,
    empty: between(said({ content: null })),
    pairing: openai.pairing,
    reasoning: { tools, ...between(said()) },
    role: between({ ...system, role: "developer" }),
    emptyReasoning: loop(call(), { reasoning_content: "" }),
  },
  mistral: {
    ...common,
    field: { max_completion_tokens: 50 },
    messageField: between(said({ reasoning_content: "" })),
    effort: { reasoning_effort: "low" },
    empty: between(said({ content: "" })),
    callId: loop(call("call_1")),
    order: between(said(), system),
    last: { messages: [user, system] },
    pairing: openai.pairing,
  },
  groq: {
    ...common,
    field: { reasoning: {} },
    messageField: between(said({ reasoning_content: "" })),
    reasoning: second("groq", between(said({ reasoning: "Hm" }))),
    effort: { reasoning_effort: "none" },
  },
  openrouter: {
    ...common,
    unsigned: loop(),
    signature: loop(call(), { reasoning_details: [{ type: "reasoning.encrypted", data: "foreign" }] }),
  },
  ollama: {
    model: common.model,
    content: openai.content,
    arguments: loop(call("a", { function: { name: "note", arguments: "{" } })),
    effort: { reasoning_effort: "huge" },
    thinking: second("ollama", { reasoning_effort: "low" }),
    tools: { model: fakes.ollama.modelWithoutTools, tools },
  },
};

async function start(name, options = {}) {
  const fake = await startFake(name, { answer: () => "Hello there", contextTokens: 500, ...options });
  onTestFinished(fake.close);
  const { model, api } = fakes[name];
  const valid = {
    model,
    ...(name === "openai-responses" ? { input: [user] } : { messages: [user] }),
    ...(name === "anthropic" && { max_tokens: 50 }),
  };
  const post = (change = {}, key = fake.key) =>
    fetch(fake.baseUrl + api.path, {
      method: "POST",
      headers: name === "anthropic" ? { "x-api-key": key } : { authorization: `Bearer ${key}` },
      body: JSON.stringify({ ...valid, ...change }),
    });
  return { ...fake, valid, post };
}

const withCall = () => ({ text: "Hello there", calls: [{ name: "note", input: '{"text":"a note"}' }] });

describe.each(Object.keys(fakes))("the %s fake", (name) => {
  test("refuses a breach of each of its rules", async () => {
    const fake = await start(name);
    const reply = await (await fake.post()).json();
    expect(fake.rejections).toEqual([]);
    for (const rule of Object.keys(fakes[name].rules)) {
      const breach = breaches[name][rule];
      const { ok } = await fake.post(
        breach instanceof Function ? breach(reply) : breach,
        rule === "key" ? "wrong" : fake.key,
      );
      expect([ok, fake.calls.at(-1).rule]).toEqual([false, rule]);
    }
  });

  test("takes its own tool call back", async () => {
    const fake = await start(name, { answer: withCall });
    const { output, content, choices } = await (await fake.post()).json();
    const message = choices?.[0].message;
    const results = [{ type: "tool_result", tool_use_id: content?.at(-1).id, content: "ok" }];
    if (output)
      await fake.post({
        input: [
          user,
          ...output,
          { type: "function_call_output", call_id: output.at(-1).call_id, output: "ok" },
        ],
      });
    else if (content)
      await fake.post({ messages: [user, said({ content }), { role: "user", content: results }] });
    else await fake.post(loop(message.tool_calls[0], message));
    expect(fake.rejections).toEqual([]);
    expect(fake.calls[1].request.messages).toMatchObject([
      { role: "user" },
      { role: "assistant", ...withCall() },
      { role: "tool", text: "ok" },
    ]);
  });

  test("streams in pieces that the SDK can read", async () => {
    const betweenPieces = vi.fn();
    const fake = await start(name, { answer: withCall, betweenPieces });
    const options = { baseURL: fake.baseUrl, apiKey: fake.key };
    if (name === "anthropic") {
      const message = await new Anthropic(options).messages.stream(fake.valid).finalMessage();
      expect(message).toMatchObject(fake.calls[0].reply);
    } else if (name === "openai-responses") {
      const response = await new OpenAI(options).responses.stream(fake.valid).finalResponse();
      expect(response).toMatchObject(fake.calls[0].reply);
    } else {
      let [text, input] = ["", ""];
      for await (const { choices } of await new OpenAI(options).chat.completions.create({
        ...fake.valid,
        stream: true,
      })) {
        const { content, tool_calls } = choices[0]?.delta ?? {};
        if (typeof content === "string") text += content;
        input += tool_calls?.[0].function.arguments ?? "";
      }
      expect({ text, calls: [{ name: "note", input }] }).toEqual(withCall());
    }
    expect(betweenPieces).toHaveBeenCalledTimes(2);
  });
});

test("Gemini takes the dummy signature, and counts thinking only in the total", async () => {
  const fake = await start("gemini");
  const { usage } = await (await fake.post(loop(signed(dummySignature)))).json();
  expect(usage.total_tokens).toBeGreaterThan(usage.prompt_tokens + usage.completion_tokens);
});

test("Anthropic lets the oldest thinking go, but refuses a gap", async () => {
  const fake = await start("anthropic");
  const messages = [user];
  for (let turn = 0; turn < 3; turn++)
    messages.push(said({ content: (await (await fake.post({ messages })).json()).content }), user);
  expect((await fake.post({ messages: messages.with(1, said({ content: "Hello there" })) })).status).toBe(
    200,
  );
  expect((await fake.post({ messages: messages.with(3, said({ content: "Hello there" })) })).status).toBe(
    400,
  );
});

test("Ollama drops the oldest turns, and only its count shows it", async () => {
  const fake = await start("ollama");
  const { usage } = await (await fake.post({ messages: [system, ...long, said(), user] })).json();
  expect(fake.calls[0].request).toMatchObject({
    system: "Be brief",
    messages: [{ text: "Hi" }, { text: "Hello" }],
  });
  expect(usage.prompt_tokens).toBe(4);
});
