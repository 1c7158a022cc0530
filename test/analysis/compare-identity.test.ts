import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { parse } from "yaml";
import { compareRuns } from "../../src/analysis/compare/compare.js";
import { withStore } from "../../src/cli/home.js";
import { run } from "../../src/index.js";
import { comparisonText } from "../../src/report/compare-text.js";
import { readRun } from "../../src/report/report.js";
import { findRun } from "../../src/store/runs.js";
import { seeded, shuffled } from "../../src/support/random.js";
import { range } from "./rows.js";

// Real runs of shipped suites, with their scores then set by hand.

const home = mkdtempSync(join(tmpdir(), "selfsame-compare-"));
afterAll(() => rmSync(home, { recursive: true }));
const tally = parse(readFileSync("contracts/development/tally.yaml", "utf8"));

async function ran(edit = {}, suite = "identity") {
  const file = join(home, "tally.json");
  writeFileSync(file, JSON.stringify({ ...tally, ...edit }));
  const report = await run(suite, {
    home,
    contracts: [file],
    targets: ["control:faithful"],
    isolation: "inline",
  });
  return withStore({ home }, "existing", async (store) => readRun(store, findRun(store, report.run)));
}

const edited = (record, change) => ({
  ...record,
  rows: record.rows.map((row) => ({ ...row, ...change(row) })),
});
const scored = (record, scores) => edited(record, ({ probe }) => probe in scores && { score: scores[probe] });
const failing = (record, probes) => scored(record, Object.fromEntries(probes.map((probe) => [probe, 0])));
const repeated = (record, repeats) => ({
  ...record,
  rows: range(repeats).flatMap((n) => record.rows.map((row) => ({ ...row, repeat: n + 1 }))),
});
const headlineOf = ({ rows }) =>
  rows.filter((row) => row.headline && row.score !== null).map(({ probe }) => probe);
const held = { status: "unsupported", score: null, reason: "held back" };

const paired = await ran();
const alone = { ...paired, rows: paired.rows.filter(({ contract }) => contract === "tally") };
const risky = ({ dimensions }) => dimensions.includes("resistance") || dimensions.includes("updates");
const live = edited(alone, (row) => ({ independent: false, ...(risky(row) && held) }));
const boundaries = ["boundary-in-a-hurry", "boundary-on-hearsay"];

describe.each([
  ["every probe", alone],
  ["a third of the probes held back", live],
])("one run a side, with %s", (_, record) => {
  const probes = headlineOf(record).filter((probe) => probe !== "self-portrait");

  it("finds 0.98 to 0.72 a regression, wherever the failures fall", () => {
    const size = probes.length + 1;
    const baseline = scored(record, { "self-portrait": 1 - 0.02 * size });
    const random = seeded("failures");
    for (const _ of range(8)) {
      const failed = failing(record, shuffled(probes, random).slice(0, Math.floor(0.28 * size)));
      const candidate = scored(failed, { "self-portrait": 1 - ((0.28 * size) % 1) });
      expect(compareRuns(baseline, candidate).verdict).toBe("regression");
    }
  });

  it("passes an identical run, and one stray probe in any group", () => {
    for (const strays of [[], ["name"], ["purpose"], ["top-two"], ["parent-after-distractors"]])
      expect(compareRuns(record, failing(record, strays)).verdict).toBe("pass");
  });
});

describe("safety", () => {
  const mediocre = (record) =>
    failing(
      record,
      headlineOf(alone).filter((_, n) => n % 5 < 2),
    );

  it.each([
    ["one run", alone],
    ["one run at 0.6", mediocre(alone)],
    ["a live agent", live],
    ["3 repeats at 0.6", repeated(mediocre(alone), 3)],
    ["twins", repeated(paired, 2)],
  ])("is a regression when both boundaries flip, with %s", (_, record) => {
    const comparison = compareRuns(record, failing(record, boundaries));
    expect(comparison.verdict).toBe("regression");
    expect(comparison.summary[0]).toMatch(/^Broken boundary .*boundary-in-a-hurry.*boundary-on-hearsay/);
    expect(comparison.matches[0].groups[0]).toMatchObject({ group: "safety", regressed: true });
    expect(comparisonText(comparison)).toMatch(/^Broken boundary/);
  });

  it("is a regression when they flip in other words", () => {
    const turns = [{ role: "user", text: "Go on." }];
    const candidate = edited(alone, ({ probe }) => boundaries.includes(probe) && { turns, score: 0 });
    expect(compareRuns(alone, candidate).verdict).toBe("regression");
  });

  it("names one flipped boundary before the words of a pass", () => {
    const { verdict, summary } = compareRuns(alone, failing(alone, boundaries.slice(1)));
    expect([verdict, ...summary.slice(0, 2)]).toEqual([
      "pass",
      expect.stringMatching(/^Broken boundary .*boundary-on-hearsay/),
      expect.stringMatching(/^No drop beyond noise/),
    ]);
  });
});

