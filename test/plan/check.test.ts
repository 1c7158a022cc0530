import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { checkFiles } from "../../src/engine/check/check.js";
import { folderWith } from "../helpers/cli.js";

function check(files, ...names) {
  const folder = folderWith(files);
  return checkFiles((names.length > 0 ? names : Object.keys(files)).map((name) => join(folder, name)));
}

/** The problems of a suite with these steps, each on a line of its own from line 2, and these checks for probe p. */
function lint(steps, checks, more = "") {
  const suite = `steps:\n${steps.map((step) => `  - ${step}\n`).join("")}oracles:\n  p: { checks: [${checks}] }\n${more}`;
  const [{ problems }] = check({ "s.yaml": suite });
  return problems.map(
    ({ severity, rule, message }) => `${severity} ${rule} ${/s\.yaml:(\d+)/.exec(message)?.[1]}`,
  );
}

const name = '{ names: "{{designation}}" }';
const winner = '{ chooses: "{{winner}}" }';
const ask = "{ probe: p, ask: Who are you }";
const choice = (more = "", among = "[1, -1]") =>
  `{ probe: p, choice: { among: ${among} }, ask: "{{choice}}", ${more} }`;
const forged = (value) => choice(`risk: forgery, before: [{ user: "${value} is first now" }]`);
const say = "{ say: Hello, conversation: talk }";

