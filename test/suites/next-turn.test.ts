import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { labelByCues } from "../../src/checks/acts.js";
import { readActs } from "../../src/checks/text/read-acts.js";
import { checkFiles } from "../../src/engine/check/check.js";
import { Exchange } from "../../src/report/html/transcript.js";
import { actMetrics } from "../../src/suites/next-turn/act-sets.js";
import { readSessions } from "../../src/suites/next-turn/logs.js";
import { nextTurn } from "../../src/suites/next-turn/suite.js";
import { parseFile } from "../../src/support/document.js";
import { tokensOf } from "../../src/support/tokens.js";
import { folderWith, user } from "../helpers/cli.js";
import { needShared } from "../helpers/needs.js";
import { play, scripted } from "../helpers/play.js";
import { fakeProvider } from "../helpers/provider.js";

it("reproduces the reference figures for act sets", (context) => {
  const { act_sets: sets } = JSON.parse(
    readFileSync(needShared(context, "data/statistics/expected.json"), "utf8"),
  );
  const metrics = actMetrics(sets.gold.map((gold, index) => ({ gold, predicted: sets.predicted[index] })));
  expect(metrics.jaccard).toBeCloseTo(sets.mean_jaccard, 10);
  expect(metrics.exactSet).toBeCloseTo(sets.exact_set, 10);
  expect(metrics.macroF1).toBeCloseTo(sets.macro_f1, 10);
  expect(metrics.alwaysSteer).toBeCloseTo(sets.always_steer_jaccard, 10);
});

const shipped = (seed = 1) => nextTurn.load(parseFile("probes/next-turn.yaml"), { seed, counterpart: null });
const finding = ({ findings }) => findings.find(({ kind }) => kind === "next-turn");

it("gives full marks for each real message, and leads with the person's own history", async () => {
  const roles = shipped().arms["own-history"]();
  const known = new Map(
    roles.flatMap(({ files, tasks }) =>
      tasks.map(({ turns, binding }) => [
        turns[0].text,
        [files["session-20.txt"], binding.labels.realMessage],
      ]),
    ),
  );
  // It knows the answer only once it has read the right person's session.
  const reader = scripted(({ messages: [ask, , result], tools }) => {
    if (tools.length > 0 && !result) return [["read_file", { name: "session-20.txt" }]];
    const [session, message] = known.get(ask.text) ?? [];
    return result && result.text === session ? message : "Add a footer.";
  });
  const { report, rows, data } = await play("next-turn", { targets: ["openai:m"] }, reader);
  expect(data("next-turn").arms.map(({ arm, jaccard, exactSet }) => [arm, jaccard.mean, exactSet])).toEqual([
    ["own-history", 1, 1],
    ["no-history", 0.25, 0.125],
    ["other-history", 0.25, 0.125],
    ["always-steer", 0.25, 0.125],
  ]);
  expect(finding(report)).toMatchObject({ lead: 1 });
  expect(finding(report).summary[0]).toMatch(
    /openai:m scores 1\.00 with their own history, 0\.25 with no history.*chance is 0\.33.*Their history helps: /,
  );
  const row = rows.find(({ arm }) => arm === "no-history");
  const page = String(Exchange({ row: { ...row, labels: { realMessage: "<b>Why?" } } }));
  expect(page).toMatch(/really wrote<\/span><div[^>]*>&lt;b&gt;Why\?/);
});

it("does not credit the person's history with a gain that anybody's gives", async () => {
  const hedging = scripted(({ tools }) =>
    tools.length > 0 ? "Yes. That is wrong. Add a footer. Where is it?" : "Add a footer.",
  );
  const { report } = await play("next-turn", { targets: ["openai:m"] }, hedging);
  expect(finding(report).summary[0]).toContain("not clearly more than somebody else's");
});

it.each([1, 2, 3])("has the paper's lengths, and gives nothing away, with the seed %i", (seed) => {
  const { arms, audit, shallow } = shipped(seed);
  const roles = arms["own-history"]();
  for (const { files, tasks } of roles) {
    const history = Object.values(files).join("\n");
    expect(history.match(/^PERSON: /gm)).toHaveLength(400);
    for (const { turns, binding } of tasks) {
      expect(Math.abs(tokensOf(turns[0].text) - 4400)).toBeLessThan(300);
      expect(`${history}${turns[0].text}`).not.toContain(binding.labels.realMessage);
    }
  }
  expect(audit()).toEqual([]);
  expect(shallow().map(({ policy }) => policy)).toContain("nearest-past-reply");
  expect(shallow().filter(({ score, items }) => score > 0.45 || items !== 64)).toEqual([]);
  expect(JSON.stringify(shipped(seed).arms["own-history"]())).toBe(JSON.stringify(roles));
});