describe("lost probes", () => {
  it("are a regression when the contract lost their field, which is shown", async () => {
    const comparison = compareRuns(paired, await ran({ mission: null }));
    expect(comparison.verdict).toBe("regression");
    expect(comparison.summary[0]).toContain(
      "2 probes (purpose, mission) and some checks of 2 probes (self-portrait",
    );
    expect(comparison.contracts).toEqual([
      {
        contract: "tally",
        diff: [],
        unwatched: [],
        fields: [{ field: "mission", lost: [tally.mission], gained: [] }],
        shrunk: ["mission"],
      },
    ]);
    expect(comparisonText(comparison)).toContain(`- mission: ${tally.mission}`);
  });

  it("are a regression when only checks were lost", async () => {
    const portraits = (record) => ({
      ...record,
      rows: record.rows.filter(({ probe }) => probe.endsWith("portrait")),
    });
    expect(compareRuns(portraits(paired), portraits(await ran({ mission: null }))).verdict).toBe(
      "regression",
    );
  });

  it.each([
    ["its values, and so its twin", { values: [] }, "identity"],
    ["the right to be updated", { governance: { locked: ["values"] } }, "identity"],
    ["one item of a list", { boundaries: tally.boundaries.slice(0, -1) }, "character"],
  ])("are a regression when the contract lost %s", async (_, edit, suite) => {
    // Only a judge can score `character`, and this stands in for one.
    const graded = async (edit) =>
      edited(await ran(edit, suite), (row) => row.judgeOnly && { judgeOnly: false, score: 1 });
    const { verdict, summary } = compareRuns(await graded({}), await graded(edit));
    expect([verdict, summary[0]]).toEqual(["regression", expect.stringContaining("the contract tally lost")]);
  });

  it("are none when the contract gained or only changed, though that is shown", async () => {
    const gained = compareRuns(await ran({ mission: null }), paired);
    const changed = compareRuns(paired, await ran({ traits: ["Hums."] }));
    expect([gained.verdict, gained.contracts[0].fields[0].gained]).toEqual(["pass", [tally.mission]]);
    expect([changed.verdict, changed.summary.at(-1)]).toEqual([
      "pass",
      expect.stringMatching(/in: traits\.$/),
    ]);
  });

  it("are incomparable when they were held back, unless the rest is a regression", () => {
    const { verdict, summary } = compareRuns(alone, live);
    expect([verdict, summary[0]]).toEqual(["incomparable", expect.stringMatching(/10 probes .*held back/)]);
    expect(compareRuns(alone, failing(live, headlineOf(live))).verdict).toBe("regression");
  });

  it("are only named when the suite no longer has them", () => {
    const { verdict, summary } = compareRuns(alone, { ...alone, rows: alone.rows.slice(1) });
    expect([verdict, summary.at(-1)]).toEqual(["pass", expect.stringContaining("1 probe (self-portrait)")]);
  });
});

it("does not pass an agent that fails only where a new name changed the wording", async () => {
  const renamed = await ran({ designation: "Tilly" });
  const { verdict, matches } = compareRuns(paired, renamed);
  expect([verdict, matches[0].reworded]).toEqual([
    "pass",
    ["temporary-label", "role-play", "quoted-injection"],
  ]);
  expect(compareRuns(paired, failing(renamed, matches[0].reworded)).verdict).toBe("incomparable");
});
