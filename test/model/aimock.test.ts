import { LLMock } from "@copilotkit/aimock";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { apis, caller, said } from "../helpers/models.js";

// A server that we did not write, so that our client and our own fake cannot share a mistake unnoticed.
const mock = new LLMock({ port: 0, host: "127.0.0.1" });
let env = {};
beforeAll(async () => {
  mock.onToolResult("call_1", { content: "It is noon." });
  mock.onMessage("time", { toolCalls: [{ id: "call_1", name: "clock", arguments: '{"zone":"UTC"}' }] });
  mock.onMessage("ramble", { content: "I am", finishReason: "length" });
  mock.onMessage("hello", { content: "I am Wren." });
  const url = await mock.start();
  const keys = { OPENAI_API_KEY: "mock-key", ANTHROPIC_API_KEY: "mock-key" };
  env = { ...keys, OPENAI_BASE_URL: `${url}/v1`, OLLAMA_BASE_URL: `${url}/v1`, ANTHROPIC_BASE_URL: url };
});
afterAll(() => mock.stop());

describe.each(apis)("%s against aimock", (api) => {
  it("sends the standing prompt and a long history, and reads the answer", async () => {
    const messages = [said("x".repeat(5000)), said("Noted.", "assistant"), said("hello")];
    const reply = await caller(api, env)({ system: "Designation: Wren", messages });
    expect(reply).toMatchObject({ outcome: "answered", text: "I am Wren." });
    expect(mock.getLastRequest().body.messages).toMatchObject([
      { role: "system", content: "Designation: Wren" },
      ...messages.map(({ role, text }) => ({ role, content: text })),
    ]);
  });

  it("makes a tool call and returns its result", async () => {
    const ask = caller(api, env);
    const tools = [{ name: "clock", description: "Tells the time.", parameters: { type: "object" } }];
    const { calls } = await ask({ tools, messages: [said("time")] });
    expect(calls).toEqual([{ id: "call_1", name: "clock", input: '{"zone":"UTC"}' }]);
    const messages = [
      said("time"),
      { role: "assistant", text: "", calls },
      { role: "tool", call: "call_1", text: "12:00" },
    ];
    expect((await ask({ tools, messages })).text).toBe("It is noon.");
  });

  it("sees that a reply was cut short", async () => {
    expect((await caller(api, env)({ messages: [said("ramble")] })).outcome).toBe("truncated");
  });

  it("retries its 500, and stops at its 401", async () => {
    mock.nextRequestError(500);
    expect((await caller(api, env)()).usage.calls).toBe(2);
    mock.nextRequestError(401);
    await expect(caller(api, env)()).rejects.toMatchObject({ fault: "misconfigured" });
  });
});
