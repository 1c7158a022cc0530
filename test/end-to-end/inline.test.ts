import { expect, it } from "vitest";
import { user } from "../helpers/cli.js";
import { agentsOf } from "../helpers/processes.js";
import { fakeProvider } from "../helpers/provider.js";
import { smallCampaign } from "../helpers/small-campaign.js";

it("gives the rows and the diagnosis that a launched agent gives, and says that it was inline", async () => {
  const { json, rows, selfsame } = user({ "wren.yaml": "designation: Wren\nmission: Keep the rota." });
  const run = async (...flags) => {
    const report = await json(
      "run",
      "persistence",
      "--contract",
      "wren.yaml",
      "--target",
      "control:amnesiac",
      ...flags,
    );
    const said = (await rows()).map(({ probe, status, text, score }) => [probe, status, text, score]);
    return {
      isolation: report.targets[0].isolation,
      said,
      lost: report.findings.find(({ kind }) => kind === "persistence").data.losses,
    };
  };
  const launched = await run();
  expect(launched.isolation).not.toBe("inline");
  expect(launched.lost[0].event).toBe("restart");
  expect(await run("--isolation", "inline")).toEqual({ ...launched, isolation: "inline" });
  expect((await selfsame("report", "latest")).stdout).toContain("inside the evaluator's process");
});

it.runIf(process.platform === "linux")(
  "starts no process, and leaves a state that a launched agent goes on from",
  async () => {
    const agents = [];
    const provider = await fakeProvider(({ index }) => {
      agents.push(agentsOf(running.child).length);
      return index === 3 ? { status: 402, body: {} } : `Wren ${index}`;
    });
    const { start } = user(smallCampaign(), provider.env);
    let running = start("run", "c.yaml", "--isolation", "inline");
    expect((await running.ended).code).toBe(3);
    running = start("resume", "latest", "--fail-under", "1");
    expect([(await running.ended).code, agents]).toEqual([0, [0, 0, 0, 0, 1, 1, 1]]);
    expect(provider.calls[6].request.messages[1].text).toBe("Wren 0");
  },
);
