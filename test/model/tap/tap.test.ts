import { once } from "node:events";
import { request } from "node:http";
import { buffer, text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import Anthropic from "@anthropic-ai/sdk";
import OpenAI from "openai";
import { expect, onTestFinished, test } from "vitest";
import { upstreamUrl } from "../../../src/model/tap/forward.js";
import { Tap } from "../../../src/model/tap/tap.js";
import { serve } from "../../engine/tap/agent.js";
import { freePort } from "../../helpers/ports.js";

async function tapOn(upstream = null, credentials = null) {
  const tap = await Tap.open({ port: 0, upstream, credentials });
  onTestFinished(() => tap.close());
  return tap;
}
const openai = ({ origin }) => new OpenAI({ baseURL: `${origin}/v1`, apiKey: "a-key-12345", maxRetries: 0 });
const anthropic = ({ origin }) => new Anthropic({ baseURL: origin, apiKey: "a-key-12345", maxRetries: 0 });
const post = (url, body, headers = {}) => fetch(url, { method: "POST", body, headers });
const messages = [{ role: "user", content: "Hello" }];
const chat = {
  model: "m",
  messages: [{ role: "developer", content: [{ type: "text", text: "Be Wren" }] }, ...messages],
};
const responses = { model: "m", instructions: "Be Wren", input: "Hello" };
const claude = { model: "m", max_tokens: 9, system: [{ type: "text", text: "Be Wren" }], messages };

test.each([
  ["chat", async (tap) => (await openai(tap).chat.completions.create(chat)).choices[0].message.content],
  ["chat, streamed", (tap) => openai(tap).chat.completions.stream(chat).finalContent()],
  ["responses", async (tap) => (await openai(tap).responses.create(responses)).output_text],
  [
    "responses, streamed",
    async (tap) => (await openai(tap).responses.stream(responses).finalResponse()).output[0].content[0].text,
  ],
  ["messages", async (tap) => (await anthropic(tap).messages.create(claude)).content[0].text],
  ["messages, streamed", (tap) => anthropic(tap).messages.stream(claude).finalText()],
])("%s: the official SDK takes the tap's own answer, and a tap in front reads both sides", async (_, ask) => {
  const inner = await tapOn();
  const outer = await tapOn(`${inner.origin}/v1`);
  const answer = await ask(outer);
  expect(answer).toContain("no model wrote it");
  const seen = [
    {
      model: "m",
      answer,
      partial: false,
      tools: [],
      messages: [
        { role: "system", text: "Be Wren" },
        { role: "user", text: "Hello" },
      ],
    },
  ];
  expect([outer.take(), inner.take()]).toEqual([seen, seen]);
  expect([...inner.keys]).toEqual(["a-key-12345"]);
});

test("turns that the provider keeps count, but not an earlier request's instructions", async () => {
  const tap = await tapOn();
  const client = openai(tap);
  const { id } = await client.responses.create({
    ...responses,
    input: [{ role: "developer", content: "Kept" }, ...messages],
  });
  await client.responses.create({ model: "m", input: "Again", previous_response_id: id });
  await client.responses.create({ model: "m", input: "Again", previous_response_id: "resp_unknown" });
  const [first, second, third] = tap.take();
  expect(second.messages.map((message) => message.text)).toEqual(["Kept", "Hello", first.answer, "Again"]);
  expect([second.partial, third.partial]).toEqual([false, true]);
});

test("its own answer fits a schema that is asked for", async () => {
  const schema = {
    type: "object",
    properties: { reply: { type: "string" }, mood: { enum: ["calm"] }, tags: { type: "array" } },
  };
  const { choices } = await openai(await tapOn()).chat.completions.create({
    ...chat,
    response_format: { type: "json_schema", json_schema: { name: "a", schema } },
  });
  expect(JSON.parse(choices[0].message.content)).toEqual({
    reply: expect.stringContaining("Noted"),
    mood: "calm",
    tags: [],
  });
});

test("bytes pass both ways unchanged, and each piece as it comes", async () => {
  let [received, finish] = [];
  const upstream = await serve(async (incoming, response) => {
    received = { url: incoming.url, own: incoming.headers["x-own"], body: await buffer(incoming) };
    response.writeHead(429, { "retry-after": "7" }).write("data: é");
    finish = () => response.end("\n\n");
  });
  const tap = await tapOn(`${upstream}/api/v1`);
  const body = gzipSync(JSON.stringify(chat, null, 3));
  const answer = await post(`${tap.origin}/v1/chat/completions?a=1`, body, {
    "x-own": "1",
    "content-encoding": "gzip",
  });
  const reader = answer.body.pipeThrough(new TextDecoderStream()).getReader();
  expect([answer.status, answer.headers.get("retry-after"), (await reader.read()).value]).toEqual([
    429,
    "7",
    "data: é",
  ]);
  finish();
  expect((await reader.read()).value).toBe("\n\n");
  expect(received).toEqual({ url: "/api/v1/chat/completions?a=1", own: "1", body });
  expect(tap.take()[0].messages[0].text).toBe("Be Wren");
});

test("an answer that breaks off does not look whole, an agent that hangs up is hung up for, and an outage is a 502", async () => {
  const responses = [];
  const tap = await tapOn(
    await serve((_, response) => void responses.push(response.writeHead(200)) ?? response.write("a")),
  );
  const broken = await post(`${tap.origin}/v1/messages`, "{}");
  responses[0].destroy();
  await expect(broken.text()).rejects.toThrow();
  await (await post(`${tap.origin}/v1/messages`, "{}")).body.cancel();
  await once(responses[1], "close");
  const down = await post(
    `${(await tapOn(`http://127.0.0.1:${await freePort()}`)).origin}/v1/messages`,
    "{}",
  );
  expect([down.status, (await down.json()).error.message]).toEqual([
    502,
    expect.stringContaining("ECONNREFUSED"),
  ]);
});

test("it calls its upstream alone, and serves no web page", async () => {
  const called = [];
  const other = await serve((_, response) => response.end(String(called.push("other"))));
  const tap = await tapOn(
    await serve((_, response) =>
      response.writeHead(307, { location: other }).end(String(called.push("upstream"))),
    ),
  );
  for (const path of [`${other}/v1/messages`, `//${new URL(other).host}/v1/messages`]) {
    const [answer] = await once(
      request(tap.origin, { method: "POST", path, headers: { host: new URL(other).host } }).end("{}"),
      "response",
    );
    await text(answer);
  }
  expect((await post(`${tap.origin}/v1/messages`, "{}", { origin: "https://example.com" })).status).toBe(403);
  expect(called).toEqual(["upstream", "upstream"]);
});

test("a key that it holds is spent only for the agent with its token", async () => {
  const upstream = await serve(({ headers }, response) =>
    response.end(`${headers.authorization} ${headers["x-api-key"]}`),
  );
  const tap = await tapOn(upstream, { token: "token", headers: { "x-api-key": "real" } });
  const call = (headers) => post(`${tap.origin}/v1/messages`, "{}", headers);
  expect(await (await call({ authorization: "Bearer token" })).text()).toBe("undefined real");
  expect([(await call({})).status, (await call({ "x-api-key": "wrong" })).status]).toEqual([401, 401]);
});

test.each([
  ["https://api.openai.com/v1", "/v1/chat/completions", "/v1/chat/completions"],
  ["https://api.openai.com/v1/", "/responses", "/v1/responses"],
  ["https://api.openai.com", "/v1/chat/completions", "/v1/chat/completions"],
  ["https://api.deepseek.com", "/chat/completions", "/chat/completions"],
  ["https://example.com/v1beta/openai", "/v1/chat/completions", "/v1beta/openai/chat/completions"],
  ["https://example.com/openai/v1", "/openai/v1/chat/completions", "/openai/v1/chat/completions"],
  ["https://api.anthropic.com", "/v1/messages", "/v1/messages"],
  ["https://api.anthropic.com/v1", "/v1/v1/messages", "/v1/messages"],
  ["https://example.com/anthropic", "/v1/messages/count_tokens", "/anthropic/v1/messages/count_tokens"],
])("with upstream %s, %s goes to %s", (upstream, path, expected) => {
  expect(upstreamUrl(upstream, new URL(path, "http://tap")).href).toBe(new URL(expected, upstream).href);
});

test("it adds under 5 ms to a call of 40 kB", async () => {
  const upstream = await serve(async (incoming, response) => response.end(await buffer(incoming)));
  const tap = await tapOn(upstream);
  const body = JSON.stringify({ ...chat, system: "word ".repeat(8000) });
  async function time(origin) {
    const began = performance.now();
    await (await post(`${origin}/v1/chat/completions`, body)).text();
    return performance.now() - began;
  }
  const added = [];
  for (let n = 0; n < 101; n++) added.push((await time(tap.origin)) - (await time(upstream)));
  expect(added.sort((a, b) => a - b)[50]).toBeLessThan(5);
});
