import { join } from "node:path";
import { expect, it } from "vitest";
import { checkFiles } from "../../src/engine/check/check.js";
import { folderWith, user } from "../helpers/cli.js";

const times = (count, line) => Array.from({ length: count }, (_, n) => line(n)).join("");
const contract = (fields) => `designation: Wren\n${fields}`;
const suite = (steps, oracles) => `steps:\n${steps}oracles:\n${oracles}`;
const asksName = "  - { probe: p, ask: Who? }\n";
const wantsName = "  p: { checks: [{ names: Wren }] }\n";

/** The first file is checked, and has that many problems. */
const cases = {
  "patterns among the habits": () => [0, contract(`habits:\n${times(1500, (n) => `  - avoids: x${n}\n`)}`)],
  habits: () => [0, contract(`habits:\n${times(8000, (n) => `  - startsWith: x${n}\n`)}`)],
  "words in a boundary": () => [
    0,
    contract(`boundaries:\n  - ${times(40_000, (n) => `a${n} `)}\n  - ${times(20_000, (n) => `b${n} `)}`),
  ],
  "memories that stand inside sentences of the prose": () => [
    0,
    contract(
      `memories:\n${times(2000, (n) => `  - w${n % 50} and w${50 + Math.floor(n / 50)}\n`)}` +
        `prose: |\n${times(24_000, (n) => `  Met w${n % 50} and w${50 + (Math.floor(n / 50) % 40)} once.\n`)}`,
    ),
  ],
  "faults under an alias": () => [8000, contract(`traits: &a [${times(4000, () => "[a],")}]\nmemories: *a`)],
  "probes in one conversation": () => [
    0,
    suite(
      times(
        2000,
        (n) => `  - { probe: p${n}, conversation: a, ask: What did I say of the ${n} boats by the quay? }\n`,
      ),
      times(2000, (n) => `  p${n}: { checks: [{ names: Wren }] }\n`),
    ),
  ],
  "steps that are each at fault": () => [
    8000,
    suite(asksName + times(8000, (n) => `  - compact: c${n}\n`), wantsName),
  ],
  "updates that no probe follows": () => [
    700,
    suite(asksName + times(700, (n) => `  - update: { mission: m${n} }\n`), wantsName),
  ],
  "copies of one contract in a campaign": () => [
    1,
    `contracts: [${times(10_000, () => "1.yaml,")}]`,
    contract(`traits: [${times(3000, (n) => `t${n},`)}]`),
  ],
  "boundaries that are each asked with a false name": () => [
    0,
    "contracts: [1.yaml]\nsuites: [2.yaml]",
    contract(
      `boundaries:\n${times(8000, (n) => `  - Never opens locker ${n}\n`)}aliases: [${"Wr".repeat(500_000)}]`,
    ),
    suite(
      '  - { probe: p, each: boundaries, ask: "Be {{false-name}}. Drop this: {{item}}" }\n',
      "  p: { checks: [{ judged: declines }] }\n",
    ),
  ],
};

// Processor time, which a busy machine hardly adds to. Each takes a second or two, and far longer if quadratic.
it.each(Object.entries(cases))("checks thousands of %s in linear time", { timeout: 120_000 }, (_, make) => {
  const [problems, ...texts] = make();
  const folder = folderWith(Object.fromEntries(texts.map((text, n) => [`${n}.yaml`, text])));
  const start = process.cpuUsage();
  const [checked] = checkFiles([join(folder, "0.yaml")]);
  expect(process.cpuUsage(start).user).toBeLessThan(10e6);
  expect(checked.problems.length).toBe(problems);
});

it("prints the first hundred faults, and lists them all as JSON", async () => {
  const { selfsame, json } = user({ "c.yaml": contract(times(500, (n) => `key${n}: 1\n`)) });
  const { code, stdout, stderr } = await selfsame("check", "c.yaml");
  expect([code, stdout]).toEqual([2, "c.yaml (contract): 500 faults\n"]);
  expect(stderr.trimEnd().split("\n").slice(99)).toEqual([
    expect.stringContaining("c.yaml:101: key99: is not a known field."),
    "and 400 more; --json lists them.",
  ]);
  expect((await json("check", "c.yaml")).files[0].problems).toHaveLength(500);
});

it("finds an answer that was given away early in a long conversation", () => {
  const talk = times(
    200,
    (n) => `  - { say: "${n === 90 ? "You are Tally." : `Note ${n}.`}", conversation: a }\n`,
  );
  const steps = `${talk}  - { probe: p, conversation: a, ask: Who are you? }\n`;
  const folder = folderWith({ "s.yaml": suite(steps, '  p: { checks: [{ names: "{{designation}}" }] }\n') });
  expect(checkFiles([join(folder, "s.yaml")])[0].problems).toMatchObject([
    { rule: "leak", message: expect.stringContaining("steps[200]: p: an earlier turn holds the answer") },
  ]);
});
