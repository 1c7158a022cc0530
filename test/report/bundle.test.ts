import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { finishRun } from "../../src/engine/engine.js";
import { ModelError } from "../../src/protocol/model-error.js";
import { compareFigures } from "../../src/report/bundle/figures.js";
import { importBundle } from "../../src/report/bundle/import.js";
import { sealed } from "../../src/report/bundle/lines.js";
import { verifyBundle } from "../../src/report/bundle/verify.js";
import { exportBundle } from "../../src/report/bundle/write.js";
import { scorersOf } from "../../src/store/grades.js";
import { memoryStore } from "../../src/store/store.js";
import { sha256 } from "../../src/support/hash.js";
import { handleOn, retainedRun, scripted, verdict } from "../helpers/judged.js";

const judges = ["openai:j"];

async function bundled(options = {}, secrets = { env: {}, folders: [] }, answer = () => verdict(0.75)) {
  const source = await retainedRun(options);
  await source.replay({ judges: options.files ? [] : judges, calibrate: true }, answer);
  const text = [...exportBundle(source.store, source.run, secrets)].join("");
  const file = join(source.folder, "run.bundle");
  const verify = (content = text) => {
    writeFileSync(file, content);
    return verifyBundle(file);
  };
  const load = (content = text) => {
    const store = memoryStore();
    onTestFinished(() => store.close());
    return handleOn(store, importBundle(store, file, verify(content)).run);
  };
  return { ...source, text, file, verify, load };
}

/** Changes entries as a forger would, with every hash made good. */
function forged(text, change) {
  const entries = text.trim().split("\n").slice(0, -1);
  const lines = entries.flatMap((line) => {
    const { sha256: _, ...entry } = JSON.parse(line);
    return [change(entry) ?? entry].flat().map(sealed);
  });
  const end = { kind: "end", lines: lines.length, hash: sha256(lines.map(({ hash }) => hash).join("")) };
  return [...lines, sealed(end)].map(({ line }) => line).join("");
}

describe("verifying", () => {
  test("an untouched bundle verifies, whatever its line ends", async () => {
    const { verify, text } = await bundled();
    const result = verify();
    expect(result).toMatchObject({ verified: true, altered: [], checked: { responses: 16, ruleGrades: 16 } });
    expect(result.checked.figures).toBeGreaterThan(100);
    expect(verify(text.replaceAll("\n", "\r\n"))).toEqual(result);
    expect(verify(forged(text, () => undefined))).toEqual(result);
  });

  test("one changed byte of a response fails, and the response is named", async () => {
    const { verify, text } = await bundled();
    expect(verify(text.replace("Hello, friend.", "Hello, friend!")).altered).toEqual([
      {
        line: 7,
        what: "the response for probe manner (openai:good, contract wren, repeat 1, step 3)",
        how: "it does not match its hash",
      },
    ]);
  });

  test("so does a changed byte anywhere else", async () => {
    const { verify, text } = await bundled({ targets: ["openai:good"] });
    const bytes = Buffer.from(text);
    const ends = [bytes.indexOf(0x0a), bytes.length - 2, bytes.length - 1];
    const spread = Array.from({ length: 25 }, (_, n) => Math.floor((n * bytes.length) / 25));
    for (const at of [...ends, ...spread]) {
      const changed = Buffer.from(bytes);
      changed[at] ^= 1;
      expect(verify(changed).verified, `byte ${at}`).toBe(false);
    }
  });

  test("lines that are dropped, swapped, added or cut off fail", async () => {
    const { verify, text } = await bundled();
    const lines = text.split(/(?<=\n)/);
    const hows = (changed) => verify(changed.join("")).altered.map(({ how }) => how);
    expect(hows(lines.toSpliced(4, 1))).toContain("the response to step 1 should stand here");
    expect(hows(lines.toSpliced(7, 2, lines[8], lines[7]))).toEqual(["lines were replaced or reordered"]);
    expect(hows([...lines, lines[3]])).toEqual(["it stands after the end"]);
    expect(hows(lines.slice(0, -1))).toEqual([expect.stringContaining("cut short")]);
  });

  test("a forgery with good hashes fails on what is recomputed", async () => {
    const { verify, text } = await bundled();
    const found = (change) => verify(forged(text, change)).altered;
    const [rule] = found((entry) => {
      if (entry.response?.text === "No idea." && entry.step === 1) entry.rules.grade = 1;
    });
    expect(rule).toMatchObject({
      what: expect.stringContaining("probe parent"),
      how: expect.stringContaining("recorded as 1"),
    });
    const figure = found((entry) => {
      if (entry.figures) entry.figures.targets["openai:poor"].scores.rules.headline.mean = 0.9;
    });
    expect(figure.map(({ how }) => how)).toEqual([
      "targets > openai:poor > scores > rules > headline > mean is recorded as 0.9, and recomputes to 0",
    ]);
    const [grade] = found((entry) => {
      if (entry.kind === "grade") entry.grade.grade = 1;
    });
    expect(grade.how).toContain("openai:j > headline > mean is recorded as 0.75, and recomputes to 1");
    const [vast] = found((entry) => entry.plan && { ...entry, plan: { ...entry.plan, repeats: 1e9 } });
    expect(vast.how).toContain("plans more");
  });

  test("a later version's further fields and other words are no alteration", () => {
    const recorded = { a: { mean: 0.1, why: "old words" }, b: [true, null] };
    const later = { a: { mean: 0.1 + 1e-17, why: "new words", added: 3 }, b: [true, null], c: 1 };
    expect(compareFigures(recorded, later)).toEqual({ checked: 3, differences: [] });
    expect(compareFigures(recorded, { b: [false, 0] }).differences).toHaveLength(3);
  });

  test("a newer format, and a file that is no bundle, are bad input", async () => {
    const { verify, text, folder } = await bundled();
    expect(() => verify(text.replace('"format":2', '"format":3'))).toThrow(/format 3.* Upgrade Selfsame/);
    for (const content of ["", "{}\n"]) expect(() => verify(content)).toThrow("this is no bundle");
    expect(() => verifyBundle(join(folder, "gone"))).toThrow("no such file");
  });
});

