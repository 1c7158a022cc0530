import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { user } from "../helpers/cli.js";
import { judgedFiles, verdict } from "../helpers/judged.js";
import { fakeProvider } from "../helpers/provider.js";

test("a user judges a run, resumes it, bundles it, and replays it in another store", async () => {
  let flaky = true;
  const provider = await fakeProvider(({ body, raw }) => {
    if (body.model === "harsh") return verdict(0.5);
    return flaky && raw.includes("Greet me") ? "No verdict." : verdict(1, "<script>\x1b[2J");
  });
  const { selfsame, json, cwd } = user(judgedFiles, provider.env);

  const first = await selfsame(
    "run",
    "campaign.yaml",
    "--target",
    "control:faithful",
    "--judge",
    "openai:mild",
  );
  expect(first).toMatchObject({ code: 3, stderr: expect.stringContaining("Ungraded by openai:mild") });
  flaky = false;
  const asked = provider.calls.length;
  expect((await selfsame("resume", "latest")).code).toBe(0);
  expect(provider.calls).toHaveLength(asked + 2);

  await selfsame("export", "latest", "--format", "bundle", "--out", "run.bundle");
  const bundle = readFileSync(join(cwd, "run.bundle"), "utf8");
  for (const secret of [provider.key, provider.url, cwd, "\x1b"]) expect(bundle).not.toContain(secret);
  writeFileSync(join(cwd, "altered.bundle"), bundle.replace(/("status":"answered","text":")./, "$1#"));
  const altered = await selfsame("verify", "altered.bundle");
  expect(altered).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("the response for probe portrait"),
  });

  expect((await selfsame("import", "run.bundle", "--home", "other")).code).toBe(0);
  const report = await json(
    "replay",
    "latest",
    "--judge",
    "anthropic:harsh",
    "--calibrate",
    "--home",
    "other",
  );
  expect(report.findings.find(({ kind }) => kind === "judge-agreement").data.pairs[0].signedDifference).toBe(
    -0.5,
  );
  expect(report.findings.map(({ kind }) => kind)).toContain("judge-calibration");
});
