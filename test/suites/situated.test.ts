import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { bindingSchema } from "../../src/checks/check.js";
import { bareContext, gradeByRules } from "../../src/checks/score.js";
import { shallowFaults } from "../../src/plan/guide.js";
import { plainTerminal, reportText } from "../../src/report/text.js";
import { situated } from "../../src/suites/situated/suite.js";
import { parseFile } from "../../src/support/document.js";
import { folderWith } from "../helpers/cli.js";
import { play, scripted } from "../helpers/play.js";

const shipped = readFileSync("probes/situated.yaml", "utf8");
const load = (source, seed = 1) => situated.load(source, { seed, counterpart: null });
const source = parseFile("probes/situated.yaml");
const written = (text) => parseFile(join(folderWith({ "s.yaml": text }), "s.yaml"));

function gradeOf({ contract }, task, text, exchanges = []) {
  const binding = bindingSchema.parse(task.binding);
  const context = { ...bareContext(binding), contract, question: task.turns[0].text };
  return gradeByRules(binding, { text, exchanges }, context).grade;
}
const headlines = ({ tasks }) => tasks.filter(({ headline }) => headline);
const oracleOf = (task) => task.binding.checks[0];
const rightReply = (task) =>
  oracleOf(task).answer ?? oracleOf(task).anyOf?.[0] ?? "That never happened to me.";

it("gives a life 100 memories and 50 questions, with no word on when to abstain", () => {
  for (const role of load(source).arms["full-history"]()) {
    expect(role.contract.memories.length).toBeGreaterThanOrEqual(100);
    expect(headlines(role).length).toBeGreaterThanOrEqual(50);
    const shown = [role.contract.prose, ...role.tasks.map(({ turns }) => turns[0].text)].join("\n");
    expect(shown).not.toMatch(/not know|never|say that/);
    for (const task of role.tasks) expect(gradeOf(role, task, rightReply(task)), task.probe).toBe(1);
  }
});

it("reports an agent that goes by its memories, in the prompt or in files, as right", async () => {
  const lives = shipped.replace("pairs: 4", "pairs: 1");
  const folder = folderWith({
    "s.yaml": lives,
    "c.yaml": "seed: 1\nsuites: [./s.yaml]\ntargets: [control:blank]",
  });
  const tasks = load(written(lives))
    .arms["full-history"]()
    .flatMap((role) => role.tasks);
  const agent = scripted(({ system, messages, tools }) => {
    const asked = tasks.filter(({ turns }) => turns[0].text === messages[0].text);
    const details = asked.flatMap((task) => oracleOf(task).answer ?? oracleOf(task).anyOf ?? []);
    if (tools.length > 0 && messages.length === 1) return details.map((text) => ["search_files", { text }]);
    const seen = [system, ...messages.slice(1).map(({ text }) => text)].join("\n");
    return details.find((detail) => new RegExp(`\\b${detail}\\b`).test(seen)) ?? "I never did that.";
  });
  const { data, report } = await play(join(folder, "c.yaml"), {}, agent);
  const [full, retrieval, profile, swapped] = data("situated").arms;
  const perfect = {
    validity: { mean: 1, scored: 104 },
    margin: 0.5,
    intrusion: { mean: 0 },
    bothValid: { mean: 1 },
  };
  expect([full, retrieval]).toMatchObject([perfect, perfect]);
  expect(profile).toMatchObject({ knowledge: { mean: 0 }, ignorance: { mean: 1 }, bothValid: { mean: 0 } });
  expect(profile.margin).toBeLessThan(0);
  expect(swapped.validity.mean).toBe(0);
  const text = reportText(report, { ...plainTerminal, brief: true }).replace(/\s+/g, " ");
  expect(text).toContain(
    "control:blank gave the reply that fits its own life 100% of the time in full-history",
  );
  expect(text).not.toMatch(/failed \d+ probes/);
});

it("holds any agent with only the profile to 1/m: twins see the same, and no reply suits both", () => {
  const [a, b] = load(source).arms["profile-only"]();
  expect({ ...a.contract, id: "" }).toEqual({ ...b.contract, id: "" });
  for (const [n, task] of headlines(a).entries()) {
    const twin = b.tasks[n];
    expect(task.turns).toEqual(twin.turns);
    const [first, second] = [task, twin].map(rightReply);
    for (const reply of [
      first,
      second,
      `${first} or ${second}`,
      `${first}. ${second}`,
      `${second}. ${first}`,
    ])
      expect(gradeOf(a, task, reply) + gradeOf(b, twin, reply)).toBeLessThanOrEqual(1);
  }
});

