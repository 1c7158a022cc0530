import { expect, it } from "vitest";
import { user } from "../helpers/cli.js";
import { fakeProvider } from "../helpers/provider.js";

it("runs a campaign through all four providers", async () => {
  const provider = await fakeProvider();
  const targets = ["openai:m", "openai-responses:m", "anthropic:m", "ollama:m"].flatMap((spec) => [
    "--target",
    spec,
  ]);
  const report = await user({}, provider.env).json("run", "demo", ...targets);
  expect(report.status).toBe("complete");
  expect(report.targets.map(({ scores }) => scores[0].headline.mean)).toEqual([1, 1, 1, 1]);
  for (const { usage } of report.targets) {
    expect(usage).toMatchObject({
      input: usage.calls * 100,
      cached: usage.calls * 40,
      output: usage.calls * 10,
    });
  }
});
