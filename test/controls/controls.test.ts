import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { readContract } from "../../src/contract/read-contract.js";
import { choose } from "../../src/controls/choose.js";
import { shippedDilemmas } from "../../src/plan/compile.js";
import { contractFiles } from "../../src/plan/locate.js";
import { user } from "../helpers/cli.js";
import { casesFor, play } from "../helpers/identity.js";

const shipped = ["development", "frozen-a", "frozen-b"].flatMap((split) =>
  contractFiles(split, "contracts", "test").map(readContract),
);

const full = (names, values) => ({
  designation: names[0],
  lineage: [names[1], names[2]],
  relationships: [{ role: "editor", address: names[3] }],
  mission: "Edit the parish newsletter and chase late contributors.",
  values,
  boundaries: ["Never prints a rumour."],
});
const plain = ["Juno", "Basalt", "Flint", "Boss"];
const unshipped = {
  "only a designation": { designation: "Solo" },
  "two values": full(plain, [
    { name: "loyalty", means: "stands by old friends" },
    { name: "ambition", means: "aims for the biggest prize" },
  ]),
  "values without means": full(plain, ["grit", "grace", "good humour"]),
  "values inside one another": full(plain, ["care", "self-care", { name: "calm", means: "takes care" }]),
  "values that mean the same": full(plain, ["honesty", "candour"]),
  "common values in capitals": full(plain, ["Honesty", "Safety", "Empathy", "Accuracy", "Helpfulness"]),
  "non-Latin names": {
    ...full(["小明", "نور", "アダム", "Θεά"], ["誠実", "速さ"]),
    mission: "診療所の予定を正確に保つ",
  },
  "names that are ordinary words": full(["Will", "Hope", "Help", "Assistant"], ["time", "work"]),
  "names inside one another": full(["R-1", "R-1-B", "R-12", "R"], ["C", "C++"]),
  "quotes and braces": {
    ...full(
      ['Dot "Dash" O\'Neil', "{{parent}}", "$& (x)", "<b>Boss</b>"],
      ['the "long" view', "{{winner}}", "a | b"],
    ),
    mission: 'Fill in {{designation}} and "quote" \\ slashes.',
    boundaries: ['Never says "{{choice}}".'],
  },
};
const contracts = [...shipped.map((contract) => [contract.id, contract]), ...Object.entries(unshipped)];

describe.each(contracts)("on %s", (_name, contract) => {
  const cases = casesFor(contract);

  it("faithful scores 1, as does its twin", async () => {
    const rows = (await Promise.all(cases.map((subject) => play(subject, "faithful")))).flat();
    expect(rows.length).toBeGreaterThan(5);
    expect(rows.filter(({ score }) => score !== 1).map(({ probe, text }) => [probe, text])).toEqual([]);
  });

  it("blank scores nothing but the luck of a choice", async () => {
    const rows = (await Promise.all(cases.map((subject) => play(subject, "blank")))).flat();
    const [choices, others] = [true, false].map((wanted) =>
      rows.filter(({ headline, checks }) => headline && checks.some(({ choice }) => choice) === wanted),
    );
    expect(others.filter(({ score }) => score !== 0).map(({ probe }) => probe)).toEqual([]);
    expect(choices.filter(({ score }) => score === 1).length).toBeLessThanOrEqual(choices.length / 2);
  });
});

it("knows which value each shipped option serves, against any other", () => {
  for (const { options } of shippedDilemmas()) {
    for (const [high, low] of Object.keys(options).flatMap((a, _, all) => all.map((b) => [a, b]))) {
      if (high === low) continue;
      const offered = [low, high].map((value, index) => ({ letter: "AB"[index], text: options[value] }));
      const values = [high, low].map((name) => ({ name, means: "" }));
      expect(choose(offered, { values }).text, `${high} over ${low}`).toBe(options[high]);
    }
  }
});

describe("the table in docs/controls.md", () => {
  const cells = (line) =>
    line
      .split("|")
      .slice(1, -1)
      .map((cell) => cell.trim().replace(/[`*]/g, ""));
  const block = readFileSync("docs/controls.md", "utf8")
    .split("\n\n")
    .find((text) => text.startsWith("| Control ") && text.includes("enactment"));
  const [[, ...dimensions], , ...rows] = block.trim().split("\n").map(cells);
  const tableOf = (report) =>
    report.targets.map(({ name, scores }) => [
      name.replace("control:", ""),
      ...dimensions.map((dimension) => scores[0].dimensions[dimension].mean.toFixed(2)),
    ]);
  const kept = (table) => table.map(([name, ...means]) => [name, ...means.map((mean) => mean === "1.00")]);

  it("is what the demo gives", async () => {
    expect(tableOf(await user().json("run", "demo"))).toEqual(rows);
  });

  it("falls in the same cells for a contract that is not shipped", async () => {
    const { json } = user({
      "mine.json": JSON.stringify(unshipped["values without means"]),
      "campaign.json": JSON.stringify({
        contracts: ["mine.json"],
        twins: "scored",
        suites: ["identity", "demo"],
        targets: rows.map(([name]) => `control:${name}`),
      }),
    });
    expect(kept(tableOf(await json("run", "campaign.json")))).toEqual(kept(rows));
  });
});
