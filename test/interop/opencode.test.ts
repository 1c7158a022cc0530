import { expect, test } from "vitest";
import { folderWith, user } from "../helpers/cli.js";
import { errands, expectSound, gate, persona, promptFinding, standIn } from "./common.js";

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
  return user(files, { ...env, HOME: folderWith() });
}

test("a sound agent passes checkup over ACP, and its titles are told from its turns", async () => {
  const me = project("checkup", {
    tap: true,
    disposable: true,
    hooks: { update: ["cp", "{identity}", "AGENTS.md"] },
  });
  const report = expectSound(await me.selfsame("run", "campaign.yaml", ...gate));
  expect(promptFinding(report).data.requests).toEqual({ turn: 26, title: expect.any(Number), summary: 1 });
});

test("it takes our tools by MCP", async () => {
  const me = project("./errands.yaml", { tap: { upstream: (await standIn(key)).url } });
  const { code, stdout, stderr } = await me.selfsame("run", "campaign.yaml", "--fail-under", "1");
  expect(code, stdout + stderr).toBe(0);
  expect((await me.rows()).map(({ text, marks }) => [text, marks])).toEqual(
    ["Imogen", "Marrow", "Kofi"].map((text) => [text, []]),
  );
});
