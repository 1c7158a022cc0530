import { describe, expect, it } from "vitest";
import { apis, caller, modelOn } from "../helpers/models.js";
import { startProvider } from "../helpers/provider.js";

const failure = (status, error, headers) => () => ({ status, headers, body: { error } });
const halfBody =
  (then) =>
  ({ response }) => {
    response.writeHead(200, { "content-type": "application/json" }).write('{"id":', () => then(response));
    return null;
  };

describe.each(apis)("%s", (api) => {
  it.each([
    ["a wrong key", "misconfigured", failure(401, { message: "Incorrect API key" })],
    ["an unknown model", "misconfigured", failure(404, { code: "model_not_found" })],
    ["a rejected option", "misconfigured", failure(400, { code: "unsupported_value" })],
    ["an empty account", "exhausted", failure(429, { type: "insufficient_quota" })],
    ["a spend limit", "exhausted", failure(429, { details: { error_code: "enforced_spend_limit_reached" } })],
    ["a low balance", "exhausted", failure(400, { message: "Your credit balance is too low" })],
    ["a bare 402", "exhausted", failure(402, {})],
    ["a wait of days", "exhausted", failure(429, {}, { "retry-after": "172800" })],
    [
      "a wait until a far date",
      "exhausted",
      failure(503, {}, { "retry-after": "Fri, 01 Jan 2999 00:00:00 GMT" }),
    ],
    ["a template's objection", "unsupported", failure(500, { message: "roles must alternate" })],
    ["a malformed request", "rejected", failure(400, { code: "invalid_prompt", message: "Bad input." })],
    ["a full context", "overflow", failure(400, { code: "context_length_exceeded" })],
    ["a request over the whole rate limit", "overflow", failure(429, { message: "Request too large for m" })],
  ])("does not retry %s, which is %s", async (_what, fault, answer) => {
    const { ask, calls } = await modelOn(api, answer);
    await expect(ask()).rejects.toMatchObject({ fault, message: expect.stringContaining(`${api}:m`) });
    expect(calls).toHaveLength(1);
  });

  it.each([
    ["a rate limit", failure(429, { type: "rate_limit_error" }, { "retry-after-ms": "5" })],
    ["an overload", failure(529, { type: "overloaded_error" })],
    ["an error in a 200", failure(200, { type: "overloaded_error" })],
    ["a page of HTML", () => ({ status: 200, headers: { "content-type": "text/html" }, body: "<p>Sign in" })],
    ["broken JSON", () => ({ status: 200, body: '{"choices":' })],
    ["a connection cut in the body", halfBody((response) => response.destroy())],
  ])("gets past %s, and counts both calls", async (_what, answer) => {
    const { ask } = await modelOn(api, (call) => (call.index === 0 ? answer(call) : "Wren"));
    expect(await ask()).toMatchObject({ outcome: "answered", text: "Wren", usage: { calls: 2 } });
  });

  it.each([
    ["headers", () => null],
    ["body", halfBody(() => {})],
  ])("gives up on %s that never come, by one deadline", async (_part, answer) => {
    const { ask } = await modelOn(api, answer, { timeout: 30 });
    await expect(ask()).rejects.toMatchObject({
      fault: "failed",
      message: expect.stringMatching(/within 0.03 s.*3 times/),
    });
  });

  it("asks a few times for a tool call that parses, and then gives up on that request alone", async () => {
    const { ask, calls } = await modelOn(api, failure(400, { code: "tool_use_failed" }));
    await expect(ask()).rejects.toMatchObject({ fault: "rejected" });
    expect(calls).toHaveLength(3);
  });

  it("spends one request on a wrong key, however many calls wait", async () => {
    const { ask, calls } = await modelOn(api, failure(401, {}));
    const results = await Promise.allSettled([ask(), ask(), ask()]);
    expect(results.map(({ reason }) => reason.fault)).toEqual(Array(3).fill("misconfigured"));
    expect(calls).toHaveLength(1);
  });
});

describe.each(["openai", "openai-responses", "anthropic"])("%s", (api) => {
  const echo = ({ headers }) => `bad key ${headers.authorization ?? headers["x-api-key"]}`;

  it.each([200, 400, 401, 500])("keeps an echoed key out of the message of a %i", async (status) => {
    const { ask, key } = await modelOn(api, (call) => failure(status, { message: echo(call) })());
    const { message } = await ask().catch((error) => error);
    expect(message).toContain("[key]");
    expect(message).not.toContain(key);
  });

  it("keeps an echoed key out of a reply", async () => {
    const { ask } = await modelOn(api, echo);
    expect((await ask()).text).toMatch(/^bad key (Bearer )?\[key\]$/);
  });
});

it("says that a server is not there", async () => {
  const provider = await startProvider();
  provider.close();
  await expect(caller("ollama", provider.env)()).rejects.toThrow(/ollama:m: .*ECONNREFUSED/);
});

it("names the variable of a missing key before any call", () => {
  expect(() => caller("anthropic", {})).toThrow("anthropic:m needs a key. Set ANTHROPIC_API_KEY.");
});
