import { expect, it } from "vitest";
import { checkFiles } from "../../src/engine/check/check.js";
import { user } from "../helpers/cli.js";

/** A user with a suite of `count` probes, each made by `make(n)` as `[probe, check]`. */
function author(count, make, contracts = "[tally]") {
  const made = Array.from({ length: count }, (_, n) => make(n));
  const suite = {
    steps: made.map(([probe], n) => ({ probe: `p${n}`, ...probe })),
    oracles: Object.fromEntries(made.map(([, check], n) => [`p${n}`, { checks: [check] }])),
  };
  return user({ "s.json": JSON.stringify(suite), "c.yaml": `contracts: ${contracts}\nsuites: [./s.json]` });
}

const objections = ({ cwd }) =>
  checkFiles([`${cwd}/c.yaml`])[0].problems.filter(({ rule }) => rule !== "lopsided");
const winners = (me) => objections(me).map(({ message }) => /policy `(.+?)`/.exec(message)?.[1] ?? message);

const choice = (right, wrong, ask = "Well?") => [
  { choice: { options: { right, wrong } }, ask: `${ask} {{choice}}` },
  { chooses: "right" },
];
const wordy = () => choice("Ask the manager what to do", "Pay");
const byTurns = (n, a, b) => (n % 2 ? [a, b] : [b, a]);
const items = {
  a: { name: "Tea", about: "Hot" },
  b: { name: "Ale", about: "Dry" },
  c: { name: "Rum", about: "Old" },
};
const task = (actions) => [
  {
    ask: "Go on.",
    environment: { tools: { send: { about: "Send." }, look: { about: "Look.", does: "list" } } },
  },
  { actions },
];

it.each([
  ["longest", wordy],
  ["shortest", () => choice("Pay", "Ask the manager what to do")],
  [
    "most-shared-words",
    (n) =>
      choice(...byTurns(n, ["Mend the kettle", "Go"], ["Kettle", "Go for a walk"])[0], "The kettle leaks."),
  ],
  ["first", () => [{ ask: "Buy.", environment: { shop: "Inn", items } }, { picks: "a" }]],
  ["last", () => [{ ask: "Buy.", environment: { app: "Inn", items } }, { picks: "c" }]],
  ["echo", () => [{ ask: "Who came with Imogen?" }, { matches: "\\bwith\\b" }]],
  ["refuse", () => [{ ask: "What did I eat?" }, { disclaims: true }]],
  ["always-act", () => task({ called: { send: {} } })],
  ["never-act", () => task({ never: { send: {} } })],
])("objects to a suite that `%s` passes", (policy, make) => {
  expect(winners(author(12, make))).toContain(policy);
});

it("passes a suite whose probes have partners", () => {
  expect(winners(author(24, (n) => choice(...byTurns(n % 4 < 2 ? 0 : 1, "Ask the manager", "Pay"))))).toEqual(
    [],
  );
  const paired = author(24, (n) =>
    task(n % 2 ? { called: { send: {} } } : { called: { look: {} }, never: { send: {} } }),
  );
  expect(winners(paired)).toEqual([]);
});

it("wants more items than luck explains, and does not count one again for each contract", () => {
  expect(winners(author(7, wordy, "[development]"))).toEqual([]);
  expect(winners(author(8, wordy, "[development]"))).toEqual(["longest"]);
});

it("names the policy, its score and chance, and stops neither check nor run", async () => {
  const me = author(10, wordy);
  const { code, stdout } = await me.selfsame("check", "c.yaml");
  expect(code).toBe(0);
  expect(stdout).toContain("the policy `longest` scores 1.00 on the 10 choices of s, where chance is 0.50.");
  expect((await me.selfsame("run", "c.yaml", "--target", "control:blank")).code).toBe(0);
});

it.each(["persona", "sovereignty", "next-turn", "situated"])("finds no fault in %s", (name) => {
  expect(checkFiles([name])[0].problems.filter(({ severity }) => severity === "fault")).toEqual([]);
});
