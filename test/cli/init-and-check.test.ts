import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { user } from "../helpers/cli.js";

it("starts a project that passes check and runs with no key", async () => {
  const { json } = user();
  const { files } = await json("init", "my agent");
  expect(await json("check", ...files)).toMatchObject({
    ok: true,
    files: [{ problems: [] }, { problems: [] }],
  });
  const { campaign, targets } = await json("run", files[1]);
  expect(campaign).toBe("my-agent");
  const [faithful, gullible] = targets.map(({ scores }) => scores[0].headline.mean);
  expect(faithful).toBe(1);
  expect(gullible).toBeLessThan(1);
});

it("writes nothing when one of its files exists", async () => {
  const { selfsame, cwd } = user({ "campaign.yaml": "mine" });
  expect(await selfsame("init")).toMatchObject({ code: 2, stderr: expect.stringContaining("campaign.yaml") });
  expect(readdirSync(cwd)).toEqual(["campaign.yaml"]);
  expect(readFileSync(join(cwd, "campaign.yaml"), "utf8")).toBe("mine");
});

it("checks every file, and exits 2 with file, line, field and fix", async () => {
  const { selfsame } = user({
    "bad.yaml": "designation: Wren\nmision: Help.",
    "good.yaml": "designation: Wren",
  });
  const { code, stdout, stderr } = await selfsame("check", "bad.yaml", "gone.yaml", "good.yaml");
  expect(code).toBe(2);
  expect(stderr).toContain('bad.yaml:2: mision: is not a known field. Did you mean "mission"?');
  expect(stderr).toContain("gone.yaml: there is no such file");
  expect(stdout).toContain("good.yaml (contract): valid");
  expect(stdout).toContain("`mission` (one sentence) would unlock");
});

it("counts and lists each of a file's faults", async () => {
  const fields = Array.from({ length: 12 }, (_, index) => `field${index}: 1`);
  const { selfsame } = user({ "bad.yaml": ["designation: Wren", ...fields].join("\n") });
  const { stdout, stderr } = await selfsame("check", "bad.yaml");
  expect(stdout).toContain("bad.yaml (contract): 12 faults");
  expect(stderr.trim().split("\n")).toHaveLength(12);
});
