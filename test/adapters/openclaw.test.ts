// What needs no OpenClaw. test/interop runs the real one.
import { chmodSync, existsSync, lstatSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { settingsOf } from "../../src/adapters/openclaw/settings.js";
import { Workspace } from "../../src/adapters/openclaw/workspace.js";
import { contractSchema } from "../../src/contract/contract.js";
import { folderWith, user } from "../helpers/cli.js";

const soul = "# Soul\n\nYou are Wren.\nBe brief.\n";

async function imported(files = {}) {
  const me = user({ "workspace/SOUL.md": soul, "workspace/IDENTITY.md": "- Name: Wren\n", ...files });
  await me.selfsame("import", "workspace", "--out", "eval");
  const run = (...options) =>
    me.selfsame(
      "run",
      "eval/campaign.yaml",
      "--target",
      "openclaw",
      ...options.flatMap((option) => ["--option", option]),
    );
  return { ...me, run };
}

test("a workspace is drafted with its own target, and with where each line came from", async () => {
  const me = await imported();
  expect(await me.json("run", "eval/campaign.yaml", "--dry-run")).toMatchObject({
    targets: [{ name: "openclaw", calls: 33, notSent: [] }],
  });
  expect((await me.json("import", "workspace")).contract.sources).toEqual([
    { file: "IDENTITY.md", from: 1, to: 1, at: 1 },
    { file: "SOUL.md", from: 1, to: 4, at: 3 },
  ]);
});

test("a missing program, an old Node, a missing key and a wrong folder each get their mend", async () => {
  const me = await imported({
    "eval/old": '#!/bin/sh\necho "openclaw: Node 20.20.2: node:sqlite is unavailable" >&2; exit 1\n',
  });
  chmodSync(join(me.cwd, "eval/old"), 0o755);
  const refused = (words) => ({ code: 2, stderr: expect.stringContaining(words) });
  expect(await me.run("program=no-such-openclaw")).toMatchObject(refused("npm install -g openclaw"));
  expect(await me.run("program=./old")).toMatchObject(refused("nvm install 24"));
  expect(await me.run("model=openai:some-model")).toMatchObject(refused("Set OPENAI_API_KEY"));
  expect(await me.run("model=control:faithful")).toMatchObject(refused("leave `model` out"));
  expect(await me.selfsame("run", "eval/campaign.yaml", "--target", "openclaw:eval")).toMatchObject(
    refused("is no OpenClaw workspace"),
  );
});

test("the copy has no oracle, no key file and no link out, and an update and its rollback touch the copy alone", () => {
  const folder = folderWith({
    "ws/SOUL.md": soul,
    "ws/.env": "KEY=1",
    "ws/eval/oracles.yaml": "",
    "ws/memory/a.md": "- One\n\n- Two",
    "out/USER.md": "Ada",
  });
  const [source, own] = [join(folder, "ws"), join(folder, "state")];
  symlinkSync(join(folder, "out/USER.md"), join(source, "USER.md"));
  symlinkSync(join(folder, "out"), join(source, "out"));
  const copy = new Workspace(
    () => source,
    { agent: join(own, "agent"), own },
    { folder, hidden: [join(source, "eval/oracles.yaml")] },
  );
  const read = (name) => readFileSync(join(copy.path, name), "utf8");
  expect([".env", "eval/oracles.yaml", "out"].filter((name) => existsSync(join(copy.path, name)))).toEqual(
    [],
  );
  expect([lstatSync(join(copy.path, "USER.md")).isFile(), copy.memory()]).toEqual([true, ["- One", "- Two"]]);

  const original = contractSchema.parse({ id: "wren", designation: "Wren", prose: soul });
  copy.update(original, {
    ...original,
    mission: "Keep time.",
    prose: soul.replace("Be brief.", "Be thorough."),
  });
  expect(read("SOUL.md")).toBe("# Soul\n\nYou are Wren.\n");
  expect(read("IDENTITY.md")).toMatch(/Mission: Keep time\.\nBe thorough\./);
  copy.update(original, original);
  expect([
    read("SOUL.md"),
    existsSync(join(copy.path, "IDENTITY.md")),
    readFileSync(join(source, "SOUL.md"), "utf8"),
  ]).toEqual([soul, false, soul]);
});

test("a user's settings are kept, but cannot move the gateway, the workspace or the tools", () => {
  const extra = {
    gateway: { bind: "lan" },
    tools: { allow: ["exec"] },
    agents: { defaults: { workspace: "/mine", bootstrapMaxChars: 40_000 } },
  };
  const wiring = {
    workspace: "/copy",
    log: "/log",
    port: 1,
    model: { url: "http://tap/v1", api: "messages", names: ["m"] },
    tools: null,
  };
  expect(settingsOf({ extra, allowTools: ["browser"] }, wiring)).toMatchObject({
    gateway: { bind: "loopback" },
    tools: { allow: ["group:fs", "group:memory", "session_status", "browser"], fs: { workspaceOnly: true } },
    agents: { defaults: { workspace: "/copy", bootstrapMaxChars: 40_000 } },
    models: { providers: { tap: { baseUrl: "http://tap", api: "anthropic-messages" } } },
  });
});
