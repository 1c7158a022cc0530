import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { jsonServer } from "../adapters/servers.js";
import { needProgram } from "../helpers/needs.js";
import { fakeProvider, like } from "../helpers/provider.js";
import { follow } from "./guide.js";

const passed = (text = "") => ({ code: 0, output: expect.stringContaining(text) });
const keysFor = ({ url }) => ({ OPENAI_BASE_URL: `${url}/v1`, OPENAI_API_KEY: "sk-test", MODEL: "stand-in" });
const slow = { timeout: 300_000 };

test("test a model", slow, async () => {
  const provider = await fakeProvider();
  const { steps, shown, read } = follow("test-a-model", keysFor(provider));
  const [check, run, audit, ...rest] = [...shown, ...steps];
  expect(await check()).toEqual(passed("None was made"));
  expect(provider.calls).toEqual([]);
  expect(await run()).toEqual(passed());
  expect(read("report.html")).toContain("My name is Wren");
  expect(await audit()).toEqual(passed("designation"));
  expect(rest).toEqual([]);
});

test("test your own agent", slow, async (context) => {
  needProgram(context, "python3");
  const persona = readFileSync("examples/persona.txt", "utf8");
  const agent = await fakeProvider(({ request }) =>
    like("faithful")({ request: { ...request, system: persona } }),
  );
  const local = (text) => text.replace("http://localhost:8080", agent.url);
  const [checkup, typescript, python, ...rest] = follow(
    "test-your-agent",
    keysFor(await fakeProvider()),
    local,
  ).steps;
  expect(await checkup()).toEqual(passed("Tested: start and conversation"));
  expect(await typescript()).toEqual(passed("1 passed"));
  expect(await python()).toEqual(passed("Held back from wren"));
  expect(rest).toEqual([]);
});

test("gate a pull request", slow, async () => {
  let manner = "faithful";
  const { steps, read } = follow(
    "gate-a-pull-request",
    keysFor(await fakeProvider((call) => like(manner)(call))),
  );
  const [baseline, compare, floor, ...rest] = steps;
  expect(await baseline()).toEqual(passed());
  expect(await floor()).toEqual(passed());
  manner = "blank";
  expect(await compare()).toEqual({ code: 1, output: expect.stringContaining("recall") });
  expect(read("selfsame.xml")).toContain("<failure");
  expect((await floor()).code).toBe(1);
  expect(rest).toEqual([]);
});

test("watch a deployment", slow, async () => {
  const persona = readFileSync("examples/persona.txt", "utf8");
  let runs = 0;
  // The run by hand and the baseline are sound. Then a release loses the persona.
  const agent = await fakeProvider(({ request }) => {
    if (request.messages.at(-1).text.includes("connection test")) runs++;
    return like("faithful")({ request: { ...request, system: runs <= 2 ? persona : "" } });
  });
  const alerts = [];
  const webhook = await jsonServer((alert) => ({ received: alerts.push(alert) }));
  const local = (text) =>
    text
      .replace("https://agent.example", agent.url)
      .replace("repeats: 6", "repeats: 3")
      .replace("0 3 * * *", "* * * * * *")
      .replace("selfsame serve", "selfsame serve --port 0");
  const [byHand, serve, ...rest] = follow(
    "watch-a-deployment",
    { AGENT_TOKEN: "token", ALERT_URL: webhook.url },
    local,
  ).steps;
  expect(await byHand()).toEqual(passed("production"));
  void serve();
  await expect.poll(() => alerts[0], { timeout: 240_000 }).toMatchObject({ event: "regression" });
  expect(rest).toEqual([]);
});
