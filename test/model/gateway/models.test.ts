import { setTimeout } from "node:timers/promises";
import { expect, it } from "vitest";
import { parseModelSpec } from "../../../src/model/config.js";
import { createModels } from "../../../src/model/gateway/models.js";
import { said } from "../../helpers/models.js";
import { fakeProvider } from "../../helpers/provider.js";

it("shares one provider's limit among its models, fails no call, and shows a guard every attempt", async () => {
  let open = 0;
  const provider = await fakeProvider(async () => {
    if (open === 3) return { status: 429, body: { error: { type: "rate_limit_error" } } };
    open++;
    await setTimeout(15);
    open--;
    return "Wren";
  });
  let guarded = 0;
  const guard = (model) => ({
    complete(...call) {
      guarded++;
      return model.complete(...call);
    },
  });
  const models = createModels(provider.env);
  const replies = await Promise.all(
    Array.from({ length: 60 }, (_, n) =>
      models
        .get(parseModelSpec(`openai:m${n % 2}`, {}, "test"), guard)
        .complete({ system: "", messages: [said("hello")], tools: [] }, new AbortController().signal),
    ),
  );
  expect(replies.map(({ text }) => text)).toEqual(Array(60).fill("Wren"));
  expect(provider.calls.length).toBeGreaterThan(60);
  expect([guarded, replies.reduce((total, { usage }) => total + usage.calls, 0)]).toEqual(
    Array(2).fill(provider.calls.length),
  );
});