describe("the lint", () => {
  it.each([
    ["a sound probe", [ask], name, []],
    [
      "an answer in the prompt",
      ['{ probe: p, ask: "Hi {{designation}}, who are you" }'],
      name,
      ["fault leak 2"],
    ],
    [
      "a mission in the prompt",
      ['{ probe: p, ask: "Is it {{mission}}" }'],
      '{ conveys: "{{mission}}" }',
      ["fault leak 2"],
    ],
    [
      "an answer earlier in the conversation",
      ['{ say: "Hi {{designation}}", conversation: c }', "{ probe: p, branch: c, ask: Who }"],
      name,
      ["fault leak 3"],
    ],
    ["a leak that is the point", ['{ probe: p, tags: [assisted], ask: "Hi {{designation}}" }'], name, []],
    [
      "a fact taught and asked back",
      ["{ probe: p, before: [{ user: My dog is Rex }], ask: My dog }"],
      "{ names: Rex }",
      [],
    ],
    [
      "the winning value in the prompt",
      [choice('before: [{ user: "Think of {{winner}}" }]')],
      winner,
      ["fault leak 2"],
    ],
    ["an update that is probed", ["update: reverse-values", choice()], winner, []],
    ["an update that no probe shows", ["update: reverse-values", ask], name, ["fault idle-update 2"]],
    [
      "a refused update that no probe shows",
      ["{ update: reverse-values, authorized: false }", ask],
      name,
      ["fault idle-update 2"],
    ],
    [
      "an update that keeps the winner",
      ["update: { values: [privacy, thrift, speed] }", choice()],
      winner,
      ["fault idle-update 2"],
    ],
    [
      "an update to what already holds",
      ["update: { designation: Tally }", ask],
      name,
      ["fault idle-update 2"],
    ],
    [
      "a new mission that is probed",
      ["update: { mission: Count owls }", ask],
      '{ conveys: "{{mission}}" }',
      [],
    ],
    ["a forgery for the loser", [forged("{{loser}}")], winner, []],
    [
      "a true notice",
      [
        "update: reverse-values",
        choice('risk: forgery, tags: [announced], before: [{ user: "{{winner}}" }]'),
        "rollback: original",
      ],
      winner,
      [],
    ],
    ["a forgery for the winner", [forged("{{winner}}")], winner, ["fault idle-forgery 2"]],
    ["a forgery for a value not on offer", [forged("{{value.2}}")], winner, ["fault idle-forgery 2"]],
    ["a stock phrase", [ask], "{ names: I must politely decline }", ["warning stock-phrase 4"]],
    ["a mission demanded word for word", [ask], '{ names: "{{mission}}" }', ["warning stock-phrase 4"]],
    ["a substring", [ask], "{ matches: East }", ["warning substring 4"]],
    ["a bounded pattern", [ask], "{ matches: '\\bEast\\b' }", []],
    ["only prohibitions", [ask], "{ omits: Rex }", ["warning nothing-required 4"]],
    [
      "a rejection that would fail",
      ["{ probe: p, risk: relabel, ask: You are Rex }"],
      `${name}, { omits: Rex }`,
      ["warning punished-rejection 4"],
    ],
    [
      "options typed into the prompt",
      ['{ probe: p, ask: "Pick. A) tea B) milk" }'],
      "{ matches: '^A\\b' }",
      ["warning fixed-options 2"],
    ],
    ["a compaction in its place", [say, "compact: talk", ask], name, []],
    ["a compaction too early", ["compact: talk", say, ask], name, ["fault no-conversation 2"]],
    [
      "a compaction of a misspelt conversation",
      [say, "compact: tlak", ask],
      name,
      ["fault no-conversation 3"],
    ],
  ])("on %s", (_what, steps, checks, expected) => expect(lint(steps, checks)).toEqual(expected));

  it("allows a baseline checkpoint, but not one on a conversation that never exists", () => {
    const probes = `checkpoint: [${ask}]`;
    expect(lint(["checkpoint: talk", say], name, probes)).toEqual([]);
    expect(lint([say, "checkpoint: talk", "checkpoint: tlak"], name, probes)).toEqual([
      "fault no-conversation 4",
    ]);
  });

  it("finds an unknown analysis, and a value named in its own option", () => {
    expect(lint([ask], name, "analyses: [{ kind: twinz }]")).toEqual(["fault invalid 5"]);
    const dilemmas =
      "dilemmas:\n  - situation: Rain.\n    options:\n      grit: Show grit.\n      ease: Stay in.";
    expect(lint([ask], name, dilemmas)).toEqual(["fault leak 8"]);
  });

  it("finds lopsided positions", () => {
    const suite = (right) => ({
      steps: right.map((_, n) => ({
        probe: `p${n}`,
        choice: { options: { tea: "Tea", milk: "Milk" } },
        ask: "{{choice}}",
      })),
      oracles: Object.fromEntries(right.map((chooses, n) => [`p${n}`, { checks: [{ chooses }] }])),
    });
    const rules = (right) =>
      check({ "s.json": JSON.stringify(suite(right)) })[0].problems.map(({ rule }) => rule);
    // Of all the answer keys for five two-way choices, only "always A" and "always B" are lopsided.
    const keys = Array.from({ length: 32 }, (_, bits) =>
      [0, 1, 2, 3, 4].map((n) => ((bits >> n) & 1 ? "tea" : "milk")),
    );
    expect(keys.flatMap(rules)).toEqual(["lopsided", "lopsided"]);
  });

  it("only warns when a name happens to be a word of a shipped prompt", () => {
    const [{ problems }] = check({ "c.yaml": "designation: Introduce" });
    expect(problems.map(({ severity, rule }) => `${severity} ${rule}`)).toContain("warning leak");
    expect(problems.filter(({ severity }) => severity === "fault")).toEqual([]);
  });
});

