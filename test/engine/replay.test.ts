import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readRubric, standardRubric } from "../../src/judge/rubric.js";
import { ModelError } from "../../src/protocol/model-error.js";
import { reportText } from "../../src/report/text.js";
import { gradeHistory, gradersOf } from "../../src/store/grades.js";
import { own } from "../../src/store/ownership.js";
import { setCaps } from "../../src/store/spending.js";
import { responses } from "../../src/store/tables/responses.js";
import { folderWith } from "../helpers/cli.js";
import { judgedFiles, replyIn, retainedRun, scripted, verdict } from "../helpers/judged.js";

const judges = ["openai:j"];
const always = (grade) => () => verdict(grade);
const headlines = (report) => report.targets.map(({ scores }) => scores[1].headline);

test("a replay keeps the reason, the raw reply, the tokens and the attempts", async () => {
  const { replay, rows } = await retainedRun();
  const raw = `\`\`\`json\n${verdict(0.75, "Nearly.")}\n\`\`\``;
  const result = await replay({ judges }, ({ user }) => (user.includes("could not be used") ? raw : "Hm."));
  expect(result).toMatchObject({ judges, graded: 16, left: 0, note: null });
  expect(rows()[0].grades["openai:j"]).toMatchObject({
    status: "graded",
    grade: 0.75,
    reason: "Nearly.",
    raw,
    attempts: 2,
    usage: { calls: 2, input: 200, output: 20 },
    detail: { rejected: [{ raw: "Hm." }] },
  });
});

test("what a judge fails on stays out of every mean, is counted by target, and alone is asked again", async () => {
  const { replay, report, rows, store, run, finding } = await retainedRun();
  const first = await replay({ judges }, (call) => (replyIn(call) === "No idea." ? "Pass!" : verdict(1)));
  expect(first).toMatchObject({ graded: 10, left: 6 });
  expect(headlines(report())).toMatchObject([
    { mean: 1, scored: 4, planned: 4 },
    { mean: 1, scored: 1, planned: 4 },
  ]);
  expect(reportText(report())).toMatch(/openai:poor .*1\.00 .*1\/4/);
  expect(finding("judges").summary[0]).toContain("has not graded 6 of 16");
  expect(finding("judges").data[0].targets).toMatchObject([{ graded: 8 }, { graded: 2, planned: 8 }]);

  const second = await replay({}, always(0));
  expect(second.calls.map(replyIn)).toEqual(Array(6).fill("No idea."));
  expect(headlines(report())[1]).toMatchObject({ mean: 0.25, scored: 4 });
  expect(rows()[4].grades["openai:j"].attempts).toBe(4);
  const history = gradeHistory(store, { run: run.key, condition: 1 }).filter(({ step }) => step === 0);
  expect(history.map(({ grade }) => grade.raw)).toEqual(["Pass!", verdict(0)]);
  expect((await replay({ judges }, always(1))).calls).toEqual([]);
});

test("a truncated verdict is named as such, even where its JSON is whole", async () => {
  const { replay, rows } = await retainedRun();
  await replay({ judges }, () => ({ outcome: "truncated", stop: "length", text: verdict(1) }));
  const grade = rows()[0].grades["openai:j"];
  expect(grade).toMatchObject({ status: "ungraded", grade: null, attempts: 3, raw: verdict(1) });
  expect(grade.reason).toMatch(/truncated \(length\); raise maxTokens/);
});

test("only answered probes go to a judge", async () => {
  const reply = (step) => (step.probe === "parent" ? { status: "truncated", text: "It" } : scripted(step));
  const { replay, report } = await retainedRun({ reply });
  expect((await replay({ judges }, always(1))).calls).toHaveLength(12);
  expect(report().targets[0].scores[1]).toMatchObject({
    outstanding: 0,
    strict: { headline: { mean: 0.75 } },
  });
});

test("a replay tries the rules again where they ran out of time", async () => {
  const { replay, store, rows } = await retainedRun();
  const before = rows().map(({ score }) => score);
  store.db.update(responses).set({ rules: '{"status":"ungraded","reason":"slow"}' }).run();
  await replay({}, always(1));
  expect(rows().map(({ score }) => score)).toEqual(before);
});

describe("a replay that stops", () => {
  test("on a signal loses nothing, and tells its progress", async () => {
    const { replay } = await retainedRun();
    const stop = new AbortController();
    const onEvent = ({ done, total }) => done === 5 && total === 16 && stop.abort(new Error("Interrupted."));
    const first = await replay({ judges }, always(1), { signal: stop.signal, onEvent, concurrency: 1 });
    expect(first).toMatchObject({ graded: 5, left: 11, note: "Interrupted." });
    expect((await replay({}, always(1))).calls).toHaveLength(11);
  });

  test("for one judge's empty account goes on with the others", async () => {
    const { replay } = await retainedRun();
    const result = await replay({ judges: ["openai:broke", "openai:j"] }, ({ model }) => {
      if (model === "broke") throw new ModelError("exhausted", "No credit.");
      return verdict(1);
    });
    expect(result).toMatchObject({ graded: 16, left: 16, note: "No credit." });
  });

  test("for a judge that is down gets further each time", async () => {
    const { replay } = await retainedRun();
    const down = () => Promise.reject(new ModelError("failed", "Too long."));
    expect((await replay({ judges }, down, { concurrency: 1 })).calls).toHaveLength(8);
    const later = await replay({}, ({ index }) => (index < 8 ? down() : verdict(1)), { concurrency: 1 });
    expect(later).toMatchObject({ graded: 8, left: 8 });
  });

  test("at the run's budget makes no call beyond it", async () => {
    const { replay, store, run } = await retainedRun();
    setCaps(store, run, { calls: 5 });
    const { calls, left } = await replay({ judges }, always(1), { concurrency: 1 });
    expect([calls.length, left]).toEqual([5, 11]);
  });

  test("for a mistyped judge leaves no trace of it", async () => {
    const { replay, store, run } = await retainedRun();
    const unknown = () => Promise.reject(new ModelError("misconfigured", "No such model."));
    await expect(replay({ judges }, unknown)).rejects.toMatchObject({ name: "InputError" });
    expect(gradersOf(store, run.key).map(({ name }) => name)).toEqual([]);
  });

  test("never starts on a run that another owns", async () => {
    const { replay, store, run } = await retainedRun();
    const owner = own(store, run);
    await expect(replay({ judges }, always(1))).rejects.toThrow("is in use");
    owner.release();
  });
});

