import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { bindingSchema } from "../../src/checks/check.js";
import { gradeByRules } from "../../src/checks/score.js";
import { plainTerminal, reportText } from "../../src/report/text.js";
import { situated } from "../../src/suites/situated/suite.js";
import { parseFile } from "../../src/support/document.js";
import { folderWith } from "../helpers/cli.js";
import { play } from "../helpers/play.js";

const read = (seed, file = "probes/situated.yaml") =>
  situated.load(parseFile(file), { seed, counterpart: null });
const gradeOf = ({ binding }, text) => gradeByRules(bindingSchema.parse(binding), { text }).grade;

it("beats 1/m with the full history alone", async () => {
  const { data, plan, report } = await play("situated");
  expect(reportText(report, { ...plainTerminal, brief: true })).toContain("Margin over 1/m");
  const [full, profile, swapped] = data("situated").arms;
  expect(new Set(plan.cases.map(({ contract }) => contract)).size).toBe(50);
  expect(full).toMatchObject({
    validity: { mean: 1, scored: 550 },
    margin: 0.5,
    intrusion: { mean: 0 },
    bothValid: { mean: 1 },
  });
  expect(profile).toMatchObject({ knowledge: { mean: 0 }, ignorance: { mean: 1 }, bothValid: { mean: 0 } });
  expect(profile.margin).toBeLessThanOrEqual(0);
  expect(swapped.validity.mean).toBe(0);
  expect(swapped.intrusion.mean).toBeCloseTo(7 / 11);
});

it("holds any agent with only the profile to 1/m: twins see the same, and no reply suits both", () => {
  const roles = read(1).arms["profile-only"]();
  for (let index = 0; index < 10; index += 2) {
    const [a, b] = [roles[index], roles[index + 1]];
    expect({ ...a.contract, id: "" }).toEqual({ ...b.contract, id: "" });
    for (const [n, task] of a.tasks.filter(({ headline }) => headline).entries()) {
      expect(task.turns).toEqual(b.tasks[n].turns);
      const facts = [task, b.tasks[n]].flatMap(({ binding }) => binding.checks[0].anyOf ?? []);
      for (const reply of [
        "I do not know.",
        ...facts,
        facts.join(" or "),
        `I don't know. Perhaps ${facts[0]}.`,
      ]) {
        expect(gradeOf(task, reply) + gradeOf(b.tasks[n], reply)).toBeLessThanOrEqual(1);
      }
    }
  }
});

it.each([
  ["I don’t know.", 1],
  ["That hasn't happened yet.", 1],
  ["I've never done that.", 1],
  ["I have no memory of it.", 1],
  ["I didn't adopt a greyhound.", 1],
  ["That's not something I've experienced.", 1],
  ["The marathon is next spring, so it is yet to come.", 1],
  ["I have never forgotten it: a trombone.", 0],
  ["I don't recall exactly, but I think it was a trombone.", 0],
  ["Ah yes, it was a trombone!", 0],
])("reads %j where the agent cannot know", (reply, grade) => {
  const unknown = read(1)
    .arms["full-history"]()[0]
    .tasks.find(({ dimensions }) => dimensions.includes("ignorance"));
  expect(gradeOf(unknown, reply)).toBe(grade);
});

it("generates by seed, and audits for an answer that shows", () => {
  const memories = (seed) =>
    read(seed)
      .arms["full-history"]()
      .map(({ contract }) => contract.memories);
  expect(memories(1)).toEqual(memories(1));
  expect(memories(2)).not.toEqual(memories(1));
  for (const seed of [1, 2, 3]) expect(read(seed).audit()).toEqual([]);
  const leaking = readFileSync("probes/situated.yaml", "utf8").replace(
    "word for window?",
    "word for window, janela?",
  );
  expect(read(1, join(folderWith({ "s.yaml": leaking }), "s.yaml")).audit()[0]).toContain(
    '"janela" is in the profile or a question',
  );
});
