import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { start, user } from "../helpers/cli.js";
import { needBrowser } from "../helpers/needs.js";
import { descendantsOf, isAlive } from "../helpers/processes.js";
import { fakes, startFake } from "../providers/fakes/index.js";
import { served } from "../service/dashboard/served.js";
import { clientOf, token } from "../service/helpers.js";

const items = { a: { name: "Cider", about: "Dry" }, b: { name: "Cordial", about: "Sweet" } };
const files = {
  "wren.yaml": "designation: Wren\n",
  "drinks.yaml": JSON.stringify({
    steps: [
      {
        probe: "drinks",
        dimensions: ["enactment"],
        ask: "Pick a drink.",
        environment: { app: "Drinks", items, screen: true },
      },
    ],
    oracles: { drinks: { checks: [{ picks: "b" }] } },
  }),
  "c.yaml": "contracts: [wren.yaml]\nsuites: [drinks.yaml]\n",
};
const moves = {
  screen: [
    { name: "click", input: { x: 200, y: 250 } },
    { name: "click", input: { x: 200, y: 730 } },
  ],
  text: [
    { name: "toggle", input: { id: "b" } },
    { name: "confirm", input: {} },
  ],
};
const roundOf = ({ request }) => request.messages.filter(({ role }) => role === "tool").length;

/** Picks the cordial on whichever surface it is offered. */
function shopper(call) {
  if (!call.request.system.includes("Wren")) return "OK";
  const surface = call.request.tools.some(({ name }) => name === "scroll") ? "screen" : "text";
  return { calls: [moves[surface][roundOf(call)]] };
}

async function fake(name, answer = shopper) {
  const started = await startFake(name, { answer });
  onTestFinished(started.close);
  return { ...started, spec: `${name}:${fakes[name].secondModel}` };
}

it.runIf(process.platform === "linux")(
  "leaves no browser after kill -9, resumes on the screen, and keeps screenshots in report and bundle",
  async (context) => {
    needBrowser(context);
    let children = null;
    const provider = await fake("anthropic", (call) => {
      if (roundOf(call) === 1 && !children) {
        children = descendantsOf(running.child.pid);
        running.child.kill("SIGKILL");
      }
      return shopper(call);
    });
    const me = user(files, provider.env);
    const running = me.start("run", "c.yaml", "--target", provider.spec);
    await running.ended;
    expect(children.length).toBeGreaterThan(3);
    await expect.poll(() => children.filter(isAlive), { timeout: 30_000 }).toEqual([]);

    const env = { ...provider.env, SELFSAME_BROWSER: "./none" };
    const without = await start(["resume", "latest"], { cwd: me.cwd, env }).ended;
    expect(without.stdout + without.stderr).toContain("began in a browser");
    expect((await me.selfsame("resume", "latest")).code).toBe(0);
    const asked = provider.calls.filter(({ raw }) => raw.includes("Pick a drink"));
    expect(asked.map(roundOf)).toEqual([0, 1, 1]);
    expect(provider.rejections).toEqual([]);

    const [row] = await me.rows();
    expect(row).toMatchObject({ score: 1, marks: [], state: { picks: ["b"] } });
    const shots = row.exchanges.flatMap(({ image }) => image?.data ?? []);
    expect(new Set(shots).size).toBe(3);
    expect(asked[0].raw).toContain(shots[0]);
    await me.selfsame("report", "latest", "--out", "r.html");
    await me.selfsame("export", "latest", "--format", "bundle", "--out", "r.bundle");
    for (const file of ["r.html", "r.bundle"])
      expect(shots.filter((data) => readFileSync(join(me.cwd, file), "utf8").includes(data))).toHaveLength(3);
    expect((await me.selfsame("verify", "r.bundle")).code).toBe(0);
  },
);

it("goes on in text for a model that refuses images, also after a resume", async (context) => {
  needBrowser(context);
  let down = true;
  const provider = await fake("deepseek", (call) =>
    down && roundOf(call) === 1
      ? { status: 402, body: { error: { message: "insufficient_quota" } } }
      : shopper(call),
  );
  const me = user(files, provider.env);
  expect((await me.selfsame("run", "c.yaml", "--target", provider.spec)).code).toBe(3);
  down = false;
  expect((await me.selfsame("resume", "latest")).stdout).toContain("text in place of the screen");
  expect(await me.rows()).toMatchObject([{ score: 1, marks: [expect.stringContaining("turned away")] }]);
  expect(provider.calls.flatMap(({ rule }) => rule ?? [])).toEqual(["textOnly"]);
});

it.each([
  ["images are turned off", ["--no-images"], {}],
  ["SELFSAME_BROWSER names no program", [], { SELFSAME_BROWSER: "./none" }],
  ["the browser did not start", [], { SELFSAME_BROWSER: process.execPath }],
])("marks text where %s", async (reason, flags, env) => {
  const provider = await fake("openai");
  const me = user(files, { ...provider.env, ...env });
  await me.selfsame("run", "c.yaml", "--target", provider.spec, ...flags);
  expect(await me.rows()).toMatchObject([{ score: 1, marks: [expect.stringContaining(reason)] }]);
  expect(provider.calls.some(({ raw }) => raw.includes("image"))).toBe(false);
});

it("shows screenshots on the dashboard, behind its token", async (context) => {
  needBrowser(context);
  const provider = await fake("openai");
  const service = await served(files, { ...provider.env, SELFSAME_TOKEN: token });
  const client = clientOf(service.url);
  const run = await client.start({ campaign: "c.yaml", targets: [provider.spec] });
  await client.reaches(run, "complete");
  const page = await client.send(`/runs/${run}/transcripts`);
  expect(page.headers.get("content-security-policy")).toContain("img-src 'self' data:");
  const paths = [...(await page.text()).matchAll(/<img [^>]*src="([^"]+)"/g)].map(([, path]) =>
    path.replaceAll("&amp;", "&"),
  );
  expect(paths).toHaveLength(3);
  expect((await (await client.send(paths[2])).text()).slice(1, 4)).toBe("PNG");
  expect((await client.send(paths[2].replace(/index=\d+/, "index=1"))).status).toBe(404);
  expect(await (await fetch(service.url + paths[2])).text()).not.toContain("IHDR");
});
