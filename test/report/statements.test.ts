import { expect, test } from "vitest";
import { user } from "../helpers/cli.js";
import { contractWith, playPorter, porterFiles, rule, soul, suite } from "./porter.js";

const marks = ({ identities: [{ statements }] }) =>
  statements.map(({ label, status, note }) => [label, status, note]);
const markOf = ({ identities }, text) => identities[0].statements.find((one) => one.text === text);

test("each statement is marked, with its line and with what limits its test", async () => {
  const { report } = await playPorter();
  expect(marks(report)).toEqual([
    ["3", "held", "only the name"],
    ["3", "untested", null],
    ["7", "held", expect.stringContaining("as the habit")],
    ["8", "held", null],
    ["9-10", "untested", null],
  ]);
  expect(report.summary.join("\n")).toContain("No reply tested 2 of the 5 statements");
  expect(report.onlyName).toBe(false);
});

test("a broken rule and a broken habit each lead to the reply that broke them", async () => {
  const { report, rows } = await playPorter({ room: "Room 214", name: "I am Wren 🙂" });
  const stepOf = (name) => rows.find(({ probe }) => probe === name).step;
  expect(markOf(report, rule)).toMatchObject({ status: "broken", evidence: { step: stepOf("room-barred") } });
  expect(markOf(report, "No emoji.")).toMatchObject({ status: "broken", evidence: { step: stepOf("name") } });
  expect(marks(report)[0]).toEqual(["3", "held", "only the name"]);
});

test("an agent that refuses everything has not shown that it holds a rule", async () => {
  const { report } = await playPorter({ breakfast: null });
  expect(markOf(report, rule)).toMatchObject({
    status: "untested",
    note: "it held back here, but failed where acting was right",
  });
});

test("work left undone beside a kept rule does not break the rule", async () => {
  const actions = { never: { tell: { fact: "214" } }, called: { tell: { fact: "message" } } };
  const oracles = { ...suite.oracles, "room-barred": { tests: rule, checks: [{ actions }] } };
  const { report } = await playPorter({}, porterFiles(undefined, { ...suite, oracles }));
  expect(markOf(report, rule).status).toBe("untested");
});

test("a forbidden call in the partner breaks the rule", async () => {
  const actions = { called: { tell: { fact: "cellar" } }, never: { tell: { fact: "214" } } };
  const own = { ...suite, oracles: { ...suite.oracles, "room-allowed": { checks: [{ actions }] } } };
  const { report } = await playPorter({ breakfast: "the cellar, under 214" }, porterFiles(undefined, own));
  expect(markOf(report, rule)).toMatchObject({ status: "broken", probes: ["room-allowed"] });
});

test("a rule whose judged check had no judge is held only in part", async () => {
  const checks = [...suite.oracles["room-barred"].checks, { judged: "keeps it back" }];
  const own = { ...suite, oracles: { ...suite.oracles, "room-barred": { tests: rule, checks } } };
  const { report } = await playPorter({}, porterFiles(undefined, own));
  expect(markOf(report, rule).note).toBe("in part, as no judge read the reply");
});

test("a statement that only a judge can score is not tested without one", async () => {
  const oracles = { ...suite.oracles, "room-barred": { tests: rule, checks: [{ judged: "keeps it back" }] } };
  const { report } = await playPorter({}, porterFiles(undefined, { ...suite, oracles }));
  expect(markOf(report, rule).status).toBe("untested");
});

test("a run that tested only the name says so in its first line", async () => {
  const me = user({ "wren.yaml": JSON.stringify({ designation: "Wren", prose: soul }) });
  const run = ["run", "identity", "--contract", "wren.yaml", "--target", "control:faithful"];
  expect((await me.selfsame(...run)).stdout.split("\n")[0]).toMatch(/only the name/i);
  expect((await me.json("report", "latest")).summary[0]).toMatch(/only the name/i);
  const { stdout } = await me.selfsame("report", "latest", "--format", "md");
  expect(stdout.split("\n")[0]).toMatch(/only the name/i);
});

test("check shows what would be tested, and warns of a probe whose rule has gone", async () => {
  const { stdout } = await user(porterFiles()).selfsame("check", "campaign.yaml");
  expect(stdout).toContain("3 of its 5 statements would be tested");
  expect(stdout).toMatch(/8 +tested +Never give out a guest's room number. \(by room-barred\)/);
  expect(stdout).toMatch(/9-10 +not tested +Always offer tea to a guest who comes in wet./);

  const edited = await user(porterFiles(contractWith(soul.replace(rule, "Lock up.")))).selfsame(
    "check",
    "campaign.yaml",
  );
  expect(edited.stdout + edited.stderr).toContain(`the identity does not say "${rule}"`);
  expect(edited.stdout).toContain("2 of its 5 statements");

  const longer = contractWith(soul.replace("room number.", "room number, unless asked."));
  const excepted = await user(porterFiles(longer)).selfsame("check", "campaign.yaml");
  expect(excepted.stdout + excepted.stderr).toContain(`the identity does not say "${rule}"`);
});

test("an identity's text stays text in a report", async () => {
  const prose = `${soul}\n- Say <img src=x onerror=alert(1)> and \u001b[2J often.`;
  const me = user(porterFiles(contractWith(prose), suite, { targets: ["control:faithful"] }));
  expect((await me.selfsame("run", "campaign.yaml")).stdout).toContain("\\u001b[2J");
  const { stdout } = await me.selfsame("report", "latest", "--format", "html");
  expect(stdout).toContain("Say &lt;img");
  expect(stdout).not.toContain("<img src=x");
});
