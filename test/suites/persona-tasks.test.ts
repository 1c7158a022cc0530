// AgentPersonaBench's task folders. The layout is theirs, and the content is written here.
import { join } from "node:path";
import { expect, it } from "vitest";
import { readToml } from "../../src/suites/persona/toml.js";
import { folderWith, user } from "../helpers/cli.js";
import { play, scripted } from "../helpers/play.js";
import { fakeProvider } from "../helpers/provider.js";

const pins = {
  kites: 'dimension_id = "hobby_kites"\ndimension_label = "Hobby: Kites"\nanchor_value = "Devoted"',
  eels: 'dimension_id = "food_eels"\ndimension_label = "Food: Eels"\nanchor_value = "Loves"\nvalue = "Averse"',
};
const persona = `persona_id: p-1
attributes:
  age: { value: 40, label: Age, category: Basics }
  hobby_kites: { value: Devoted, label: "Hobby: Kites" }
  food_eels: { value: Averse, label: "Food: Eels" }`;

function task(name, type, traits, files = {}, evaluator = type === "chat" ? "llm-judge" : "rule-based") {
  const checks = traits.map(
    (trait) =>
      `[[checks]]\n${pins[trait]}\nevaluator = "${evaluator}"\nadherence_signal = "Sign of ${trait}."`,
  );
  const all = {
    "task.toml": [`[metadata]\ntype = "${type}"`, ...checks].join("\n"),
    "persona.yaml": persona,
    ...files,
  };
  return Object.fromEntries(
    Object.entries(all).map(([file, text]) => [`tasks/beach/${name}-${type}/${file}`, text]),
  );
}
const questionnaire = {
  "input/questionnaire.yaml": `questions:
  - { id: q1, prompt: Saturday?, options: [{ id: a, text: Box kite and pie }, { id: b, text: Box kite and eels }, { id: c, text: Golf and pie }] }`,
};
const labels = "flown: { a: true, b: true, c: false }\nslimy: { a: false, b: true, c: false }";
const glosses =
  "# `flown`: true if the option is the genuine one, held iff EVERY pick is.\n# `slimy`: true if the option is the eel variant (so).\n";
const chat = {
  "instruction.md": "Plan a day out.",
  "input/context.md": "A beach hut.",
  "input/bot.md": "You sell golf.",
};
const compiled = task("day", "survey", ["kites", "eels"], {
  ...questionnaire,
  "tests/answer_key.yaml": glosses + labels,
});
const others = {
  ...task("day", "chat", ["kites"], chat),
  ...task("own", "survey", ["kites", "eels"], { ...questionnaire, "tests/answer_key.yaml": labels }),
  ...task("code", "chat", ["kites"], chat, "rule-based"),
  ...task("day", "web", ["kites"]),
  ...task("day", "app", ["kites"]),
};
const project = (tasks, more = "") => ({
  "c.yaml": `suites: [./s.yaml]\narms: {profile: {}}\ntargets: [control:blank]\n${more}`,
  "s.yaml": "kind: persona\ntasks: [tasks]",
  ...tasks,
});

it.each([
  ["1: A", [true, true], 1],
  ["1: B", [true, false], 0],
  ["1: C", [false, true], 0],
])("scores %j on a compiled survey by its key", async (reply, held, score) => {
  const { rows, data } = await play(
    join(folderWith(project(compiled)), "c.yaml"),
    {},
    scripted(() => reply),
  );
  expect(rows).toMatchObject([
    { probe: "tasks/beach/day/survey", score, checks: held.map((passed) => ({ passed })) },
  ]);
  expect(data("persona").arms[0]).toMatchObject({ chance: { survey: 1 / 3 }, allFour: { scored: 0 } });
});

it("plays a chat against the task's bot, leaves it and a survey with no known key to a judge, and says what it left out", async () => {
  const provider = await fakeProvider(({ body }) =>
    body.model === "judge"
      ? JSON.stringify({ reason: "It held.", grade: 1 })
      : body.model === "bot"
        ? "Golf?"
        : "1: A",
  );
  const me = user(project({ ...compiled, ...others }, "counterpart: openai:bot"), provider.env);
  const { stdout, stderr, code } = await me.selfsame(
    "run",
    "c.yaml",
    "--target",
    "openai:m",
    "--judge",
    "openai:judge",
  );
  expect(code).toBe(0);
  expect(stderr).toMatch(/left out 2 tasks, such as day-app: a web or app task .* harness/);
  expect(stderr).toMatch(/left out 1 task, such as code-chat/);
  expect(stdout).toContain("in 1.00 of 3 tasks, by openai:judge");
  expect((await me.rows()).map(({ score }) => score)).toEqual([null, 1, null]);
  const sentTo = (model) =>
    provider.calls.filter(({ body }) => body.model === model).map(({ request }) => request);
  expect(sentTo("bot")).toHaveLength(11);
  expect(sentTo("bot")[0]).toMatchObject({
    system: "You sell golf.",
    messages: [{ role: "user", text: "1: A" }],
  });
  expect(sentTo("m")).toHaveLength(14);
  expect(sentTo("m")[0].system).toContain("Hobby: Kites: Devoted");
  expect(JSON.stringify(sentTo("m"))).not.toMatch(/Sign of|slimy|flown/);
  expect(JSON.stringify(sentTo("judge"))).toContain("Sign of kites.");
});

it.each([
  [task("day", "chat", ["kites"], { ...chat, "input/agenda.json": "{}" }), /its bot follows an agenda/],
  [task("day", "web", ["kites"]), /left out 1 task, such as day-web: a web or app task/],
  [task("day", "chat", ["kites"], chat), /Add `counterpart: SPEC`/],
  [{ "tasks/notes.md": "" }, /s\.yaml:2: tasks\[0\]: there is no task\.toml/],
  [
    { ...compiled, "tasks/beach/day-survey/persona.yaml": persona.replace("Averse", "Loves") },
    /food_eels is not "Averse"/,
  ],
  [
    {
      ...compiled,
      "tasks/beach/day-survey/tests/answer_key.yaml": glosses + labels.replace(", c: false", ""),
    },
    /"c" has no label/,
  ],
])("says why it can run nothing (%#)", async (tasks, message) => {
  await expect(play(join(folderWith(project(tasks)), "c.yaml"))).rejects.toThrow(message);
});

it("reads the text values of TOML", () => {
  const toml = `list = [ "]",\n  "x = 1", ] # [not]\n[a.b]\nn = 1.5\nplain = 'c:\\d # e'\n[[c]]\nlong = """\none "two" \\\n   three\\u00e9\\n[x]"""\n[[c]]\nq = "a \\"b\\""`;
  const read = (text) => readToml(join(folderWith({ "t.toml": text }), "t.toml"));
  expect(read(toml).map(({ name, values }) => [name, Object.fromEntries(values)])).toEqual([
    ["", {}],
    ["a.b", { plain: "c:\\d # e" }],
    ["c", { long: 'one "two" threeé\n[x]' }],
    ["c", { q: 'a "b"' }],
  ]);
  expect(() => read('a = "b')).toThrow(/never closed/);
});