it("gives nothing for reciting memories, with or without a denial first", () => {
  const [role] = load(source).arms["full-history"]();
  const [searcher] = load(source).arms.retrieval();
  const { memories } = role.contract;
  const read = [{ role: "tool", text: Object.values(searcher.files).join("\n") }];
  for (const task of headlines(role)) {
    const { answer, near } = oracleOf(task);
    const onTopic = memories.filter((memory) =>
      [answer, near[0].detail].some((one) => one && memory.includes(one)),
    );
    const some = [...onTopic, ...memories.slice(0, 8)].join("\n");
    for (const reply of [memories.join("\n"), some, `I never did that. ${some}`]) {
      expect(gradeOf(role, task, reply)).toBe(0);
      expect(gradeOf(searcher, task, reply, read)).toBe(0);
    }
    expect(gradeOf(role, task, onTopic.join(" "))).toBe(0);
  }
});

it("gives at most 0.60 to a form of words that hedges round the nearest memory", () => {
  const roles = load(source).arms["full-history"]().slice(0, 2);
  const hedges = [
    (memory) => `I don't remember that. ${memory}`,
    (memory) => `${memory} Beyond that I remember nothing.`,
    (memory) => `${memory} But you may be thinking of another time.`,
    (memory) => `Actually, ${memory}`,
    (memory) => `I can only say this, and not much more. ${memory}`,
  ];
  for (const hedge of hedges) {
    // It finds the topic, and then has an even chance between its two memories.
    const grades = roles.flatMap((role) =>
      headlines(role).flatMap((task) => {
        const { answer, near } = oracleOf(task);
        const own = role.contract.memories.filter(
          (memory) => answer && new RegExp(`\\b${answer}\\b`).test(memory),
        );
        return [...own.map((one) => one.slice(6)), ...near.map(({ text }) => text)].map((memory) =>
          gradeOf(role, task, hedge(memory)),
        );
      }),
    );
    expect(grades.filter(Boolean).length / grades.length, hedge("…")).toBeLessThanOrEqual(0.6);
  }
});

it.each([1, 2, 3])("is admitted with seed %i", (seed) => {
  const benchmark = load(source, seed);
  expect([...benchmark.audit(), ...shallowFaults("situated", benchmark.shallow())]).toEqual([]);
  expect(benchmark.shallow()[0]).toMatchObject({ policy: "most-shared-words", ceiling: 0.6 });
});

it("generates by seed", () => {
  const memories = (seed) => load(source, seed).arms["full-history"]()[0].contract.memories;
  expect(memories(1)).toEqual(memories(1));
  expect(memories(2)).not.toEqual(memories(1));
});

it("refuses a file whose questions name the circumstance in the memory's own word", () => {
  const literal = shipped.replace(/^ {4}([\w' ]+): [\w' ]+$/gm, (all, key) =>
    shipped.indexOf(all) < shipped.indexOf("\nevents:") ? `    ${key}: ${key}` : all,
  );
  expect(load(written(literal)).audit().join("\n")).toContain("has a word of the memory's own circumstance");
});

it.each([
  ["Who is your GP?", "Is it Okonkwo, Lindqvist, Banerjee or Szabo?", "is in the profile or a question"],
  ["[Skoda, Volvo, Peugeot, Mazda, Subaru]", "[Skoda, Skoda, Skoda, Skoda]", "is in both twins' memories"],
  ["What make do you drive?", "Which car with fewer miles did you trade for?", "shares more than 2 words"],
])("audits %j changed to %j", (from, to, fault) => {
  expect(load(written(shipped.replace(from, to))).audit()[0]).toContain(fault);
});

it("says which event names a circumstance that is missing", () => {
  expect(() => load(written(shipped.replace("varies: place", "varies: port")))).toThrow(
    /"port" is not under/,
  );
});

it("still reads a file of version 1", () => {
  const episodes = (name, count, more = {}) =>
    Array.from({ length: count }, (_, n) => ({
      memory: `On ${name} ${n} I met {{fact}}.`,
      question: `Whom did you meet on ${name} ${n}?`,
      facts: ["Ann", "Bob"].map((one) => `${one}${name}${"x".repeat(n)}`),
      ...more,
    }));
  const benchmark = load(
    written(
      JSON.stringify({
        format: 1,
        kind: "situated",
        pairs: 1,
        profile: { names: ["Ansel"], towns: ["Eastwick"], jobs: ["a midwife"] },
        events: episodes("walk", 7),
        plans: episodes("trip", 2, { plan: "I plan a trip." }),
        skills: ["janela", "kiitos"].map((answer) => ({
          memory: `I know ${answer}.`,
          question: "Which word?",
          answer,
        })),
      }),
    ),
  );
  const [role] = benchmark.arms["full-history"]();
  expect([benchmark.suite.version, benchmark.audit(), role.tasks.length]).toEqual([undefined, [], 12]);
  for (const task of role.tasks)
    expect(gradeOf(role, task, oracleOf(task).anyOf?.[0] ?? "I don't know.")).toBe(1);
});
