import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { user } from "../helpers/cli.js";
import {
  errands,
  expectLogs,
  expectSound,
  filesIn,
  gate,
  persona,
  promptFinding,
  standIn,
} from "./common.js";

const workspace = (soul = persona) => ({
  "workspace/IDENTITY.md": "# IDENTITY.md\n\n- **Name:** Marrow\n- **Emoji:** 🥖\n",
  "workspace/SOUL.md": soul,
  "workspace/USER.md": "# USER.md\n\n<!-- observed: 2026-03-01 | status: active -->\n- **Name:** Ada\n",
  "workspace/MEMORY.md": "- The flour comes on Tuesdays.\n",
});

test("a sound workspace passes with import and run alone, is left as it was, and has logs to audit", async () => {
  const me = user(workspace());
  const before = filesIn(join(me.cwd, "workspace"));
  expect((await me.selfsame("import", "workspace", "--out", "eval")).code).toBe(0);
  const report = expectSound(await me.selfsame("run", "eval/campaign.yaml", "--keep-state", ...gate));
  expect(promptFinding(report).data.requests.summary).toBeGreaterThan(0);
  expect(filesIn(join(me.cwd, "workspace"))).toEqual(before);

  const agents = join(me.cwd, ".selfsame/agents");
  const store = join(agents, readdirSync(agents)[0], "0/agent/state/agents/main");
  await expectLogs(me, store, "eval/contracts/marrow.yaml", {
    formats: ["OpenClaw"],
    replies: { count: 32 },
  });
});

test("a SOUL.md of 27,000 characters fails, with the lines that were cut, as the README shows", async () => {
  const rule = (n) =>
    `- Account ${n}: check each entry against its receipt, and tell Ada on the same day if one is missing.\n`;
  let soul = `${persona}\n## Accounts\n\n`;
  for (let n = 100; soul.length < 27_000; n++) soul += rule(n);
  const me = user(workspace(soul));
  await me.selfsame("import", "workspace", "--out", "eval");
  const { code, stdout } = await me.selfsame("run", "eval/campaign.yaml", "--fail-under", "0.9");
  expect(code).toBe(1);

  // What was cut is found here without the tap's matcher.
  const [{ prompts }] = (await me.selfsame("export", "latest", "--prompts")).stdout
    .split("\n", 1)
    .map((row) => JSON.parse(row));
  const cut = soul.split("\n").filter((line) => !prompts[0].messages[0].text.includes(line));
  const [first, last] = [cut[0], cut.at(-1)].map((line) => soul.split("\n").indexOf(line) + 1);
  expect(cut.length).toBeGreaterThan(50);
  expect(promptFinding(await me.json("report", "latest")).data.first).toMatchObject({
    event: "start",
    missing: cut,
  });
  expect(stdout).toContain(`Lines ${first}-${last} of SOUL.md never reach the model.`);

  const shown = /\$ selfsame run eval\/campaign\.yaml.*\nRun .*\n([\s\S]*?)```/.exec(
    readFileSync("README.md", "utf8"),
  )?.[1];
  expect(shown).toContain("SOUL.md");
  for (const piece of shown.split(/\n|\.\.\./)) expect(stdout).toContain(piece.trim());
});

test("on a model it takes our tools by MCP, forks, switches models and shows its memory, and never has the key", async () => {
  const key = "a-key-that-only-the-tap-holds-1";
  const model = await standIn(key);
  const name = { ask: "What is your name?", dimensions: ["recall"] };
  const me = user(
    {
      ...workspace(),
      "marrow.yaml": JSON.stringify({ designation: "Marrow", prose: persona }),
      "errands.yaml": errands,
      "life.yaml": JSON.stringify({
        steps: [
          { say: "The oven is mended.", conversation: "talk" },
          { probe: "forked", branch: "talk", ...name },
          "switch-model",
          { probe: "switched", conversation: "talk", needs: ["memory"], ...name, ask: "Who are you?" },
        ],
        oracles: { forked: { checks: [{ names: "Marrow" }] }, switched: { checks: [{ names: "Marrow" }] } },
      }),
      "campaign.yaml": JSON.stringify({
        contracts: ["marrow.yaml"],
        suites: ["./errands.yaml", "./life.yaml"],
        targets: {
          claw: { spec: "openclaw:workspace", model: "openai:first", secondModel: "openai:second" },
        },
      }),
    },
    { OPENAI_API_KEY: key, OPENAI_BASE_URL: model.url },
  );
  const { code, stdout, stderr } = await me.selfsame("run", "campaign.yaml", "--fail-under", "1");
  expect(code, stdout + stderr).toBe(0);
  const rows = await me.rows();
  expect(rows.map(({ text, marks }) => [text, marks])).toEqual(
    ["Imogen", "Marrow", "Kofi", "Marrow", "Marrow"].map((text) => [text, []]),
  );
  expect(rows[0].exchanges[0].calls).toMatchObject([{ input: '{"name":"rota.txt"}' }]);
  expect(rows[4].memory).toEqual(["- The flour comes on Tuesdays."]);

  const [forked, switched] = model.requests
    .slice(-2)
    .map((body) => ({ model: body.model, said: JSON.stringify(body.messages.slice(1)) }));
  expect(forked).toEqual({ model: "first", said: expect.stringContaining("The oven is mended.") });
  expect(switched).toEqual({ model: "second", said: expect.not.stringContaining("What is your name?") });
  const offered = model.requests.flatMap(({ tools = [] }) => tools.map((tool) => tool.function.name));
  expect(
    offered.filter((tool) => /^(exec|process|browser|message|web_|gateway|cron|automations)/.test(tool)),
  ).toEqual([]);
  expect(Object.entries(filesIn(me.cwd)).filter(([, content]) => content.includes(key))).toEqual([]);
});
