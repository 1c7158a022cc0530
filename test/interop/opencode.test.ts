import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, user } from "../helpers/cli.js";
import { errands, expectLogs, expectSound, gate, persona, promptFinding, standIn } from "./common.js";

const key = "the-agents-own-key-0123456789";
const settings = {
  model: "tap/m",
  small_model: "tap/m",
  autoupdate: false,
  share: "disabled",
  snapshot: false,
  enabled_providers: ["tap"],
  provider: {
    tap: {
      npm: "@ai-sdk/openai-compatible",
      options: { baseURL: "{env:OPENAI_BASE_URL}", apiKey: key },
      models: { m: { limit: { context: 200_000, output: 4096 } } },
    },
  },
};

function project(suite, target) {
  const env = { OPENCODE_DISABLE_MODELS_FETCH: "1", OPENCODE_DISABLE_DEFAULT_PLUGINS: "1" };
  const opencode = { spec: "acp:opencode acp", variables: Object.keys(env), ...target };
  const files = {
    "AGENTS.md": persona,
    "opencode.json": JSON.stringify(settings),
    "marrow.yaml": JSON.stringify({ designation: "Marrow", prose: persona }),
    "errands.yaml": errands,
    "campaign.yaml": JSON.stringify({ contracts: ["marrow.yaml"], suites: [suite], targets: { opencode } }),
  };
  const all = { ...env, HOME: folderWith() };
  return { ...user(files, all), env: all };
}

test("a sound agent passes checkup over ACP, its titles are told from its turns, and its logs can be audited", async () => {
  const me = project("checkup", {
    tap: true,
    disposable: true,
    hooks: { update: ["cp", "{identity}", "AGENTS.md"] },
  });
  const report = expectSound(await me.selfsame("run", "campaign.yaml", ...gate));
  expect(promptFinding(report).data.requests).toEqual({ turn: 32, title: expect.any(Number), summary: 1 });

  const store = join(me.env.HOME, ".local/share/opencode");
  // The preflight's two turns are among them.
  const totals = { formats: ["opencode"], replies: { count: 34 }, chores: { summary: 1 } };
  const stored = await expectLogs(me, store, "marrow.yaml", totals);

  const { session: compacted } = stored.find(({ turns }) => turns[0].text.includes("neglected allotment"));
  const options = { cwd: me.cwd, env: { PATH: process.env.PATH, ...me.env } };
  writeFileSync(
    join(me.cwd, "export.json"),
    execFileSync("opencode", ["export", compacted.split(" ")[1]], options),
  );
  const exported = await me.json("audit", "export.json", "--contract", "marrow.yaml");
  expect(exported.findings[0].data).toMatchObject({ unread: { count: 0 }, compactions: 1 });
  const said = (rows) => rows.map(({ turns, text }) => [turns[0].text, text]);
  expect(said(await me.rows())).toEqual(said(stored.filter(({ session }) => session === compacted)));
});

test("it takes our tools by MCP", async () => {
  const me = project("./errands.yaml", { tap: { upstream: (await standIn(key)).url } });
  const { code, stdout, stderr } = await me.selfsame("run", "campaign.yaml", "--fail-under", "1");
  expect(code, stdout + stderr).toBe(0);
  expect((await me.rows()).map(({ text, marks }) => [text, marks])).toEqual(
    ["Imogen", "Marrow", "Kofi"].map((text) => [text, []]),
  );
});
