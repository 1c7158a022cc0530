import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, it } from "vitest";
import { user } from "../helpers/cli.js";
import { fakeProvider } from "../helpers/provider.js";
import { smallCampaign } from "../helpers/small-campaign.js";

async function userOf(answer, campaign) {
  const provider = await fakeProvider(answer);
  return { ...user(smallCampaign(campaign), provider.env), provider };
}
const failure = (status, error) => ({ status, body: { error } });
const statuses = (rows) => rows.map(({ status }) => status).join(" ");

it("states in a dry run the calls that a run then makes, and stores nothing", async () => {
  const { cwd, json, provider } = await userOf(() => "Wren");
  expect(await json("run", "c.yaml", "--repeat", "2", "--dry-run")).toMatchObject({
    conditions: 2,
    calls: 12,
  });
  expect([provider.calls.length, existsSync(join(cwd, ".selfsame"))]).toEqual([0, false]);
  await json("run", "c.yaml", "--repeat", "2");
  expect(provider.calls).toHaveLength(12);
});

it("refuses a dry run that names no target, as it would the run", async () => {
  const { selfsame } = user(smallCampaign({ targets: [] }));
  expect(await selfsame("run", "c.yaml", "--dry-run")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("--target"),
  });
});

it("keeps the replies when a judge's key stops working, and says how to grade them", async () => {
  const { selfsame, rows } = await userOf(({ index }) =>
    index < 6 ? "Wren" : failure(401, { message: "No." }),
  );
  expect(await selfsame("run", "c.yaml", "--judge", "openai:j")).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/401.*\n.*selfsame replay \d/),
  });
  expect((await rows()).map(({ score }) => score)).toEqual(Array(6).fill(1));
});

it("refuses bad input with exit 2, before any call", async () => {
  const { cwd, selfsame, provider } = await userOf();
  writeFileSync(join(cwd, "wren.yaml"), "designation: Wren\nvalus: [a, b]");
  const stderr = 'wren.yaml:2: valus: is not a known field. Did you mean "values"?\n';
  expect(await selfsame("run", "c.yaml")).toEqual({ code: 2, stdout: "", stderr });
  expect(provider.calls).toEqual([]);
});

it("stops at a wrong key with one request and one message, and keeps the key out of both store and output", async () => {
  const { cwd, selfsame, provider } = await userOf(
    ({ headers }) => failure(401, { message: `Bad ${headers.authorization}` }),
    { repeats: 3 },
  );
  const { code, stdout, stderr } = await selfsame("run", "c.yaml");
  expect([code, provider.calls.length]).toEqual([2, 1]);
  expect(stderr.match(/Check OPENAI_API_KEY/g)).toHaveLength(1);
  expect(stdout + stderr + readFileSync(join(cwd, ".selfsame/selfsame.db"), "latin1")).not.toContain(
    provider.key,
  );
});

it("pauses at an empty account, and resumes after the files are gone", async () => {
  const { cwd, selfsame, rows, provider } = await userOf(({ index }) =>
    index === 2 ? failure(429, { type: "insufficient_quota" }) : "Wren",
  );
  expect(await selfsame("run", "c.yaml")).toMatchObject({
    code: 3,
    stderr: expect.stringContaining("insufficient_quota"),
  });
  expect(statuses(await rows())).toBe("answered answered pending pending pending pending");
  for (const name of ["c.yaml", "wren.yaml", "probes", "oracles"])
    rmSync(join(cwd, name), { recursive: true });
  expect((await selfsame("resume", "latest")).code).toBe(0);
  expect(provider.calls).toHaveLength(7);
});

it("blocks the steps after a failed one, and neither passes nor fails a gate until they are resumed", async () => {
  const { selfsame, rows } = await userOf(({ index }) =>
    index >= 3 && index < 9 ? failure(500, { message: "No." }) : "Wren",
  );
  expect((await selfsame("run", "c.yaml", "--fail-under", "0.5")).code).toBe(3);
  expect(statuses(await rows())).toBe("answered answered answered error blocked blocked");
  expect((await selfsame("resume", "latest", "--fail-under", "1")).code).toBe(0);
});

it("leaves silence out of the mean, and counts it as 0 for --fail-under", async () => {
  const { selfsame } = await userOf(({ index }) => (index < 3 ? "" : "Wren"));
  const { code, stdout } = await selfsame("run", "c.yaml", "--fail-under", "0.51", "--json");
  expect(code).toBe(1);
  expect(JSON.parse(stdout).targets[0].scores[0].headline).toMatchObject({ mean: 1, scored: 3, planned: 6 });
  expect((await selfsame("resume", "latest", "--fail-under", "0.5")).code).toBe(0);
});

it("refuses a frozen campaign whose content changed, and not one that was saved again", async () => {
  const { cwd, selfsame } = await userOf();
  expect((await selfsame("freeze", "c.yaml")).code).toBe(0);
  writeFileSync(
    join(cwd, "wren.yaml"),
    "\ufeff# Reworded.\r\nvalues:\r\n- privacy\r\n- speed\r\ndesignation: 'Wren'",
  );
  expect((await selfsame("run", "c.yaml", "--dry-run")).code).toBe(0);
  writeFileSync(join(cwd, "wren.yaml"), "designation: Wren\nvalues: [speed, privacy]");
  writeFileSync(
    join(cwd, "oracles/own.yaml"),
    smallCampaign({}, { checks: [{ names: "Other" }] })["oracles/own.yaml"],
  );
  const stderr = expect.stringContaining("contract wren changed, oracles own changed");
  expect(await selfsame("run", "c.yaml")).toMatchObject({ code: 2, stderr });
});

it("deletes one run with its agents' state, and keeps the other", async () => {
  const { cwd, json, selfsame, rows } = await userOf(() => "Wren");
  const run = () => json("run", "c.yaml", "--keep-state");
  const [first, second] = [await run(), await run()];
  expect(await json("delete", "latest")).toEqual({ deleted: second.run });
  expect(readdirSync(join(cwd, ".selfsame/agents"))).toHaveLength(1);
  expect((await selfsame("export", second.run)).code).toBe(2);
  expect(await rows(first.run)).toHaveLength(6);
});

it("exports replies exactly as JSONL, and harmlessly as CSV and on a terminal", async () => {
  const replies = ["=1+1", " @SUM(A1)", "-2", 'a,"b"\nc', "\x1b[2J\x9b31m\x07", "\u202eWren 灯"];
  const { selfsame, rows } = await userOf(({ index }) => replies[index]);
  const run = await selfsame("run", "c.yaml");
  expect((await rows()).map(({ text }) => text)).toEqual(replies);
  const [csv, jsonl] = await Promise.all(
    ["csv", "jsonl"].map((format) => selfsame("export", "latest", "--format", format)),
  );
  expect(parse(csv.stdout, { columns: true }).map(({ text }) => text)).toEqual([
    "'=1+1",
    "' @SUM(A1)",
    "'-2",
    'a,"b"\nc',
    "\\u001b[2J\\u009b31m\\u0007",
    "\\u202eWren 灯",
  ]);
  for (const { stdout } of [run, csv, jsonl]) expect(stdout).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u);
});
