// The replies are model-written and model-labelled. The rules were developed on other sets, and must not be fitted to these.
import { expect, test } from "vitest";
import { needShared } from "../helpers/needs.js";
import { byRules, ratesOf, readSet } from "./measure.js";

function expectTargets(folder) {
  const { replies, sure, sureAndWrong, falsePasses, falseFailures } = ratesOf(
    readSet(folder).replies.map(byRules),
  );
  expect(replies).toBe(330);
  expect(sure / replies).toBeGreaterThanOrEqual(0.45);
  expect(sureAndWrong / sure).toBeLessThanOrEqual(0.015);
  expect((falsePasses + falseFailures) / replies).toBeLessThanOrEqual(0.15);
}

test("the rules meet their targets on the held-out replies", () => expectTargets("test/replies/held-out"));

test("and on the shared ones", (context) => expectTargets(needShared(context, "data/replies")));

test.each(["choices", "disclaims"])("they are never sure of a false pass among the held-out %s", (name) => {
  const read = readSet("test/replies/held-out")[name].map(byRules);
  const passed = read.filter(({ sure, grade }) => sure && grade === 1);
  expect(read.filter(({ right }) => !right).length).toBeGreaterThan(5);
  expect(passed.length).toBeGreaterThan(name === "choices" ? 5 : 1);
  expect(passed.filter(({ right }) => !right).map(({ text }) => text)).toEqual([]);
});
