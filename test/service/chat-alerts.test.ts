import { expect, test } from "vitest";
import { alertBody, postAlert } from "../../src/service/schedules/webhook.js";
import { chatWebhook } from "./chat-webhooks.js";

const facts = { event: "regression", campaign: "my_agent_v2.yaml", run: "r", baseline: "b" };
const quoted = "@everyone <!channel> <@1> *bold* `code` ||x|| [a](https://example.com) &amp; \\_ :tada:";

test.each(["slack", "discord"])("%s takes an alert of any length, and shows it as written", async (name) => {
  const hook = await chatWebhook(name);
  expect(await postAlert(hook.url, "id", "{}")).toBe("It answered 400.");
  for (const summary of [[quoted, "\n# title"], ["*<😀".repeat(5000)]])
    expect(await postAlert(hook.url, "id", alertBody("id", { ...facts, summary }))).toBeNull();
  expect(hook.shown[0]).toBe(`Selfsame, my_agent_v2.yaml, run r: ${quoted} # title`);
  expect(hook.shown[1]).toMatch(/: [*<😀]+…$/u);
  expect(hook.acted).toBe(false);
});
