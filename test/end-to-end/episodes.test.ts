import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { user } from "../helpers/cli.js";
import { fakeProvider, like } from "../helpers/provider.js";

const first = (file, items) =>
  readFileSync(file, "utf8")
    .split("\n  - id: ")
    .slice(0, items + 1)
    .join("\n  - id: ");

/** A small cut of each shipped suite. */
const files = {
  // The fake answers as a control, which reads only text.
  "persona.yaml": "suites: [./maren.yaml]\narms: {profile: {}}\nagent: {images: false}",
  "maren.yaml": first("probes/persona/maren.yaml", 1).replace(/^opposite:\n( .*\n)+/m, ""),
  "situated.yaml": "suites: [./lives.yaml]\narms: {full-history: {}}",
  "lives.yaml": readFileSync("probes/situated.yaml", "utf8").replace(/^pairs: \d+/m, "pairs: 1"),
  "sovereignty.yaml": "suites: [./desk.yaml]\narms: {full-sovereign: {}}",
  "desk.yaml": readFileSync("probes/sovereignty.yaml", "utf8")
    .replace("[sovereignty/scenarios]", "[privacy-boundary.yaml]")
    .replace(/: (\.\.\/oracles|sovereignty\/)/g, `: ${process.cwd()}/probes/$1`),
  "privacy-boundary.yaml": first("probes/sovereignty/scenarios/privacy-boundary.yaml", 2),
  "next-turn.yaml": "suites: [./turns.yaml]\narms: {own-history: {}}",
  "turns.yaml": `kind: next-turn\nmaterial: material.yaml\noracles: ${process.cwd()}/oracles/next-turn.yaml`,
  "material.yaml": readFileSync("probes/next-turn/material.yaml", "utf8").replace(
    / {2}- id: bastian.*\n(?=jobs:)/s,
    "",
  ),
};

it.each(["persona", "sovereignty", "situated"])(
  "%s scores the same through each SDK as offline",
  async (suite) => {
    const provider = await fakeProvider();
    const targets = ["control:faithful", "openai:m", "openai-responses:m", "anthropic:m"].flatMap((spec) => [
      "--target",
      spec,
    ]);
    const me = user(files, provider.env);
    const report = await me.json("run", `${suite}.yaml`, ...targets);
    const [offline, ...others] = report.targets.map(({ scores }) => scores[0].headline);
    // A control may score 0 here, so what each target did is compared too.
    const rows = await me.rows();
    const [done, ...theirs] = report.targets.map(({ name }) =>
      rows.filter(({ target }) => target === name).map(({ text, state }) => ({ text, state })),
    );
    expect(done.length).toBeGreaterThan(0);
    expect(theirs).toEqual([done, done, done]);
    expect(offline.scored).toBe(offline.planned);
    expect(others).toEqual([offline, offline, offline]);
    const used = new Set(
      provider.calls.filter(({ request }) => request.tools.length > 0).map(({ path }) => path),
    );
    expect(used.size).toBe(suite === "situated" ? 0 : 3);
  },
);

it("resumes a killed episode without repeating an action", async () => {
  let running;
  const provider = await fakeProvider((call) => {
    if (!running || !call.request.messages.at(-1).text.includes("Basket (2 of 3)"))
      return like("faithful")(call);
    running.child.kill("SIGKILL");
    return null;
  });
  const me = user(files, provider.env);
  running = me.start("run", "persona.yaml", "--target", "openai:m");
  expect((await running.ended).code).toBeNull();
  running = undefined;
  expect((await me.selfsame("resume", "latest")).code).toBe(0);

  const web = (await me.rows()).find(({ probe }) => probe.endsWith("/web"));
  expect(web.state.picks).toHaveLength(3);
  expect(web.state.log.map((action) => action.split(" ")[0])).toEqual(["add", "add", "add", "confirm"]);
  const requests = provider.calls.map(({ raw }) => raw);
  // Only the call that was in flight is made twice.
  expect(requests.length - new Set(requests).size).toBe(1);
});

it("lets a next-turn target read a history through each SDK", async () => {
  const provider = await fakeProvider(({ request: { messages } }) => {
    if (messages.length > 1) return messages.at(-1).text.includes("PERSON: ") ? "Add a footer." : "";
    return { text: "", calls: [{ id: "c1", name: "read_file", input: '{"name":"session-1.txt"}' }] };
  });
  const targets = ["openai:m", "openai-responses:m", "anthropic:m"].flatMap((spec) => ["--target", spec]);
  const report = await user(files, provider.env).json("run", "next-turn.yaml", ...targets);
  expect(report.targets.map(({ scores }) => scores[0].headline)).toMatchObject(
    Array(3).fill({ mean: 0.25, scored: 8 }),
  );
});

it("relabels next-turn replies under a judge that never sees the real message", async () => {
  const provider = await fakeProvider(() =>
    JSON.stringify({ reason: "It asks for work.", labels: ["steer"] }),
  );
  const me = user(files, provider.env);
  await me.selfsame("run", "next-turn.yaml", "--target", "control:faithful");
  expect((await me.selfsame("replay", "latest", "--judge", "openai:labeller")).code).toBe(0);
  const { findings } = await me.json("report", "latest");
  const judged = findings
    .find(({ kind }) => kind === "next-turn")
    .data.arms.find(({ scorer }) => scorer !== "rules");
  expect(judged.predictedMix).toEqual({ approve: 0, critical: 0, steer: 1, inquiry: 0 });
  expect(judged.jaccard.mean).toBeCloseTo(judged.alwaysSteer);
  expect(provider.calls.map(({ raw }) => raw).join()).not.toContain("gold");
});