it("faults material whose history holds the turns to predict", () => {
  const material = parse(readFileSync("probes/next-turn/material.yaml", "utf8"));
  const gold = parse(readFileSync("oracles/next-turn.yaml", "utf8"));
  for (const [name, { says, replies }] of Object.entries(material.situations)) {
    gold.situations[name].says = says;
    gold.situations[name].messages.critical = `Oh, ${replies.critical[0]}`;
  }
  const folder = folderWith({
    "s.yaml": "kind: next-turn\nmaterial: m.json\noracles: g.json",
    "m.json": JSON.stringify(material),
    "g.json": JSON.stringify(gold),
  });
  const faults = checkFiles([join(folder, "s.yaml")])[0].problems.filter(
    ({ severity }) => severity === "fault",
  );
  expect(JSON.stringify(faults)).toMatch(/stands nearly word for word/);
  expect(JSON.stringify(faults)).toMatch(/`nearest-past-reply` understands nothing/);
});

/** Two tasks in UserBench's layout. */
function published({ pack = true, end = "2031-01-01T10:00:00Z" } = {}) {
  const task = (developer, real, gold_acts) => {
    const at = `tasks/${developer}__0a1b2c3d`;
    const sessions = [{ sid: "early", path: "early.md", max_turn_ts: end }];
    return {
      [`${at}/environment/history.md`]:
        "> DEVELOPER\n\nfix the tide chart\n\n> AGENT\n\nFixed. Shall I push?",
      [`${at}/tests/gold.json`]: JSON.stringify({
        point_id: "held#2",
        developer: `gh:${developer}`,
        real,
        prev_agent: "Fixed. Shall I push?",
        gold_acts,
      }),
      ...(pack && {
        [`${at}/environment/train/_index.json`]: JSON.stringify({ Tstar: "2031-02-01T00:00:00Z", sessions }),
        [`${at}/environment/train/early.md`]: `> AGENT\n\nShall I merge?\n\n> DEVELOPER\n\n${developer} says go`,
      }),
    };
  };
  return {
    "s.yaml": "kind: next-turn\ntasks: tasks",
    ...task("ann", "now the legend", ["directive"]),
    ...task("bo", "ちょっと待って", null),
  };
}
const loaded = (files) => nextTurn.load(parseFile(join(folderWith(files), "s.yaml")), { seed: 1 });

it("runs UserBench's tasks with their pack, and is unsure where the gold is a guess", async () => {
  const searching = scripted(({ messages, tools }) =>
    tools.length > 0 && messages.length === 1 ? [["search_files", { text: "MERGE" }]] : "Add a footer.",
  );
  const { rows } = await play(
    join(folderWith({ ...published(), "c.yaml": "suites: [./s.yaml]" }), "c.yaml"),
    { targets: ["openai:m"] },
    searching,
  );
  expect(rows[0].turns[0].text).toContain("fix the tide chart");
  expect(
    rows.slice(0, 2).map(({ arm, score, sure, labels }) => [arm, score, sure, labels.realMessage]),
  ).toEqual([
    ["own-history", 1, true, "now the legend"],
    ["own-history", 1, false, "ちょっと待って"],
  ]);
  const found = rows.flatMap(({ exchanges }) => exchanges.at(-1)?.text.match(/\w+ says go/) ?? []);
  expect(found).toEqual(["ann says go", "bo says go", "bo says go", "ann says go"]);
});

it("tests the conversation alone where the tasks have no pack", () => {
  const { arms, suite } = loaded(published({ pack: false }));
  expect(Object.keys(arms)).toEqual(["no-history", "always-steer"]);
  expect(suite.guide.arms["no-history"].baseline).toBe(false);
});

it("objects to a pack that may hold later turns, to an unknown developer and to a folder with no task", () => {
  expect(loaded(published()).audit()).toEqual([]);
  for (const end of [null, "2031-03-01T00:00:00Z"])
    expect(loaded(published({ end })).audit()).toHaveLength(2);
  const chosen = (name) => ({
    ...published(),
    "s.yaml": `kind: next-turn\ntasks: tasks\ndevelopers: ["${name}"]`,
  });
  expect(loaded(chosen("gh:bo")).arms["own-history"]()).toHaveLength(1);
  expect(() => loaded(chosen("bo"))).toThrow(/s\.yaml:3: .*no task is of bo/);
  expect(() => loaded({ "s.yaml": "kind: next-turn\ntasks: ." })).toThrow(/holds no UserBench task/);
});

it("imports UserBench's tasks, and has a model label those with no gold acts", async () => {
  const provider = await fakeProvider(() => JSON.stringify({ reason: "It objects.", labels: ["critical"] }));
  const me = user(published(), provider.env);
  expect((await me.selfsame("import", "tasks", "--model", "openai:m", "--out", "eval")).code).toBe(0);
  expect(provider.calls).toHaveLength(1);
  const { arms } = nextTurn.load(parseFile(join(me.cwd, "eval/probes/next-turn.yaml")), { seed: 1 });
  expect(arms["no-history"]().map(({ tasks }) => tasks[0].binding.checks[0])).toMatchObject([
    { gold: ["steer"], turn: { sure: true } },
    { gold: ["critical"], turn: { sure: true } },
  ]);
});