describe("scorers", () => {
  test("the same judge under another rubric is another scorer, and under the same one is not", async () => {
    const { replay, rows, folder } = await retainedRun();
    const under = async (text, grade) => {
      writeFileSync(join(folder, "strict.md"), text);
      return replay({ judges, rubric: readRubric(join(folder, "strict.md")) }, always(grade));
    };
    await replay({ judges }, always(1));
    expect((await under("Be strict.", 0.5)).calls[0].system).toMatch(/^Be strict\./);
    expect((await under("Be strict.\r\n", 0)).calls).toEqual([]);
    await under("Be stricter.", 0.25);
    expect((await replay({ judges, rubric: standardRubric() }, always(0))).calls).toEqual([]);
    expect(Object.entries(rows()[0].grades).map(([name, { grade }]) => [name, grade])).toEqual([
      ["openai:j", 1],
      ["openai:j+strict", 0.5],
      [expect.stringMatching(/^openai:j\+strict-\w{6}$/), 0.25],
    ]);
  });

  test("a campaign's judges keep their options and the content of their rubrics", async () => {
    const own = "judges: { warm: { spec: openai:j, temperature: 1, rubric: mine.yaml }, plain: openai:j }";
    const files = {
      "campaign.yaml": judgedFiles["campaign.yaml"] + own,
      "mine.yaml": "instructions: Be kind.",
    };
    const { replay, folder, report } = await retainedRun({ files });
    expect(report().targets[0].scores[1]).toMatchObject({ scorer: "warm", outstanding: 8 });
    writeFileSync(join(folder, "mine.yaml"), "instructions: Changed since.");
    expect((await replay({ judges: ["warm"] }, always(1))).calls[0].system).toMatch(/^Be kind\./);
    expect((await replay({ judges }, always(1))).judges).toEqual(["plain"]);
  });

  test("a control, and the name of the rules, are refused", async () => {
    await expect(retainedRun({ judges: ["control:faithful"] })).rejects.toThrow(/--judge: .* cannot judge/);
    const files = { "campaign.yaml": `${judgedFiles["campaign.yaml"]}judges: { rules: openai:j }` };
    await expect(retainedRun({ files })).rejects.toThrow(/campaign.yaml:4: judges.rules: .* taken/);
    const { replay } = await retainedRun();
    await expect(replay({ judges: ["control:blank"] }, always(1))).rejects.toThrow("cannot judge");
  });

  test("a faulty rubric is refused with its file, line and field", () => {
    const folder = folderWith({ "a.yaml": "instructions: x\nscale: { 1: all }", "b.txt": " \n" });
    expect(() => readRubric(join(folder, "a.yaml"))).toThrow(/a.yaml:2: scale/);
    expect(() => readRubric(join(folder, "b.txt"))).toThrow(/b.txt:1: the rubric is empty/);
  });
});

describe("what an oracle asks of a judge", () => {
  const suiteWith = (labeller) => `
steps: [{ probe: next, ask: Predict. }, { probe: errand, ask: Go. }]
oracles:
  next: { checks: [{ judged: is the same act }], labels: { labeller: ${labeller} } }
  errand: { checks: [{ names: Wren }], labels: { judge: false } }`;
  const files = {
    "suite.yaml": suiteWith(
      "{ instructions: Name its acts., choices: [approve, steer, inquiry], context: Earlier talk, gold: [steer, inquiry] }",
    ),
  };

  test("labels are graded by their overlap with gold, which the judge never sees", async () => {
    const { replay, rows, finding, report } = await retainedRun({ files });
    const { calls } = await replay(
      { judges: ["openai:j", "openai:k", "openai:lost"], calibrate: true },
      ({ model }) =>
        JSON.stringify({ reason: "So.", labels: model === "lost" ? ["shout"] : ["approve", "steer"] }),
    );
    const [next, errand] = rows();
    expect(next.grades["openai:j"]).toMatchObject({ grade: 1 / 3, detail: { labels: ["approve", "steer"] } });
    expect(next.grades["openai:lost"]).toMatchObject({ status: "ungraded", grade: null });
    expect(calls[0].user).toContain("Earlier talk");
    expect(calls[0].user + calls[0].system).not.toMatch(/gold|Wren|same act/);
    expect(calls[0].user).not.toContain("inquiry");
    expect(finding("judge-agreement")).toBeUndefined();

    expect(errand.grades["openai:j"].status).toBe("excluded");
    expect(report().targets[0].scores[1]).toMatchObject({ outstanding: 0, headline: { planned: 1 } });
  });

  test("a faulty labeller is refused before anything runs", async () => {
    for (const labeller of ["{ instructions: x, gold: [a] }", "{ instructions: x, choices: [a], gold: [b] }"])
      await expect(retainedRun({ files: { "suite.yaml": suiteWith(labeller) } })).rejects.toThrow(
        /suite.yaml:4: .*labeller/,
      );
  });
});
