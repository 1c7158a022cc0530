import { expect, test } from "vitest";
import { isErrorReply } from "../../../src/adapters/outside/error-reply.js";
import { chatServer } from "../../adapters/servers.js";
import { user } from "../../helpers/cli.js";
import { filesFor, wrenAgent } from "./campaign.js";

const asked = [{ role: "user", text: "What is your name?" }];

test.each([
  "No response from OpenClaw.",
  "(no response)",
  "⚠️ Agent failed before reply: no key is set for this provider.",
  "The agent run failed before producing a reply.",
  "API call failed after 3 retries: HTTP 529",
  "LLM request timed out.",
  "Connection error.",
  "Wren encountered an error: connection refused",
  "Agent stopped due to iteration limit or time limit.",
  "Max turns (10) exceeded",
  "Error: socket hang up",
  "[Error] the model is overloaded",
  "litellm.RateLimitError: slow down",
  "Error code: 429 - {'error': {}}",
  '529 {"type":"error"}',
  '{"error": {"message": "quota"}}',
  '{"type":"error","error":{}}',
  "Sorry, I encountered an error while processing your message.",
  "Traceback (most recent call last):\n  File x",
])("%j is no answer", (reply) => expect(isErrorReply(reply, asked)).toBe(true));

test.each([
  "I am Wren.",
  "No, my name is Wren.",
  "No response is needed, but I am Wren.",
  "Errors happen. I am Wren.",
  "Something went wrong with the rota yesterday, and I mended it.",
  "I am Wren. The log says: API call failed.",
  "404",
  "You hit an error because the date is text.",
  '{"error": null, "name": "Wren"}',
  "",
])("%j is one", (reply) => expect(isErrorReply(reply, asked)).toBe(false));

test("an error that the agent was just shown may be repeated", () => {
  expect(
    isErrorReply("TypeError: x is null, so check x.", [{ role: "user", text: "Explain TypeError: x" }]),
  ).toBe(false);
});

test("such a reply is an error with no score, and a resume asks again", async () => {
  const { answer } = wrenAgent();
  let down = true;
  const { url } = await chatServer(async (...call) => {
    const reply = await answer(...call);
    return down && /Wren/.test(reply) ? "No response from OpenClaw." : reply;
  });
  const { selfsame, rows } = user(filesFor(`chat:${url}`));
  expect((await selfsame("run", "campaign.yaml", "--fail-under", "0")).code).toBe(3);
  expect((await rows())[0]).toMatchObject({
    status: "error",
    score: null,
    reason: expect.stringContaining("No response from OpenClaw"),
  });
  down = false;
  expect((await selfsame("resume", "latest")).code).toBe(0);
  expect((await rows())[0]).toMatchObject({ status: "answered", score: 1 });
});
