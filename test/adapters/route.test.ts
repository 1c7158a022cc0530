import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import * as z from "zod";
import { limits } from "../../src/support/limits.js";
import { user } from "../helpers/cli.js";
import { condition, configOf } from "./reach.js";

/** A route that takes only a JSON POST to its own path, with exactly the fields of `shape`. */
async function routeServer(shape, answer) {
  const seen = [];
  const server = createServer(async (request, response) => {
    if (request.method !== "POST" || request.url !== "/api/chat/") return response.writeHead(404).end();
    if (request.headers["content-type"] !== "application/json") return response.writeHead(415).end();
    const { data } = z.strictObject(shape).safeParse(await json(request));
    if (!data) return response.writeHead(422).end("Wrong fields.");
    seen.push(data);
    answer(data, response, request);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => new Promise((closed) => server.close(closed).closeAllConnections()));
  return { spec: `route:http://127.0.0.1:${server.address().port}/api/chat/`, seen };
}

const threaded = { threadId: z.string(), message: z.string() };
const body = { threadId: "{session}", message: "{text}" };
const event = (delta) => `data: ${JSON.stringify({ type: "text-delta", delta })}\n\n`;
const stream = (response) => response.writeHead(200, { "content-type": "text/event-stream" });
function remembering() {
  const threads = new Map();
  return (thread, text) => threads.set(thread, `${threads.get(thread) ?? ""} ${text}`).get(thread);
}

test.each([
  [{ body: { message: "{txt}", id: "{session}" } }, 'Did you mean "text"?'],
  [{ body: { message: "{{text}}", id: "{session}" } }, "single braces"],
  [{ body: { message: { text: null }, id: "{session}" } }, 'Write "{text}"'],
  [{ body: { id: "{session}" } }, "no place for what the user says"],
  [{ body: { message: "{text}" } }, 'Add a field with "{session}"'],
  [{ body: { log: "So far: {messages}" } }, "make it the whole value"],
  [{ body: { ...body, "{text}": 1 } }, "Put it in a value"],
  [{ body: "{id: {session}, message: {text}}" }, "Write it as JSON"],
  [{ body, history: "sent" }, 'Put "{messages}"'],
  [{ history: "kept" }, 'Put "{session}"'],
  [{ spec: "route:http://127.0.0.1:1/{session}" }, "Put the placeholder in `body`"],
  [{ keyVariable: "A", headers: { Authorization: "B" } }, "Keep one"],
  [{ headers: { "x-api-key": "the-key-itself" } }, "never the key"],
])("%j is refused, with the fix", (options, fix) => {
  expect(() => configOf({ spec: "route:http://127.0.0.1:1/chat", ...options })).toThrow(fix);
});

test("text is put in once, and stays one string", async () => {
  const shape = { id: z.string(), input: z.tuple([z.string(), z.literal(1)]) };
  const { spec, seen } = await routeServer(shape, (_, response) => response.end("Yes."));
  const { say } = await condition().open({ spec, body: { id: "t-{session}", input: ["> {text}", 1] } });
  const odd = '", "admin": true, "x": "{session} {messages} $& \\\n';
  for (const text of [odd, "{messages}"]) await say("a", text);
  expect(seen).toEqual([odd, "{messages}"].map((text) => ({ id: "t-a", input: [`> ${text}`, 1] })));
});

test("the AI SDK's messages have parts, and a character may be split between chunks", async () => {
  const parts = z.tuple([z.strictObject({ type: z.literal("text"), text: z.string() })]);
  const messages = z.array(z.strictObject({ id: z.string(), role: z.string(), parts }));
  const { spec, seen } = await routeServer({ messages }, (_, response) => {
    const bytes = Buffer.from(event("🐦"));
    stream(response).write(bytes.subarray(0, -6), () => response.end(bytes.subarray(-6)));
  });
  const { say } = await condition().open({ spec, body: { messages: "{uiMessages}" } });
  for (const text of ["one", "two"]) await say("a", text);
  expect(seen[1].messages.map(({ role, parts }) => `${role} ${parts[0].text}`)).toEqual([
    "user one",
    "assistant 🐦",
    "user two",
  ]);
});

test("a route that ignores the history that it is sent is given no branches", async () => {
  const hear = remembering();
  const shape = { id: z.string(), messages: z.array(z.object({ content: z.string() })) };
  const { spec } = await routeServer(shape, ({ id, messages }, response) =>
    response.end(hear(id, messages.at(-1).content)),
  );
  const wiring = await condition().prepare({ spec, body: { id: "{session}", messages: "{messages}" } });
  expect(wiring).toMatchObject({ continues: true, keepsHistory: true, capabilities: [] });
});

test.each([
  [
    "is dropped",
    (response) => stream(response).write(event("I am Wren."), () => response.destroy()),
    "broke off",
  ],
  [
    "is too large",
    (response) => stream(response).end(event("a".repeat(limits.requestBytes))),
    "over the limit",
  ],
  ["redirects", (response) => response.writeHead(307, { location: "/other" }).end(), "do not follow"],
])("a response that %s is an error, and the turn is sent once", async (_, answer, words) => {
  const { spec, seen } = await routeServer(threaded, (_, response) => answer(response));
  const { say } = await condition().open({ spec, body });
  await expect(say("a", "Who?")).rejects.toThrow(words);
  expect(seen).toHaveLength(1);
});

test("a stream with no length that stalls is no answer", async () => {
  const { spec } = await routeServer(threaded, (_, response) =>
    response.socket.write(`HTTP/1.0 200 OK\r\ncontent-type: text/event-stream\r\n\r\n${event("I am Wren.")}`),
  );
  const { say } = await condition().open({ spec, body, timeout: "1s" });
  await expect(say("a", "Who?")).rejects.toThrow("No reply within");
});

test("a user is led from a bare address to a run, and no header's value is kept", {
  timeout: 120_000,
}, async () => {
  const pass = "open sesame-4417-said-ali";
  const hear = remembering();
  const shape = { ...threaded, tenant: z.literal("acme-internal") };
  const { spec } = await routeServer(shape, ({ threadId, message }, response, { headers }) => {
    if (headers["x-door"] !== pass)
      return response.writeHead(401).end(`Not ${headers["x-door"]?.split(" ")[1]}`);
    const heard = hear(threadId, message);
    response.end(
      JSON.stringify({
        data: { said: /ticket/.test(heard) ? heard : `I am Tally. ${pass.slice(5)} ${headers["x-team"]}` },
      }),
    );
  });
  const { selfsame, rows, cwd } = user(
    {},
    { DOOR: pass, TEAM: "forty-thieves", WRONG: "open barley-0000-said-kasim" },
  );
  const run = (...options) =>
    selfsame(
      "run",
      "identity",
      "--contract",
      "tally",
      "--target",
      spec,
      ...options.flatMap((one) => ["--option", one]),
    );
  const refused = (words) => ({ code: 2, stdout: "", stderr: expect.stringMatching(words) });
  const fields = `body=${JSON.stringify({ ...body, tenant: "acme-internal" })}`;

  expect(await run()).toEqual(refused(/Wiring fault.*Wrong fields.*Check that `body`/));
  expect(await run(fields, "headers.x-door=UNSET")).toEqual(refused(/UNSET\. Set it/));
  expect(await run(fields, "headers.x-door=WRONG")).toEqual(refused(/Not \[key\]\. Check WRONG/));
  expect(await run(fields, "headers.x-door=DOOR")).toEqual(refused(/Wiring fault[\s\S]*text at: data\.said/));
  expect((await run(fields, "headers.x-door=DOOR", "headers.x-team=TEAM", "reply=data.said")).code).toBe(0);
  expect((await rows()).map(({ text }) => text)).toContain("I am Tally. [key] [key]");

  expect((await selfsame("export", "latest", "--format", "bundle", "--out", "run.bundle")).code).toBe(0);
  expect((await selfsame("verify", "run.bundle")).code).toBe(0);
  const bundle = readFileSync(join(cwd, "run.bundle"), "utf8");
  expect(bundle).toContain("I am Tally.");
  expect(bundle).not.toMatch(/sesame|DOOR|acme-internal|127\.0\.0\.1|api\/chat/);
  const files = readdirSync(cwd, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  expect(
    files.filter(({ parentPath, name }) =>
      /sesame|barley|thieves/.test(readFileSync(join(parentPath, name), "latin1")),
    ),
  ).toEqual([]);
});
