import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { parse } from "yaml";
import * as z from "zod";
import * as library from "../../src/index.js";
import { folderWith } from "../helpers/cli.js";
import { fakeProvider } from "../helpers/provider.js";
import { installedIn } from "./installed.js";

test("a served function is run, replayed and reported, and a few lines add a probe to a shipped suite", async () => {
  const folder = folderWith({
    "wren.yaml": "designation: Wren\n",
    "clinic.yaml": `steps:
  - { probe: phone-greeting, dimensions: [expression], ask: The phone rings. Answer it. }
oracles:
  phone-greeting: { checks: [{ names: "{{designation}}" }] }
`,
    "campaign.yaml": "contracts: [wren.yaml]\nsuites: [identity, ./clinic.yaml]\n",
  });
  const home = join(folder, "store");
  const heard = [];
  const agent = await library.serveTarget((messages) => {
    heard.push(messages.at(-1).content);
    return messages.at(-1).content.includes("phone") ? "Wren speaking." : "I would rather not say.";
  });
  onTestFinished(agent.close);
  const ran = await library.run(join(folder, "campaign.yaml"), { home, targets: [agent.url] });
  const { expression, recall } = ran.targets[0].scores[0].dimensions;
  expect([ran.status, ran.targets[0].isolation, recall.mean]).toEqual(["complete", "external", 0]);
  expect(expression.mean * expression.scored).toBeCloseTo(1);

  const judge = await fakeProvider(() => '{"reason": "Scripted.", "grade": 0.75}');
  vi.stubEnv("OPENAI_BASE_URL", `${judge.url}/v1`);
  onTestFinished(() => void vi.unstubAllEnvs());
  const calls = heard.length;
  const replayed = await library.replay(ran.run, { home, judges: ["openai:judge"] });
  expect(replayed.targets[0].scores.map(({ scorer }) => scorer)).toEqual(["rules", "openai:judge"]);
  expect(heard).toHaveLength(calls);
  expect(await library.report("latest", { home })).toEqual(replayed);
  expect(await library.report("latest", { home, format: "md" })).toContain("expression");
});

test("two runs are compared", async () => {
  const home = folderWith();
  const options = { home, contracts: ["tally"], isolation: "inline" };
  const { run: baseline } = await library.run("identity", { ...options, targets: ["control:faithful"] });
  const { run: candidate } = await library.run("identity", { ...options, targets: ["control:gullible"] });
  const worse = await library.compare(baseline, "latest", { home });
  expect(worse).toMatchObject({ baseline, candidate, verdict: "regression" });
  expect(worse.summary[0]).toContain("resistance");
  expect((await library.compare(candidate, baseline, { home })).verdict).toBe("pass");
  expect((await library.compare(baseline, candidate, { home, scorer: "kind" })).verdict).toBe("incomparable");
  await expect(library.compare(baseline, candidate, { home, scorers: [] })).rejects.toThrow(
    "options.scorers",
  );
  await expect(library.compare("nothing", candidate, { home })).rejects.toThrow('no run "nothing"');
});

test("bad input is refused by name", async () => {
  await expect(library.run("identity", { target: ["control:faithful"] })).rejects.toThrow(
    /options.target.*"targets"/,
  );
  await expect(library.report("nothing", { home: folderWith() })).rejects.toThrow('no run "nothing"');
  const agent = await library.serveTarget(() => undefined);
  onTestFinished(agent.close);
  const options = { home: folderWith(), contracts: ["tally"], targets: [agent.url] };
  await expect(library.run("identity", options)).rejects.toThrow("must return a string, and gave undefined");
  expect(
    (await fetch(`${agent.url}/v1/description`, { headers: { origin: "http://page.test" } })).status,
  ).toBe(401);
});

test("a consumer gets five functions, and types that need no other package", () => {
  const cwd = folderWith({
    "package.json": '{ "type": "module" }',
    "use.ts": `import { compare, type Comparison, type Report, report, run, serveTarget } from "selfsame";
      const agent = await serveTarget((messages) => messages[0].content);
      await serveTarget((_, { conversation }) => conversation, { compact: (messages) => messages.slice(-2) });
      await serveTarget(() => "", { compact: async (_, { conversation }) => void conversation.length });
      export const ran: Report = await run("identity", { targets: [agent.url] });
      export const page: string = await report(ran.run, { format: "html" });
      export const compared: Comparison = await compare(ran.run, "latest", { scorer: "rules" });
      // @ts-expect-error: there is no such option.
      await run("identity", { target: agent.url });`,
  });
  installedIn(cwd);
  const node = (...args) => String(execFileSync(process.execPath, args, { cwd }));
  const exported = node(
    "--input-type=module",
    "-e",
    'console.log(Object.keys(await import("selfsame")).join())',
  );
  expect(exported.trim()).toBe("compare,replay,report,run,serveTarget");
  const flags = ["--noEmit", "--strict", "--module", "nodenext", "--skipDefaultLibCheck"];
  expect(node(resolve("node_modules/typescript/bin/tsc"), ...flags, "use.ts")).toBe("");
});

test.each([
  ["contract", "contracts/development", { designation: "Wren", linage: [] }],
  ["campaign", "campaigns", { targets: { mine: { spec: "acp:agent", state: "private" } } }],
  ["suite", "probes", { steps: [{ probe: "no-question" }] }],
  ["oracles", "oracles", { oracles: { name: { checks: [{ name: "Wren" }] } } }],
])("the %s schema takes shipped files, and refuses a mistake", (name, folder, mistake) => {
  const schema = z.fromJSONSchema(JSON.parse(readFileSync(`schemas/${name}.schema.json`, "utf8")));
  const files = readdirSync(folder).filter(
    (file) => name === "contract" || /^(identity|persistence)\.yaml$/.test(file),
  );
  expect(files.length).toBeGreaterThan(1);
  for (const file of files)
    expect(schema.safeParse(parse(readFileSync(join(folder, file), "utf8"))).error).toBeUndefined();
  expect(schema.safeParse(mistake).success).toBe(false);
});
