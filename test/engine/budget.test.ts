import { setMaxListeners } from "node:events";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { budgetOf, withinBudget } from "../../src/engine/budget/ledger.js";
import { BudgetSpent } from "../../src/engine/budget/meter.js";
import { parseModelSpec } from "../../src/model/config.js";
import { createModels } from "../../src/model/gateway/models.js";
import { createRun } from "../../src/store/runs.js";
import { accountOf } from "../../src/store/spending.js";
import { memoryStore } from "../../src/store/store.js";
import { user } from "../helpers/cli.js";
import { fakeProvider } from "../helpers/provider.js";
import { ask, campaignFiles, gate, until } from "../service/helpers.js";

const request = { system: "", messages: [{ role: "user", text: "Hello." }], tools: [] };
const prices = { "openai:m": { input: 10, cached: 1, output: 30 } };
const { signal } = new AbortController();
setMaxListeners(0, signal);

/** A model under a budget. The provider counts 100 tokens in, 40 of them cached, and 10 out. */
async function budgeted(budget, answer, options = { maxTokens: 50 }) {
  const provider = await fakeProvider(answer);
  const store = memoryStore();
  const run = createRun(store, { name: "a", repeats: 1, targets: [], judges: [], cases: [], budget, prices });
  const open = () =>
    withinBudget(createModels(provider.env), budgetOf(store, run)).get(
      parseModelSpec("openai:m", options, "test"),
    );
  return { provider, open, spent: () => accountOf(store, run).spent };
}

test.each([
  ["calls", 7, 1, 0],
  ["tokens", 3000, 110, 750],
  ["money", 0.03, 0.00094, 0.009],
])("with many calls in flight, %s stay under the cap and come close to it", async (unit, cap, each, most) => {
  const { provider, open, spent } = await budgeted({ [unit]: cap }, () => setTimeout(5, "Hello."));
  const model = open();
  const results = await Promise.allSettled(Array.from({ length: 50 }, () => model.complete(request, signal)));
  const refused = results.filter(({ reason }) => reason instanceof BudgetSpent);
  expect(refused).toHaveLength(50 - provider.calls.length);
  expect(spent()[unit]).toBeCloseTo(provider.calls.length * each, 9);
  expect(spent()[unit]).toBeLessThanOrEqual(cap);
  expect(spent()[unit]).toBeGreaterThanOrEqual(cap - most);
});

test("every retry is a call", async () => {
  const { provider, open } = await budgeted({ calls: 2 }, () => ({ status: 500, body: {} }));
  await expect(open().complete(request, signal)).rejects.toThrow(BudgetSpent);
  expect(provider.calls).toHaveLength(2);
});

test("a call whose end nobody saw stays charged at its most", async () => {
  const { provider, open, spent } = await budgeted({ tokens: 1000 }, () => gate().opened);
  open()
    .complete(request, signal)
    .catch(() => {});
  await until(() => expect(provider.calls).toHaveLength(1));
  expect(spent().tokens).toBeGreaterThan(650);
  // As after a crash: a new owner, which knows of no call in flight.
  await expect(open().complete(request, signal)).rejects.toThrow(BudgetSpent);
});

test("a cap on tokens bounds a reply that had no limit, and a cap on calls leaves it alone", async () => {
  for (const [budget, limit] of [
    [{ tokens: 1e6 }, 4096],
    [{ calls: 1 }, undefined],
  ]) {
    const { provider, open } = await budgeted(budget, () => "Hello.", {});
    await open().complete(request, signal);
    const [{ body }] = provider.calls;
    expect(body.max_tokens ?? body.max_completion_tokens).toBe(limit);
  }
});

test("a run pauses at its budget, counts its judges, wastes no call, and goes on when it is raised", async () => {
  const provider = await fakeProvider(({ body }) =>
    body.model === "m" ? "Wren" : '{"reason": "Yes.", "grade": 1}',
  );
  const campaign = { repeats: 2, judges: ["openai:judge"], budget: { calls: 4 } };
  const { selfsame, rows } = user(campaignFiles([ask("one"), ask("two")], campaign), provider.env);
  const spent = { code: 3, stderr: expect.stringMatching(/budget is spent.*--budget calls=N/) };

  expect(await selfsame("run", "small.yaml")).toMatchObject(spent);
  expect((await rows()).filter(({ status }) => status === "answered")).toHaveLength(3);
  expect(await selfsame("resume", "latest", "--budget", "calls=7")).toMatchObject(spent);
  expect(provider.calls).toHaveLength(6);
  const unpriced = { code: 2, stderr: expect.stringContaining("needs the price of openai:m") };
  expect(await selfsame("resume", "latest", "--budget", "money=5")).toMatchObject(unpriced);
  expect(await selfsame("resume", "latest", "--budget", "5")).toMatchObject({ code: 2 });
  expect(await selfsame("resume", "latest", "--budget", "calls=9")).toMatchObject({ code: 0 });
  expect([provider.tests.length, provider.calls.length]).toEqual([1, 8]);
});
