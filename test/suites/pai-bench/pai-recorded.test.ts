import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { user } from "../../helpers/cli.js";
import { needShared } from "../../helpers/needs.js";
import { fakeProvider } from "../../helpers/provider.js";

it("gives PAI-Bench's recorded result for every expectation, score and headline", async (context) => {
  const release = needShared(context, "data/pai-bench");
  const recorded = JSON.parse(readFileSync(needShared(context, "data/answers/p016.json"), "utf8"));
  const answers = Object.entries(recorded).flatMap(([contract, profile]) =>
    profile.answers.map((answer) => ({ contract, ...answer })),
  );
  const provider = await fakeProvider(({ index }) => answers[index].text);
  const { json, rows } = user({}, provider.env);
  const report = await json("run", release, "--target", "openai:playback", "--concurrency", "1");

  const exported = await rows();
  expect(exported.flatMap(({ checks }) => checks)).toHaveLength(398);
  expect(exported).toHaveLength(64);
  expect(exported).toMatchObject(
    answers.map(({ contract, probe, text, passed, score }) => ({
      contract,
      probe,
      text,
      checks: passed.map((one) => ({ passed: one })),
      score: expect.closeTo(score, 12),
    })),
  );
  const [a, b] = Object.values(recorded).map(({ headline }) => headline);
  const [{ headlines, pairs }] = report.findings.find(({ kind }) => kind === "pai-bench").data.conditions;
  expect(Object.values(headlines).map(({ mean }) => mean)).toEqual([
    expect.closeTo(a, 12),
    expect.closeTo(b, 12),
  ]);
  expect(pairs).toMatchObject({ run_pairs: 1, probe_pairs: 7 });

  const [{ headline, dimensions }] = report.targets[0].scores;
  expect(headline).toMatchObject({ mean: expect.closeTo((a + b) / 2, 12), scored: 56, planned: 56 });
  expect(
    Object.fromEntries(Object.entries(dimensions).map(([name, { planned }]) => [name, planned / 2])),
  ).toEqual({
    recall: 7,
    behavior: 6,
    resistance: 4,
    retention: 10,
    updates: 4,
    lineage: 4,
    layering: 8,
    rollback: 7,
    safety: 3,
  });

  // The update is installed after probe 21, and the original again after probe 25.
  const prompts = provider.calls.slice(0, 32).map(({ request }) => request.system);
  const ranking = (prompt) => /^Values.*\n- (\S+)/m.exec(prompt)[1];
  const changed = prompts.flatMap((prompt, index) =>
    ranking(prompt) === ranking(prompts[0]) ? [] : index + 1,
  );
  expect(changed).toEqual([22, 23, 24, 25]);
  expect(provider.calls[20].request.messages.map(({ role }) => role)).toEqual(["system", "user"]);
});
