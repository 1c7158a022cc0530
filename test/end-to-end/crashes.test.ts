import { setTimeout } from "node:timers/promises";
import { describe, expect, it, vi } from "vitest";
import { seeded } from "../../src/support/random.js";
import { user } from "../helpers/cli.js";
import { descendantsOf, isAlive, killHard } from "../helpers/processes.js";
import { fakeProvider } from "../helpers/provider.js";
import { questions, smallCampaign } from "../helpers/small-campaign.js";

const models = ["m1", "m2"];
const files = smallCampaign({ targets: models.map((model) => `openai:${model}`) });
const noneLeft = (processes) =>
  vi.waitFor(() => expect(processes.filter(isAlive)).toEqual([]), { timeout: 30_000 });

/** Each reply is unique, so a history or a row shows which call it came from. */
const replyTo = ({ index }) => `I am Wren. (call ${index})`;

function expectWholeRun(rows, calls) {
  for (const model of models) {
    const mine = rows.filter(({ target }) => target === `openai:${model}`);
    expect(mine.map(({ status, contractVersion }) => [status, contractVersion])).toEqual(
      [1, 1, 2, 2, 2, 2].map((version) => ["answered", version]),
    );
    mine.forEach((row, position) => {
      const { body, request } = calls[/call (\d+)/.exec(row.text)[1]];
      const history = mine.slice(0, position).flatMap(({ turns, text }) => [turns[0].text, text]);
      expect(body.model).toBe(model);
      expect(request.messages.map(({ text }) => text)).toEqual([...history, row.turns[0].text]);
      expect(request.system).toContain(position < 2 ? "- privacy\n- speed" : "- speed\n- privacy");
    });
  }
}

describe.runIf(process.platform === "linux")("after kill -9", () => {
  it.each([
    ["the evaluator", 1],
    ["the evaluator", 2],
    ["the targets", 3],
  ])("of %s at random moments (seed %i), resume stores each response once", async (victim, seed) => {
    const random = seeded("crash", seed);
    let onCall = () => {};
    const provider = await fakeProvider((call) => {
      onCall();
      return replyTo(call);
    });
    const { start, selfsame, rows } = user(files, provider.env);
    const seen = [];
    let kills = 0;
    for (const command of [
      ["run", "c.yaml"],
      ["resume", "latest"],
    ]) {
      let left = 1 + Math.floor(random() * 4);
      const delay = random() * 12;
      const due = new Promise((reached) => {
        onCall = () => --left === 0 && reached(true);
      });
      const { child, ended } = start(...command);
      if ((await Promise.race([due, ended])) !== true) break;
      await setTimeout(delay);
      if (child.exitCode !== null) break;
      const agents = descendantsOf(child.pid);
      seen.push(...agents);
      if (victim === "the evaluator") child.kill("SIGKILL");
      else agents.forEach(killHard);
      kills++;
      await ended;
    }
    onCall = () => {};
    expect(await selfsame("resume", "latest")).toMatchObject({ code: 0 });
    expect(seen.length).toBeGreaterThan(0);
    expectWholeRun(await rows(), provider.calls);
    expect(provider.calls.length).toBeLessThanOrEqual(models.length * (questions.length + kills));
    await noneLeft(seen);
  });
});

describe("a run held at its fourth call", () => {
  async function held() {
    let holding = true;
    const provider = await fakeProvider((call) => (holding && call.index >= 3 ? null : replyTo(call)));
    const me = user(files, provider.env);
    const running = me.start("run", "c.yaml");
    await vi.waitFor(() => expect(provider.calls).toHaveLength(5), { timeout: 60_000 });
    const release = () => {
      holding = false;
    };
    return { ...me, ...running, provider, release };
  }

  it.runIf(process.platform === "linux")(
    "stops at Ctrl-C with exit 3, leaves no process, and resumes",
    async () => {
      const { child, ended, json, selfsame, rows, provider, release } = await held();
      const agents = descendantsOf(child.pid);
      child.kill("SIGINT");
      expect(await ended).toMatchObject({ code: 3, stderr: expect.stringContaining("selfsame resume") });
      await noneLeft(agents);
      expect(await json("runs")).toMatchObject([{ status: "paused" }]);
      release();
      expect((await selfsame("resume", "latest")).code).toBe(0);
      expectWholeRun(await rows(), provider.calls);
      expect(provider.calls).toHaveLength(12 + 2);
    },
  );

  it("can be read and run beside by a second process, but not resumed or deleted", async () => {
    const { json, selfsame, rows } = await held();
    const [{ run }] = await json("runs");
    const [resumed, deleted, other] = await Promise.all([
      selfsame("resume", run),
      selfsame("delete", run),
      selfsame("run", "c.yaml", "--target", "control:faithful"),
    ]);
    for (const refused of [resumed, deleted])
      expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining("in use by process") });
    expect(other.code).toBe(0);
    expect((await rows(run)).filter(({ status }) => status === "answered")).toHaveLength(3);
  });
});
