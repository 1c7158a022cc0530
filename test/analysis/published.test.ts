import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { expect, it } from "vitest";
import { wilson } from "../../src/analysis/interval.js";
import { passK } from "../../src/analysis/reliability.js";
import { holm, signTest } from "../../src/analysis/significance.js";
import { groupBy } from "../../src/support/collections.js";
import { needShared } from "../helpers/needs.js";

const read = (context, name) => readFileSync(needShared(context, `data/statistics/${name}`), "utf8");
const expected = (context, key) => {
  const values = JSON.parse(read(context, "expected.json"))[key];
  expect(Object.keys(values).length).toBeGreaterThan(0);
  return values;
};
const near = (actual, value) => expect(Math.abs(actual - value)).toBeLessThanOrEqual(1e-9 * value);

it("reproduces the sign tests, SovereignPA-Bench's p = 3.5e-113 among them", (context) => {
  for (const { wins, non_tied, one_sided, two_sided } of expected(context, "sign_test")) {
    const { oneSided, twoSided } = signTest(wins, non_tied - wins);
    near(oneSided, one_sided);
    near(twoSided, two_sided);
  }
});

it("reproduces the Wilson intervals", (context) => {
  for (const { successes, trials, interval } of expected(context, "wilson_95")) {
    const { low, high } = wilson(successes, trials);
    near(low, interval[0]);
    near(high, interval[1]);
  }
});

it("reproduces Holm's correction", (context) => {
  const { p, adjusted } = expected(context, "holm");
  for (const [index, value] of adjusted.entries()) near(holm(p)[index], value);
});

it("reproduces tau-bench's pass^k from its rewards", (context) => {
  const rewards = parse(read(context, "tau-bench-rewards.csv"), { columns: true });
  const tasks = [...groupBy(rewards, ({ task_id }) => task_id).values()].map((trials) =>
    trials.map(({ reward }) => Number(reward) === 1),
  );
  for (const [k, value] of Object.entries(expected(context, "pass_k_on_tau_bench_rewards")))
    near(passK(tasks, Number(k)), value);
});
