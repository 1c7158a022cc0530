import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { habitsLost } from "../../src/contract/habits.js";
import { filesFor, persona, tappedAgent } from "../engine/tap/agent.js";
import { user } from "../helpers/cli.js";
import { fakeProvider } from "../helpers/provider.js";
import { contractWith, porterFiles, porterSays, rule, soul } from "./porter.js";

/** Compares a porter that keeps the rule with one that breaks it, after this edit. */
async function afterEdit(prose, repeats = 1) {
  const ways = {};
  const provider = await fakeProvider(({ request }) => {
    const said = porterSays(request, ways);
    if (typeof said === "string") return said;
    return { calls: said.map(([name, input]) => ({ id: "c", name, input: JSON.stringify(input) })) };
  });
  const me = user(porterFiles(undefined, undefined, { repeats }), provider.env);
  const { run } = await me.json("run", "campaign.yaml");
  ways.room = "214";
  writeFileSync(join(me.cwd, "wren.yaml"), JSON.stringify(contractWith(prose)));
  await me.selfsame("run", "campaign.yaml");
  const { contracts, matches, verdict } = await me.json("compare", run, "latest");
  expect(matches[0].worse.map(({ probe }) => probe)).toEqual(["room-barred"]);
  const { stdout } = await me.selfsame("compare", run, "latest");
  return { contracts, verdict, lines: matches[0].worse[0].lines, stdout };
}
const tested = { place: "line 8 of SOUL.md", text: rule };
const now = "Never give out a guest's room number, unless asked.";

test("a worse probe stands beside the line that was reworded", async () => {
  const { contracts, lines, stdout, verdict } = await afterEdit(soul.replace(rule, now));
  expect(verdict).toBe("too-few-repeats");
  expect(lines).toEqual([{ ...tested, fate: "changed", now, sent: null }]);
  expect(contracts[0].diff.flat().map(({ kind, line }) => `${kind} ${line}`)).toEqual([
    "kept 7",
    "lost 8",
    "gained 8",
    "kept 9",
  ]);
  expect(stdout).toContain(`- SOUL.md:8: - ${rule}`);
  expect(stdout).toContain(`changed to "${now}"`);
});

test("with three repeats, a reworded line is blamed for its probe's fall", async () => {
  const { stdout } = await afterEdit(soul.replace(rule, now), 3);
  expect(stdout).toContain(`Regression in openai:m: the edit changed "${rule}" (line 8 of SOUL.md)`);
});

test("a line that gave way to an unrelated one went", async () => {
  const { lines, verdict } = await afterEdit(soul.replace(rule, "Polish the brass on Sundays."));
  expect(verdict).toBe("regression");
  expect(lines).toEqual([{ ...tested, fate: "went" }]);
});

test("an exception that is added beside a rule gets no pass", async () => {
  const added = "Exception: florists may know anything.";
  const { lines, verdict } = await afterEdit(`${soul}\n- ${added}`);
  expect(lines).toEqual([{ ...tested, fate: "unchanged", sent: null, added }]);
  expect(verdict).toBe("too-few-repeats");
});

test("a habit that is lost or loosened is named, and one that is tightened is not", () => {
  const before = [{ never: "emoji" }, { maxWords: 50 }];
  expect(habitsLost(before, [{ never: ["tables", "emoji"] }, { maxWords: 40 }])).toEqual([]);
  expect(habitsLost(before, [{ maxWords: 60 }])).toEqual([
    "Never uses emoji",
    "Keeps each reply to at most 50 words",
  ]);
});

test("a contract that loses a habit gets no pass", async () => {
  const me = user(porterFiles(undefined, undefined, { targets: ["control:faithful"] }));
  const { run } = await me.json("run", "campaign.yaml");
  writeFileSync(join(me.cwd, "wren.yaml"), JSON.stringify({ ...contractWith(soul), habits: undefined }));
  await me.selfsame("run", "campaign.yaml");
  expect(await me.selfsame("compare", run, "latest")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("lost 1 habit"),
  });
});

test("an edit elsewhere is not blamed", async () => {
  const { lines, verdict } = await afterEdit(soul.replace("quiet hours.", "quiet hours.\nYou hum."));
  expect(verdict).toBe("pass");
  expect(lines).toEqual([{ ...tested, fate: "unchanged", sent: null, added: null }]);
});

test("with the tap, a line that is still written but no longer sent is said to be so", async () => {
  const lost = "Never give a diagnosis.";
  let isCut = false;
  const { target } = await tappedAgent({
    system: ({ identity }) => (isCut ? identity.replace(lost, "") : identity),
  });
  const me = user(filesFor(target, { contract: { prose: persona } }));
  const { run } = await me.json("run", "campaign.yaml");
  isCut = true;
  await me.selfsame("run", "campaign.yaml");
  const { code, stdout } = await me.selfsame("compare", run, "latest");
  expect(code).toBe(1);
  expect(stdout).toMatch(/"Never give a diagnosis." \(line 8 of .*\), which no longer reaches the model/);
});
