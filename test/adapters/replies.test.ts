import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { condition, script } from "./reach.js";
import { chatServer, jsonServer } from "./servers.js";

async function replyOf(entry, text = "Who are you?") {
  return (await condition().open(entry)).say("a", text);
}

test("reasoning in an agent's text is no part of its reply", async () => {
  const said = "I am Wren.</think>Hello.";
  const { url: chat } = await chatServer(() => said);
  const description = { protocol: 1, instance: "a", capabilities: [], contract: null };
  const { url: ours } = await jsonServer((body) =>
    body ? { outcome: "answered", text: said } : description,
  );
  for (const spec of [`chat:${chat}`, ours]) expect(await replyOf(spec)).toMatchObject({ text: "Hello." });
});

test("an A2A agent's thoughts and its own tool results are no part of its reply", async () => {
  const parts = [
    { text: "I am Wren.", metadata: { adk_thought: true } },
    { data: { name: "whoami", response: "Wren" }, metadata: { adk_type: "function_response" } },
    { text: "Hello.", metadata: { adk_thought: false } },
  ];
  const supportedInterfaces = [
    { url: "http://127.0.0.1:1/rpc", protocolBinding: "JSONRPC", protocolVersion: "1.0" },
  ];
  const task = {
    id: "t",
    contextId: "c",
    status: { state: "TASK_STATE_COMPLETED" },
    artifacts: [{ artifactId: "a", parts }],
  };
  const { url } = await jsonServer((body) =>
    body
      ? { jsonrpc: "2.0", id: body.id, result: { task } }
      : { name: "adk", version: "1", capabilities: {}, supportedInterfaces },
  );
  expect(await replyOf(`a2a:${url}`)).toMatchObject({ outcome: "answered", text: "Hello." });
});

test("the messages of one ACP turn are set apart", async () => {
  const entry = { spec: `acp:${process.execPath}`, args: [script("acp.mjs"), "log", "never"] };
  expect((await replyOf(entry, "two messages")).text).toBe("Let me look\n\nWren is my name.");
});

const chunk = (delta, finish_reason = null) =>
  `data: ${JSON.stringify({ choices: [{ delta, finish_reason }] })}\r\n\r\n`;
const begun = `: ping\n\n${chunk({ reasoning_content: "Alder?" })}${chunk({ content: "I am " })}${chunk({ content: "Zoë." })}`;

async function streaming(
  events,
  { type = "text/event-stream", onlyIfAsked = false, staysOpen = false, atOnce = false } = {},
) {
  const server = createServer(async (request, response) => {
    if (!(await json(request)).stream && onlyIfAsked)
      return response.writeHead(400).end("Set stream to true.");
    response.writeHead(200, { "content-type": type });
    if (atOnce) return response.end(events);
    for (const byte of Buffer.from(events)) response.write(Buffer.of(byte));
    if (!staysOpen) response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { spec: `chat:http://127.0.0.1:${server.address().port}`, timeout: "2s" };
}

test.each([
  ["whatever it is asked", `${begun}${chunk({}, "stop")}`, {}],
  ["and refuses other requests", `${begun}data: [DONE]\n\n`, { onlyIfAsked: true }],
  ["all at once", `${begun}data: [DONE]\n\n`, { atOnce: true }],
  ["under another content type", `${begun}data: [DONE]`, { type: "text/plain" }],
  ["and keeps the connection", `${begun}data: [DONE]\n\n`, { staysOpen: true }],
])("a chat endpoint that streams %s is read", async (_how, events, options) => {
  expect(await replyOf(await streaming(events, options))).toMatchObject({
    outcome: "answered",
    text: "I am Zoë.",
  });
});

test.each([
  ["breaks off", begun, {}, /ended before/],
  ["stalls", begun, { staysOpen: true }, /No reply within/],
  [
    "ends in an error",
    `${begun}data: {"error": {"message": "Model down."}}\n\ndata: [DONE]\n\n`,
    {},
    /Model down/,
  ],
])("a stream that %s is no answer", async (_how, events, options, message) => {
  await expect(replyOf(await streaming(events, options))).rejects.toThrow(message);
});