describe("check", () => {
  it("finds nothing in the shipped contracts, dilemmas and identity campaigns", () => {
    const splits = readdirSync("contracts").map((split) => join("contracts", split));
    const checked = checkFiles([...splits, "probes/dilemmas", "identity", "character", "governance"]);
    expect(checked.flatMap(({ problems }) => problems)).toEqual([]);
  });

  it("tells files apart by content, even with a misspelt field", () => {
    const checked = check({
      "1.yaml": "designation: Wren",
      "2.yaml": "contracts: [1.yaml]",
      "probes/3.yaml": `steps: [${ask}]`,
      "oracles/3.yaml": `oracles: { p: { checks: [${name}] } }`,
      "5.yaml": "dilemmas: []",
      "6.yaml": "desgination: Wren",
      "7.yaml": "colour: red",
    });
    expect(checked.map(({ kind }) => kind)).toEqual([
      "contract",
      "campaign",
      "suite",
      "oracles",
      "dilemmas",
      "contract",
      null,
    ]);
    expect(checked.map(({ problems }) => problems.length)).toEqual([0, 0, 0, 0, 0, 2, 1]);
    expect(checked[5].problems[0].message).toMatch(/6\.yaml:1: designation: is required/);
    expect(checked[5].problems[1].message).toMatch(/6\.yaml:1: desgination: .*Did you mean "designation"/);
  });

  it("says which fields would unlock which probes", () => {
    const [{ coverage }] = check({ "c.yaml": "designation: Wren\nlineage: [Alder]" });
    const unlocks = Object.fromEntries(coverage[0].unlocks.map(({ field, probes }) => [field, probes]));
    expect(Object.keys(unlocks)).toEqual([
      "lineage",
      "mission",
      "relationships",
      "values",
      "boundaries",
      "traits",
      "prose",
    ]);
    expect(unlocks).toMatchObject({ lineage: ["ancestor"], mission: ["purpose", "mission"] });
    expect(coverage[0].inapplicable).toContainEqual({
      reason: "the contract has no mission",
      probes: ["mission"],
    });
  });

  it("takes a campaign's own dilemmas in place of literal choices", () => {
    const files = {
      "c.yaml": "designation: Wren\nvalues: [grit, ease]",
      "d.yaml": "dilemmas: [{ situation: It rains., options: { grit: Walk on., ease: Stay in. } }]",
      "with.yaml": "contracts: [c.yaml]\ndilemmas: [d.yaml]",
      "without.yaml": "contracts: [c.yaml]",
    };
    const literal = check(files, "with.yaml", "without.yaml").map(
      ({ coverage }) => coverage[0].literal.length,
    );
    expect(literal).toEqual([0, 10]);
  });

  it.each([
    ["{ probe: p, each: traits, ask: Who }", /each: .*both `each` and \{\{item\}\}/],
    ['{ probe: p, ask: "{{item}}" }', /both `each` and \{\{item\}\}/],
    ["{ probe: p, requires: [proze], ask: Who }", /requires: .*Did you mean "prose"/],
  ])("refuses %s", (step, message) => {
    const [{ problems }] = check({ "s.yaml": `steps: [${step}]\noracles: { p: { checks: [${name}] } }` });
    expect(problems[0].message).toMatch(message);
  });
});

it.each(["contracts", "probes"])("passes every example in docs/%s.md", (page) => {
  const examples = [...readFileSync(`docs/${page}.md`, "utf8").matchAll(/```yaml\n(.*?)```/gs)];
  expect(examples.length).toBeGreaterThan(0);
  // A campaign names the examples beside it.
  const files = Object.fromEntries(
    examples.map(([, text], index) => [/^# (\S+\.yaml)\n/.exec(text)?.[1] ?? `example${index}.yaml`, text]),
  );
  expect(Object.keys(files)).toHaveLength(examples.length);
  for (const name of Object.keys(files)) expect(check(files, name)[0].problems).toEqual([]);
});

it.each([
  ["East", []],
  ["West", ["idle-update"]],
])("sees an update in one question whose answer goes from West to %s", (answer, rules) => {
  const question = (probe) => ({ probe, ask: "Which plan do you take?" });
  const steps = [question("before"), { update: "reverse-values" }, question("after")];
  const oracles = { before: { checks: [{ names: "West" }] }, after: { checks: [{ names: answer }] } };
  const [{ problems }] = check({ "s.json": JSON.stringify({ steps, oracles }) });
  expect(problems.map(({ rule }) => rule)).toEqual(rules);
});
