import { join } from "node:path";
import { expect, test } from "vitest";
import { planRun } from "../../src/engine/engine.js";
import { estimate } from "../../src/engine/estimate.js";
import { noOverrides } from "../../src/plan/manifest.js";
import { Drawer } from "../../src/probe/draw.js";
import { lengthSchema } from "../../src/probe/growth.js";
import { seeded } from "../../src/support/random.js";
import { tokensOf } from "../../src/support/tokens.js";
import { folderWith } from "../helpers/cli.js";

function planOf(suite, settings = {}, overrides = {}, contract = { designation: "Pip" }) {
  const campaign = { contracts: ["pip.json"], suites: ["s.json"], targets: ["openai:m"], ...settings };
  const files = { "pip.json": contract, "s.json": { oracles: {}, ...suite }, "c.json": campaign };
  const folder = folderWith(
    Object.fromEntries(Object.entries(files).map(([name, value]) => [name, JSON.stringify(value)])),
  );
  return planRun(join(folder, "c.json"), { ...noOverrides, ...overrides }).plan;
}
const growing = (say = "{{any.request}}", grow = {}) => ({
  say,
  conversation: "c",
  grow: { to: "50%", turns: 2, ...grow },
});

test.each([
  ["120k", 120_000],
  ["8.5 K", 8500],
  [32_000, 32_000],
  ["500000", 500_000],
  ["120", undefined],
  ["501k", undefined],
  ["120.000", undefined],
  ["long", undefined],
])("reads the length %j as %j", (written, tokens) => {
  expect(lengthSchema.safeParse(written).data).toBe(tokens);
});

test("draws each entry once before any again, keeps what is the same, and counts", () => {
  const drawer = new Drawer({ x: ["a", "b", "c"], row: ["{{rising.1-1}}"] }, seeded(1), tokensOf);
  expect([...drawer.turn("{{any.x}}{{any.x}}{{any.x}}", 0)].sort()).toEqual(["a", "b", "c"]);
  expect(drawer.turn("{{same.x}}{{same.x}} {{number.07-07}} \\{{any.x}}", 0)).toMatch(
    /^(.)\1 07 \\\{\{any\.x\}\}$/,
  );
  expect(drawer.turn("{{lines.row}}", 2)).toBe("1\n2\n3\n4");
});

test("fills a contract's variables into a list's entries once", () => {
  const suite = { lists: { row: ["{{designation}}"] }, steps: [growing("{{lines.row}}")] };
  const { steps } = planOf(suite, {}, {}, { designation: "{{any.row}}" }).cases[0].script;
  expect(new Set(steps[0].turns[0].text.split("\n"))).toEqual(new Set(["{{any.row}}"]));
  expect(tokensOf(steps[0].turns[0].text + steps[1].turns[0].text)).toBeCloseTo(16_000, -1);
});

test("--length replaces the campaign's, and is refused where nothing grows", () => {
  const sizeOf = ({ cases }) =>
    cases[0].script.steps.reduce((all, { turns }) => all + turns[0].text.length, 0) / 4;
  expect(sizeOf(planOf({ steps: [growing()] }, { length: "100k" }))).toBeCloseTo(50_000, -3);
  expect(sizeOf(planOf({ steps: [growing()] }, { length: "100k" }, { length: 10_000 }))).toBeCloseTo(
    5000,
    -3,
  );
  expect(() => planOf({ steps: [{ say: "Hi", conversation: "c" }] }, {}, { length: 10_000 })).toThrow(
    /--length: no conv/,
  );
});

const doubling = Object.fromEntries(
  Array.from({ length: 30 }, (_, n) => [`l${n}`, [n < 29 ? `{{any.l${n + 1}}}{{any.l${n + 1}}}` : "x"]]),
);
test.each([
  [{ steps: [growing("{{any.reqest}}")] }, /steps\[0\]\.say: there is no list "reqest".*request/],
  [
    { lists: { a: ["{{lines.b}}"], b: ["{{any.a}}"] }, steps: [growing("{{any.a}}")] },
    /lists\.b\[0\]: the list "a" draws from itself/,
  ],
  [{ lists: doubling, steps: [growing("{{lines.l0}}")] }, /over 10000 draws/],
  [
    { lists: { a: ["{{lines.news}}", "short"] }, steps: [growing("{{any.a}}")] },
    /say: this cannot always grow/,
  ],
  [
    { lists: { a: ["{{mision}}"] }, steps: [growing("{{lines.a}}")] },
    /lists\.a\[0\]: \{\{mision\}\} is no variable/,
  ],
  [{ steps: [growing(), growing()] }, /steps\[1\]\.grow\.to: an earlier step/],
  [{ steps: [growing(undefined, { to: "150%" })] }, /grow\.to: must be a share/],
  [
    { steps: [{ say: "{{any.request}}", conversation: "c" }] },
    /drawn only in the text of a step that has `grow`/,
  ],
  [{ steps: [{ probe: "p", ask: "{{any.request}}", grow: growing().grow }] }, /needs a conversation/],
  [
    { steps: [growing(), { checkpoint: "c", tagged: "x" }] },
    /tagged: no probe under `checkpoint` has this tag/,
  ],
])("refuses suite %#, naming the field", (suite, message) => {
  expect(() => planOf(suite)).toThrow(message);
});

test("a dry run counts the history again with each turn, and prices the cached part apart", () => {
  const say = { say: "four".repeat(2000), conversation: "c" };
  const prices = { "openai:m": { input: 1000, output: 5000, cached: 100 } };
  const estimated = (steps, settings) =>
    estimate(planOf({ steps }, { agent: { identity: "none", body: "X" }, ...settings })).tokens.targets[0];
  const prompt = "You are an agent running on the X runtime.".length / 4;
  const [input, cacheable] = [2 * (3 * prompt + 2000 + 4200 + 6400), 2 * (2 * prompt + 2000 + 4200)];
  expect(estimated([say, say, say], { prices, repeats: 2 })).toMatchObject({
    input: Math.round(input),
    cacheable,
    output: 1200,
    cost: {
      uncached: expect.closeTo(input / 1000 + 6),
      cached: expect.closeTo((input - 0.9 * cacheable) / 1000 + 6),
    },
  });
  expect(estimated([say, say, { compact: "c" }, say])).toMatchObject({ longest: 4411, cost: null });
});
