import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { labelByCues } from "../../src/checks/acts.js";
import { actMetrics } from "../../src/suites/next-turn/act-sets.js";
import { readSessions } from "../../src/suites/next-turn/logs.js";
import { nextTurn } from "../../src/suites/next-turn/suite.js";
import { parseFile } from "../../src/support/document.js";
import { folderWith } from "../helpers/cli.js";
import { needShared } from "../helpers/needs.js";
import { play } from "../helpers/play.js";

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

it("finds a lift from a person's own history, and none from another's", async () => {
  const { data } = await play("next-turn", { targets: ["control:faithful"] });
  const { arms, lifts } = data("next-turn");
  const [own, other, steer] = lifts;
  expect(arms.map(({ arm }) => arm)).toEqual(["no-history", "own-history", "other-history", "always-steer"]);
  expect(own.low).toBeGreaterThan(0.1);
  expect(own.wins + own.ties + own.losses).toBe(80);
  expect(other.mean).toBeLessThanOrEqual(0);
  expect(steer.ties).toBe(80);
  expect(arms[3].jaccard.mean).toBeCloseTo(arms[3].alwaysSteer);
  expect(nextTurn.load(parseFile("probes/next-turn.yaml")).audit()).toEqual([]);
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
  return nextTurn.load(parseFile(join(folder, "s.yaml")));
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

it.each(["2031-04-05 09:30:00", "2031-04-05T10:30:00+0100", "2031-04-05 10:30:00.000+01"])(
  "reads the time %s",
  (at) => {
    const folder = folderWith({ "l.jsonl": JSON.stringify({ session: 1, at, role: "user", text: "Hi" }) });
    expect(readSessions(join(folder, "l.jsonl"))[0].start).toBe(Date.parse("2031-04-05T09:30:00Z"));
  },
);