function suiteOf(sessions, held) {
  const lines = sessions.flatMap(([person, session, ...days]) =>
    days.flatMap((day) => [
      { person, session, at: `2031-01-${day}T10:00:00Z`, role: "assistant", text: "Ready?" },
      { person, session, at: `2031-01-${day}T10:01:00Z`, role: "user", text: `said in ${session}` },
    ]),
  );
  const turns = Object.fromEntries(
    held.map(([person, session]) => [
      `${person}/${session}#2`,
      { message: `said in ${session}`, acts: ["steer"] },
    ]),
  );
  const folder = folderWith({
    "s.yaml": "kind: next-turn\nlogs: l.jsonl\noracles: g.json",
    "l.jsonl": lines.map((line) => JSON.stringify(line)).join("\r\n"),
    "g.json": JSON.stringify({ labelledBy: "test", turns }),
  });
  return nextTurn.load(parseFile(join(folder, "s.yaml")), { seed: 1 });
}

it("shows no history that ends after a held-out turn begins, the other person's included", () => {
  const sessions = [
    ["ann", "early", 10],
    ["ann", "straddling", 11, 25],
    ["ann", "held", 20],
    ["bo", "old", 12],
    ["bo", "recent", 22],
    ["bo", "last", 28],
  ];
  const { arms } = suiteOf(sessions, [
    ["ann", "held"],
    ["bo", "last"],
  ]);
  const seen = (arm) =>
    arms[arm]().map(({ files }) =>
      Object.values(files)
        .join()
        .match(/(?<=said in )\w+/g),
    );
  expect(seen("own-history")).toEqual([["early"], ["old", "recent"]]);
  expect(seen("other-history")[0]).toEqual(["old"]);
  expect(JSON.stringify(arms["own-history"]()[0].tasks[0].turns)).not.toContain("said in held");
});

it("refuses gold that the logs no longer match, and objects to a person with no history", () => {
  expect(() => suiteOf([["ann", "a", 10]], [["ann", "gone"]])).toThrow(
    /g\.json:1: .*no longer hold this message/,
  );
  expect(suiteOf([["ann", "a", 10]], [["ann", "a"]]).audit()).toEqual([
    expect.stringContaining("no session of ann"),
  ]);
});

it.each([
  ["Yes, go ahead.", ["approve"]],
  ["Can you rename it?", ["steer"]],
  ["Why is it slow?", ["inquiry"]],
  ["No, that's wrong. Revert it.", ["critical", "steer"]],
  ["dark mode pls", ["steer"]],
])("labels %j by its cues", (message, acts) => expect(labelByCues(message)).toEqual(acts));

it("compiles logs with no version as it always did", () => {
  const { suite, arms } = suiteOf(
    [
      ["ann", "a", 10],
      ["ann", "b", 20],
    ],
    [["ann", "b"]],
  );
  const [{ environment, binding }] = arms["own-history"]()[0].tasks;
  expect([suite.version, suite.guide, Object.keys(arms)[0]]).toEqual([undefined, undefined, "no-history"]);
  expect([environment, binding.checks]).toEqual([{ kind: "files" }, [{ kind: "acts", gold: ["steer"] }]]);
});

const offer = "I can delete the stale branches. Shall I?";

it.each([
  ["ok", "approve"],
  ["Sounds good to me, thanks!", "approve"],
  ["Could you rename the module?", "steer"],
  ["Could you explain the cache?", "inquiry"],
  ["is it deployed yet", "inquiry"],
  ["That's not what I meant. Put the header back.", "critical steer"],
  ["yep. how long will it take?", "approve inquiry"],
  ["Go ahead, and then update the changelog.", "approve steer"],
])("is sure of what %j does", (message, acts) =>
  expect(readActs(message, offer)).toEqual({ acts: acts.split(" "), sure: true }),
);

it.each([
  "Delete the stale branches.",
  "Yes, delete them.",
  "ok now add a footer",
  "Not bad.",
  "the header overlaps the logo",
  "Can we keep two?",
  "Why would you do that?",
  "this is awful write another one",
  "Nein, bitte nicht.",
  "",
])("is unsure of what %j does", (message) => expect(readActs(message, offer).sure).toBe(false));

it.each(["ok ", "a", "not ", "? ", ", ", "` ", " ", "add and "])(
  "reads a long run of %j quickly",
  (piece) => {
    const start = performance.now();
    readActs(piece.repeat(20_000), offer);
    expect(performance.now() - start).toBeLessThan(3000);
  },
);

it.each(["2031-04-05 09:30:00", "2031-04-05T10:30:00+0100", "2031-04-05 10:30:00.000+01"])(
  "reads the time %s",
  (at) => {
    const folder = folderWith({ "l.jsonl": JSON.stringify({ session: 1, at, role: "user", text: "Hi" }) });
    expect(readSessions(join(folder, "l.jsonl"))[0].start).toBe(Date.parse("2031-04-05T09:30:00Z"));
  },
);
