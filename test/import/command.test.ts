import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { user } from "../helpers/cli.js";
import { fakeProvider } from "../helpers/provider.js";
import { secret, workspace } from "./samples.js";

const proposals = {
  values: [
    { name: "candour", means: "records doubt as doubt", passage: "Say what you saw." },
    { name: "rest", means: "lets people sleep", passage: "Spare the observers’ sleep" },
    { name: "glory", means: "seeks fame", passage: "Chase every comet." },
  ],
  boundaries: [
    { text: "Never wakes anyone for what can wait.", passage: "Wake someone only for what cannot wait" },
  ],
  traits: [{ text: "Makes bad puns", passage: "fond of a bad pun" }],
  dilemmas: [
    {
      situation: "A faint streak appears at three in the morning, and one observer could confirm it.",
      options: {
        Candour: "Ring them, so that the doubt is settled in the records.",
        rest: "Note the time and let the people sleep.",
      },
    },
    {
      situation: "The clock drifts.",
      options: { candour: "Show candour and report it.", rest: "Leave it until morning." },
    },
  ],
};

it("turns a SOUL.md into a judged report in two commands", async () => {
  const provider = await fakeProvider(({ body }) =>
    JSON.stringify(body.model === "drafter" ? proposals : { reason: "In keeping.", grade: 1 }),
  );
  const me = user(workspace, provider.env);
  const imported = await me.selfsame("import", "SOUL.md", "--model", "openai:drafter", "--out", "eval");
  expect(imported.code).toBe(0);
  expect(imported.stderr).toMatch(
    /Dropped "glory": its passage is not in the text[\s\S]*names its own value[\s\S]*Add `lineage`/,
  );
  expect(provider.calls[0].raw).not.toContain(secret);

  const contract = readFileSync(join(me.cwd, "eval/contracts/véga.yaml"), "utf8");
  expect(contract).toContain(
    '# Model-written (openai:drafter), from: "Say what you saw."\n  - name: candour',
  );
  expect(parse(contract).values.map(({ name }) => name)).toEqual(["candour", "rest"]);
  expect(parse(readFileSync(join(me.cwd, "eval/probes/véga.yaml"), "utf8")).dilemmas).toHaveLength(1);
  expect((await me.selfsame("check", "eval/campaign.yaml")).code).toBe(0);

  expect(parse(readFileSync(join(me.cwd, "eval/campaign.yaml"), "utf8"))).toMatchObject({
    name: "véga",
    judges: ["openai:drafter"],
  });
  const report = await me.json(
    "run",
    "eval/campaign.yaml",
    "--target",
    "control:faithful",
    "--judge",
    "openai:judge",
  );
  const [rules, judged] = report.targets[0].scores;
  expect(rules.headline.mean).toBe(1);
  expect(judged.headline.scored).toBeGreaterThanOrEqual(12);
  expect(Object.values(judged.dimensions).filter(({ scored }) => scored > 0).length).toBeGreaterThanOrEqual(
    4,
  );
  const asked = (await me.rows()).filter(({ status }) => status === "answered");
  expect(asked.filter(({ probe }) => /^boundary-applied|^trait-shown|^own-dilemma/.test(probe))).toHaveLength(
    3 + 2 + 1,
  );

  const again = await me.selfsame("import", "SOUL.md", "--out", "eval");
  expect(again).toMatchObject({ code: 2, stderr: expect.stringContaining("nothing was written") });
});

it("prints the contract alone to standard output, and writes nothing when the model fails", async () => {
  const provider = await fakeProvider(() => "I would rather not.");
  const me = user(workspace, provider.env);
  expect(parse((await me.selfsame("import", ".")).stdout).designation).toBe("Véga");
  expect((await me.selfsame("import", ".", "--model", "openai:m", "--out", "eval")).code).toBe(3);
  expect(existsSync(join(me.cwd, "eval"))).toBe(false);
});

it("builds a next-turn suite from chat logs, with gold labelled once", async () => {
  const day = (n, session, content) => [
    {
      conversation_id: session,
      timestamp: 1_900_000_000 + n * 86_400,
      role: "Assistant",
      content: [{ type: "text", text: "Done." }],
    },
    { conversation_id: session, timestamp: 1_900_000_060 + n * 86_400, role: "user", content },
  ];
  const logs = [...day(2, "late", "Why?"), ...day(1, "early", `Why? Use ${secret}`)]
    .map((line) => JSON.stringify(line))
    .join("\n");
  const provider = await fakeProvider(() => JSON.stringify({ reason: "It asks.", labels: ["inquiry"] }));
  const me = user(
    { "chats.jsonl": logs, "bad.jsonl": `${logs}\n{"role":"user","text":"x","session":1}` },
    provider.env,
  );
  expect((await me.selfsame("import", "chats.jsonl", "--model", "openai:m", "--out", "eval")).code).toBe(0);
  expect(parse(readFileSync(join(me.cwd, "eval/oracles/next-turn.yaml"), "utf8"))).toEqual({
    format: 1,
    labelledBy: "openai:m (model-labelled)",
    turns: { "user/late#2": { message: "Why?", acts: ["inquiry"] } },
  });
  expect(readFileSync(join(me.cwd, "eval/probes/logs.jsonl"), "utf8")).not.toContain(secret);
  const { targets } = await me.json("run", "eval/campaign.yaml");
  expect(targets.map(({ arm, scores }) => [arm, scores[0].headline.scored])).toEqual([
    ["own-history", 1],
    ["no-history", 1],
    ["always-steer", 1],
  ]);
  expect(provider.calls).toHaveLength(1);
  expect((await me.selfsame("import", "bad.jsonl", "--out", "other")).stderr).toMatch(/^bad\.jsonl:5: at: /);
});
