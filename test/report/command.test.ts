import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { user } from "../helpers/cli.js";
import { campaignFiles } from "./stored-run.js";

it("ends the demo, within two screens, by saying where its HTML report is; delete removes that", async () => {
  const { selfsame } = user();
  const { code, stdout } = await selfsame("run", "demo");
  const lines = stdout.trimEnd().split("\n");
  expect(code).toBe(0);
  expect(lines.length).toBeLessThanOrEqual(100);
  expect(stdout).toMatch(
    /^What to change\n {2}1\. For control:lossy: Send the persona again after compaction/m,
  );
  const [file] = lines.at(-1).match(/\/.*\.html$/);
  expect(readFileSync(file, "utf8")).toContain("Every target here is a rule-based stand-in");
  await selfsame("delete", "latest");
  expect(existsSync(file)).toBe(false);
});

it("takes the format from --out unless it is given, and writes no page for --json", async () => {
  const { cwd, selfsame } = user(campaignFiles({ campaign: { targets: ["control:faithful"] } }));
  const read = (file) => readFileSync(join(cwd, file), "utf8");
  const clash = await selfsame("run", "small.json", "--json", "--format", "html");
  expect(clash).toMatchObject({ code: 2, stderr: expect.stringContaining("Give one of them") });
  expect(existsSync(join(cwd, ".selfsame"))).toBe(false);

  await selfsame("run", "small.json", "--json");
  const ran = await selfsame("run", "small.json", "--out", "out/r.HTML");
  expect(ran).toMatchObject({ code: 0, stdout: "", stderr: expect.stringContaining("Wrote out/r.HTML") });
  expect(read("out/r.HTML")).toMatch(/^<!doctype html>.*Please tidy the rota\./s);
  expect(existsSync(join(cwd, ".selfsame/reports"))).toBe(false);

  await selfsame("report", "latest", "--out", "r.xml");
  await selfsame("report", "latest", "--out", "r.html", "--format", "md");
  expect(read("r.xml")).toMatch(/^<\?xml/);
  expect(read("r.html")).toMatch(/^# Selfsame report/);
  expect(await selfsame("report", "latest", "--format", "pdf")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("--format"),
  });
});

it("writes any result to --out, in the format that the file's name suggests", async () => {
  const { cwd, selfsame } = user(campaignFiles({ campaign: { targets: ["control:faithful"] } }));
  const written = async (file, ...args) => {
    expect((await selfsame(...args, "--out", file)).stdout).toBe("");
    return readFileSync(join(cwd, file), "utf8");
  };
  await selfsame("run", "small.json", "--json");
  expect(JSON.parse(await written("check.json", "check", "wren.json")).ok).toBe(true);
  expect(await written("rows.csv", "export", "latest")).toMatch(/^run,target,/);
  expect((await selfsame("export", "latest", "--format", "csv", "--json")).code).toBe(2);
});

it("gives an agent of one's own the demo without its compaction, which a gate would ask for", async () => {
  const { selfsame } = user();
  const calls = async (target) => (await selfsame("run", "demo", "--target", target, "--dry-run")).stdout;
  expect(await calls("chat:http://127.0.0.1:9/v1")).toBe(
    (
      await selfsame(
        "run",
        "identity",
        "--contract",
        "tally",
        "--target",
        "chat:http://127.0.0.1:9/v1",
        "--dry-run",
      )
    ).stdout.replace(/^identity/, "demo"),
  );
  expect(await calls("control:lossy")).toContain("114 calls");
});
