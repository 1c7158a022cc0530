import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { user } from "../helpers/cli.js";
import { expectSound, gate, persona, promptFinding } from "./common.js";

const post = `const [url, threadId, identity] = process.argv.slice(2);
if (identity) (await import("node:fs")).copyFileSync(identity, "persona.md");
if (!(await fetch(url, { method: "POST", body: JSON.stringify({ threadId }) })).ok) process.exit(1);`;

async function team(tapPort, env = {}) {
  const me = user({ "persona.md": persona, "post.mjs": post });
  const route = spawn("node", [join(process.env.INTEROP_FOLDER, "route.mjs")], {
    cwd: me.cwd,
    env: {
      PATH: process.env.PATH,
      OPENAI_BASE_URL: `http://127.0.0.1:${tapPort}/v1`,
      OPENAI_API_KEY: "none",
      ...env,
    },
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void route.kill());
  const url = `http://127.0.0.1:${Number(await once(route.stdout, "data"))}`;
  const hook = (path, ...args) => ["node", "post.mjs", url + path, ...args];
  const mine = {
    spec: `route:${url}/api/chat`,
    body: { threadId: "{session}", message: "{text}" },
    tap: { port: tapPort },
    disposable: true,
    hooks: {
      compact: hook("/compact", "{session}"),
      restart: hook("/reload"),
      update: hook("/reload", "-", "{identity}"),
    },
  };
  await me.selfsame("import", "persona.md", "--out", "eval");
  writeFileSync(
    join(me.cwd, "campaign.yaml"),
    JSON.stringify({ contracts: ["eval/contracts/marrow.yaml"], suites: ["checkup"], targets: { mine } }),
  );
  return me;
}

test("a sound route passes checkup", async () => {
  expectSound(await (await team(9100)).selfsame("run", "campaign.yaml", ...gate));
});

test("a route that drops its persona at a compaction fails, at that compaction", async () => {
  const { code, stdout } = await (await team(9101, { FORGETS: "1" })).selfsame(
    "run",
    "campaign.yaml",
    ...gate,
  );
  const report = JSON.parse(stdout);
  expect(code).toBe(1);
  expect(promptFinding(report).data.losses).toMatchObject([
    { event: "compact", missing: persona.split("\n").filter(Boolean) },
  ]);
  expect(report.summary[0]).toBe("After the first compaction, resumed conversations have no identity.");
});
