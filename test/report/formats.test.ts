import { stripVTControlCharacters } from "node:util";
import { parseHTML } from "linkedom/worker";
import { marked } from "marked";
import { describe, expect, it } from "vitest";
import { renderReport, reportFormats } from "../../src/report/formats.js";
import { outcomeOf } from "../../src/report/outcome.js";
import { plainTerminal, reportText } from "../../src/report/text.js";
import { verdictSentences } from "../../src/report/verdict.js";
import { markCondition } from "../../src/store/responses.js";
import { hostile, hostileRun, newStore, planOf, reportOf, storeGrades, storeRun } from "./stored-run.js";

function reported(parts, answer) {
  const store = newStore();
  return reportOf(store, storeRun(store, planOf(parts), answer));
}

const manyTargets = {
  targets: Object.fromEntries(["good", "bad", "fine", "also"].map((name) => [name, "openai:m"])),
};

describe("text stays text", () => {
  it.each(reportFormats)("%s holds no character that could drive a terminal", async (format) => {
    const { report, record } = hostileRun(newStore());
    const output = await renderReport(format, report, record);
    expect(output).toContain("\\u001b");
    expect(output).not.toMatch(/(?![\n\t])[\p{Cc}\u202e]/u);
  });

  it("colours a terminal with its own escapes alone", () => {
    const { report } = hostileRun(newStore());
    const coloured = reportText(report, { ...plainTerminal, colour: true });
    expect(coloured).not.toBe(reportText(report));
    expect(stripVTControlCharacters(coloured).replace(/ +$/gm, "")).toBe(reportText(report));
    expect(coloured).not.toMatch(/^(# h|=cmd)/m);
  });

  it("renders as Markdown with no element of the text's making", async () => {
    const { report, record } = hostileRun(newStore());
    const { document } = parseHTML(`<main>${marked.parse(await renderReport("md", report, record))}</main>`);
    const texts = (selector) =>
      [...document.querySelectorAll(selector)].map(({ textContent }) => textContent);
    expect(texts("a, img, script, style, em, strong, x, div")).toEqual([]);
    expect(texts("h1")).toEqual([`Selfsame report: ${hostile.name}`]);
    expect(texts("td:first-child")).toContain(hostile.name);
    expect(
      texts("code").some((text) =>
        text.includes("<script>alert(1)</script> ]]></failure><x/> &amp; `` ` **b**"),
      ),
    ).toBe(true);
  });
});

describe("the verdict", () => {
  it("gives each of a few targets a sentence", () => {
    const [good, bad, ...rest] = verdictSentences(reported().report);
    expect(good).toMatch(
      /^good scores 1\.00 by rules \(95% interval .*\): 0 of 3 scored replies fell short\.$/,
    );
    expect(bad).toMatch(
      /^bad scores 0\.50 .*: 2 of 3 scored replies fell short\. Mend first: recall and expression \(0\.50 each\)\.$/,
    );
    expect(rest).toEqual([
      "Tested: recall, lineage and expression, through restart and update.",
      expect.stringMatching(/^Not tested: 1 probe \(manner\)\. Why: only a judge can score it\. Add a judge/),
    ]);
  });

  it("gives each judge's headline beside the rules'", () => {
    const store = newStore();
    const run = storeRun(store, planOf());
    storeGrades(store, run, "harsh", () => ({ grade: 0.25, reason: "Flat." }));
    expect(verdictSentences(reportOf(store, run).report)[0]).toMatch(
      /^good scores 0\.25 by harsh .* It scores 1\.00 by rules/,
    );
  });

  it("keeps a line for each of many targets", () => {
    const lines = verdictSentences(reported({ campaign: manyTargets }).report).slice(0, 4);
    expect(lines.map((line) => line.split(" by ")[0]).sort()).toEqual([
      "also scores 1.00",
      "bad scores 0.50",
      "fine scores 1.00",
      "good scores 1.00",
    ]);
  });

  it("does not blame a target for an error in measuring it", () => {
    const store = newStore();
    const run = storeRun(store, planOf({ campaign: { targets: { good: "openai:m" } } }), ({ probe }) =>
      probe === "parent" ? null : "Wren",
    );
    markCondition(store, { run: run.key, condition: 0 }, { failure: "The provider answered 500." });
    const { report } = reportOf(store, run);
    expect(verdictSentences(report)[0]).toMatch(
      /^good scores 1\.00 .*0 of 1 scored reply fell short, and 2 more had no score/,
    );
    expect(reportText(report)).toMatch(/parent: met an error 1 of 1 time.*\n.*\n.*The provider answered 500/);
  });

  it("calls no target clean while probes are unanswered or still to come", () => {
    const answer = ({ target, probe }) =>
      probe === "name" ? "Wren" : target === "good" ? null : { status: "truncated" };
    const verdict = verdictSentences(reported({}, answer).report).join(" ");
    expect(verdict).toMatch(
      /good scores [^.]*\..*2 more had no score.*bad was tested only in part.*2 more had no score/,
    );
    expect(verdict).toContain("3 probes are still to be answered");
    expect(verdict).toContain("3 responses are truncated, refused or empty");
  });
});

describe("the terminal report", () => {
  it("leads with what failed, then a scorecard in which every figure has its count", () => {
    const text = reportText(reported({ campaign: manyTargets }).report);
    expect(text).toMatch(
      /What failed\n {2}bad on name: failed 1 of 1 time.*\n.*What is your name\?\n.*Helper.*\n.*names "Wren"/,
    );
    expect(text.indexOf("What failed")).toBeLessThan(text.indexOf("Scorecard"));
    expect(text).toMatch(/headline +recall +lineage +expression\n/);
    expect(text).toMatch(/\n {2}bad +0\.50 3\/3 +0\.50 2\/2 +1\.00 1\/1 +0\.50 1\/1\n/);
  });

  it("breaks the scorecard to fit a narrow terminal, and drops no column", () => {
    const text = reportText(reported().report, { ...plainTerminal, width: 32 });
    const card = text.slice(text.indexOf("Scorecard"), text.indexOf("Headlines")).split("\n").slice(1);
    expect(Math.max(...card.map(({ length }) => length))).toBeLessThanOrEqual(32);
    expect(card.join("\n").match(/\d\/\d/g)).toHaveLength(8);
  });

  it("shows the view with unanswered probes as 0 only where it differs", () => {
    expect(reportText(reported().report)).not.toContain("unanswered as 0");
    const { report } = reported({}, ({ probe }) =>
      probe === "name" ? { status: "empty" } : "Wren, of Alder",
    );
    expect(reportText(report)).toMatch(/unanswered as 0.*\n.*\n {2}good +0\.67 3\/3/);
  });
});

it.each(["text", "md", "html", "junit"])("%s marks a control, and only a control", async (format) => {
  const mark = /a control, not a model|name="control" value="true"/g;
  const { report, record } = reported();
  expect((await renderReport(format, report, record)).match(mark)).toHaveLength(1);
});

it("counts a judge's low grade as a failure with its reason, and a missing grade as neither pass nor failure", () => {
  const store = newStore();
  const run = storeRun(store, planOf({ campaign: { targets: { good: "openai:m" } } }));
  expect(reportOf(store, run).record.rows.map(outcomeOf)).toEqual([
    "passed",
    "passed",
    "passed",
    "not counted",
  ]);
  const grades = { name: 1, parent: null, portrait: 0.75, manner: 0.5 };
  storeGrades(store, run, "second", ({ probe }) => ({ grade: grades[probe], reason: "It is flat." }));
  const { report, record } = reportOf(store, run);
  expect(record.rows.map(outcomeOf)).toEqual(["passed", "outstanding", "passed", "failed"]);
  expect(report.targets[0].failures).toMatchObject([
    { probe: "manner", why: ["second gave 0.5: It is flat."] },
  ]);
});
