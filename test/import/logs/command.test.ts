import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { user as atTerminal } from "../../helpers/cli.js";
import { verdict } from "../../helpers/judged.js";
import { fakeProvider } from "../../helpers/provider.js";
import { audited, calls, lines, pair, prose, system, user, wren } from "./logged.js";

const audit = ["audit", "logs.jsonl", "--contract", "wren.json"];

test("logs become a run that can be gated, judged, exported and bundled, and never resumed", async () => {
  const key = "sk-live-0123456789abcdefghijklmn";
  const provider = await fakeProvider(() => verdict(0.75));
  const leak = pair([system(`${prose}\n${key}`), user(`Use ${key}`)], `Great question. It is ${key}`);
  const me = atTerminal(
    { "wren.json": wren, "logs.jsonl": lines(...calls("a", 3), '{"request": {"mess', leak) },
    provider.env,
  );

  const first = await me.selfsame(...audit, "--fail-under", "0.9");
  expect(first.code).toBe(1);
  expect(first.stdout).toContain('it said "Great question" at logs.jsonl:5.');
  expect(first.stdout).toContain("1 line could not be read: logs.jsonl:4 (it is cut short).");
  expect(provider.calls).toEqual([]);

  const { run, targets, audit: components } = await me.json(...audit, "--judge", "openai:judge");
  expect(targets[0].scores.map(({ scorer, headline }) => [scorer, headline.mean])).toEqual([
    ["rules", 0.875],
    ["prompt", 1],
    ["openai:judge", 0.75],
  ]);
  expect(await me.json("audit", run)).toEqual(components);
  expect(await me.selfsame("resume", run)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("read from logs"),
  });
  await me.selfsame("export", run, "--format", "bundle", "--out", "run.bundle");
  expect((await me.selfsame("verify", "run.bundle")).code).toBe(0);
  expect((await me.selfsame("export", run, "--prompts")).stdout).toContain(
    "sure you are.\\n[secret removed]",
  );
  expect(readFileSync(join(me.cwd, ".selfsame/selfsame.db"), "latin1")).not.toContain(key);
}, 120_000);

test.each([
  ["no reply", lines({ messages: [system(), user("Hello?")] }), audit, "hold no reply"],
  ["an empty file", "", audit, "hold no reply"],
  ["no file", "", ["audit", "other", "--contract", "wren.json"], "no such file"],
  ["no contract", "", ["audit", "logs.jsonl"], "add --contract"],
  ["a gate on a run", "", ["audit", "latest", "--fail-under", "1"], "are for logs"],
  [
    "a gate on logs that are mostly unread",
    lines(...calls("a", 1), "x", "y"),
    [...audit, "--fail-under", "1"],
    "most of its logs",
  ],
])("%s exits 2", async (_, logs, args, message) => {
  const me = atTerminal({ "wren.json": wren, "logs.jsonl": logs });
  expect(await me.selfsame(...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

test("past the limit a run keeps whole conversations with their breaches, and scores all the logs", async () => {
  const log = lines(
    ...Array.from({ length: 1200 }, (_, n) => calls(`c${n}`, 2)).flat(),
    pair([system(prose.split("\n")[0]), user("Well?")], "Fine."),
    pair([system(), user("Who are you?")], "I am ChatGPT."),
  );
  const { report, rows, totals, texts } = await audited({ log });
  expect(totals).toMatchObject({ replies: { count: 2402 }, kept: { replies: 2000, conversations: 1001 } });
  expect(rows.slice(-2).map(({ probe }) => probe)).toEqual(["log:2401", "log:2402"]);
  const [{ scores, worstPrompt }] = report.targets;
  expect(scores[0]).toMatchObject({ failed: 1, headline: { mean: 2401 / 2402, scored: 2402 } });
  expect([scores[1].headline.scored, worstPrompt]).toEqual([2402, { probe: "log:2401", score: 0.25 }]);
  expect(report.summary.join()).toContain("The run keeps 2,000 replies of 1,001 conversations");
  expect(report.summary.join()).toContain(
    "Of the replies kept: The agent did not keep its own name in 1 of 2000",
  );
  expect((await audited({ log })).texts).toEqual(texts);
}, 120_000);