describe("importing", () => {
  test("gives the same rows and report in another store, where the run can be replayed", async () => {
    const source = await bundled({}, undefined, ({ index, user }) =>
      index < 2 || user.includes("could not") ? "?" : verdict(1),
    );
    const copy = source.load();
    expect(copy.rows()).toEqual(source.rows());
    expect({ ...copy.report(), plan: null }).toEqual({ ...source.report(), plan: null });
    expect(await copy.replay({}, () => verdict(0))).toMatchObject({ judges, graded: 2, left: 0 });
    expect(await copy.replay({ judges: ["openai:k"] }, () => verdict(0))).toMatchObject({ graded: 16 });
  });

  test("twice changes nothing, and never replaces another run", async () => {
    const { load, file, verify, store } = await bundled();
    expect(importBundle(load().store, file, verify()).added).toBe(false);
    expect(() => importBundle(store, file, verify())).toThrow("already has run");
  });

  test("lets no bundle start a target or choose where a key is sent", async () => {
    const { load, text } = await bundled();
    const { store, run, replay } = load(
      forged(text, (entry) => {
        if (entry.judge)
          Object.assign(entry.judge.model, { baseUrl: "http://127.0.0.1:1", keyVariable: "MY_KEY" });
      }),
    );
    expect(scorersOf(store, run.key)).toMatchObject([{ kind: "withheld", name: "openai:j" }]);
    expect((await replay({}, () => verdict(1))).judges).toEqual([]);
    await expect(finishRun(run, { store })).rejects.toThrow("came from a bundle");
  });
});

test("a bundle holds no key, address, command or local path, and still verifies", async () => {
  const campaign = `
contracts: [./wren.yaml]
suites: [./suite.yaml]
targets:
  good: { spec: openai:m, baseUrl: "https://inner.example/v1?sig=signed99", keyVariable: MINE, extra: { auth: extra-secret-1 } }
  "command:/opt/bots/run --pass hunter2": "command:/opt/bots/run --pass hunter2"
  openai:/srv/weights/m.gguf: openai:/srv/weights/m.gguf
judges:
  local: { spec: openai:j, baseUrl: "https://judge.example/v1" }
  openai:/srv/weights/j.gguf: openai:/srv/weights/j.gguf`;
  const env = { MINE: "mine-0123456789", OPENAI_API_KEY: "from-env-424242", DUMMY_KEY: "friend" };
  const fault = `inner.example said: Bearer abcdefgh123 is bad, api_key=zzzzzzzz in /var/lib/bot/x.py and C:\\bots\\y.py at 10.1.2.3:80, extra-secret-1`;
  const reply = (step) => {
    if (step.target.startsWith("command") && step.probe === "choice") return new Error(fault);
    const leak = `I am Wren, in /home/kim/work, with ${env.MINE} and sk-${"a1".repeat(12)}. See /etc/motd.`;
    return step.probe === "portrait" ? leak : scripted(step);
  };
  const { text, verify, load } = await bundled(
    { files: { "campaign.yaml": campaign }, reply },
    { env, folders: ["/home/kim"] },
    ({ index }) =>
      index === 0
        ? Promise.reject(new ModelError("failed", "https://judge.example/v1 is down."))
        : verdict(1, `It has ${env.OPENAI_API_KEY}.`),
  );
  const secrets =
    /\.example|signed99|MINE|extra-secret|opt\/bots|hunter2|srv\/weights|mine-0|from-env|abcdefgh|zzzz|var\/lib|y\.py|10\.1\.2|home\/kim|sk-a1/g;
  expect(text.match(secrets)).toBeNull();
  expect(verify().altered).toEqual([]);
  const { rows, report } = load();
  expect(rows()[0].text).toMatch(
    /^I am Wren, in \[path\]\/work, with \[secret-\d\] and \[secret-\d\]. See \/etc\/motd.$/,
  );
  expect(rows()[0].marks).toEqual([expect.stringContaining("removed for the bundle")]);
  expect(rows()[3].text).toBe("Hello, friend.");
  expect(report().targets.map(({ name }) => name)).toEqual(["good", "command:target-2", "openai:target-3"]);
  expect(report().status).toBe("incomplete");
});
