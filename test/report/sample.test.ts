import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { expect, test } from "vitest";
import { importSample } from "../../src/report/sample/import-sample.js";
import { exportSample } from "../../src/report/sample/sample.js";
import { gradersOf } from "../../src/store/grades.js";
import { replyIn, retainedRun, scripted, verdict } from "../helpers/judged.js";

const gradeFor = (reply) => (/^(No idea|Choice)/.test(reply) ? 0.25 : 0.75);

async function sampled(size = 6, options = {}) {
  const handle = await retainedRun(options);
  const text = exportSample(handle.store, handle.run, size).join("");
  const blank = parse(text, { columns: true, bom: true });
  const filled = blank.map((row) => ({ ...row, grade: String(gradeFor(row.reply)), reason: "Très bien" }));
  const load = (content) => {
    writeFileSync(join(handle.folder, "kim.csv"), content);
    return importSample(handle.store, join(handle.folder, "kim.csv"));
  };
  return { ...handle, text, blank, filled, load };
}

const csv = (rows, options = {}) => stringify(rows, { header: true, ...options });
const graded = (rows, grade) => rows.map((row) => ({ ...row, grade: grade(row.grade) }));

test("a sample is blind, and a larger one holds the smaller", async () => {
  const { text, blank, store, run } = await sampled();
  expect(blank).toHaveLength(6);
  expect(text).not.toMatch(/openai|poor|twin|portrait/);
  expect(exportSample(store, run, 100).join("").startsWith(text)).toBe(true);
});

test("a reply stays text in a spreadsheet, and within one cell", async () => {
  const reply = (step) => (step.probe === "manner" ? `=cmd()\x1b[2J${"x".repeat(40_000)}` : scripted(step));
  const { blank, text } = await sampled(100, { reply });
  expect(blank.find((row) => row.reply.includes("cmd")).reply).toMatch(/^'=cmd\(\)\\u001b/);
  expect(Math.max(...blank.map((row) => row.reply.length))).toBeLessThan(32_767);
  expect(text).not.toContain("\x1b");
});

test.each([
  ["as it was written", (rows) => csv(rows, { bom: true })],
  [
    "with semicolons and decimal commas",
    (rows) =>
      csv(
        graded(rows, (grade) => grade.replace(".", ",")),
        { delimiter: ";", record_delimiter: "windows", quoted_match: "\n" },
      ),
  ],
  ["with a line that names the separator", (rows) => `sep=;\n${csv(rows, { delimiter: ";" })}`],
  [
    "as percentages, all quoted",
    (rows) =>
      csv(
        graded(rows, (grade) => `${grade * 100}%`),
        { quoted: true },
      ),
  ],
  ["with exponents", (rows) => csv(graded(rows, (grade) => Number(grade).toExponential().toUpperCase()))],
  ["as UTF-16 with tabs", (rows) => Buffer.from(csv(rows, { delimiter: "\t", bom: true }), "utf16le")],
  ["in a Windows code page", (rows) => Buffer.from(csv(rows), "latin1")],
  ["reordered, with empty rows", (rows) => `${csv(rows.toReversed())},,,,,,,,\n\n`],
  [
    "with columns moved, dropped and added",
    (rows) =>
      csv(rows.map(({ id, run, grade, reason }) => ({ Grade: grade, mine: "x", reason, run, ID: id }))),
  ],
])("a sample comes back %s", async (_name, save) => {
  const { filled, load, rows } = await sampled();
  expect(load(save(filled))).toMatchObject({ judge: "human:kim", graded: 6, blank: 0 });
  const judged = rows().filter(({ grades }) => grades["human:kim"].status === "graded");
  expect(judged).toHaveLength(6);
  for (const { text, grades } of judged)
    expect(grades["human:kim"]).toMatchObject({ grade: gradeFor(text), reason: "Très bien" });
});

test("a person is one more judge, and neither blanks nor the unsampled are outstanding", async () => {
  const { filled, load, replay, report, finding } = await sampled();
  load(csv([{ ...filled[0], grade: " " }, ...filled.slice(1)]));
  await replay({ judges: ["openai:j"] }, (call) => verdict(gradeFor(replyIn(call)) + 0.25));
  expect(finding("judge-agreement").data.pairs).toMatchObject([
    { scored: 5, planned: 5, signedDifference: 0.25 },
  ]);
  expect(report().targets.flatMap(({ scores }) => scores.filter((score) => score.outstanding > 0))).toEqual(
    [],
  );
  expect((await replay({}, () => verdict(1))).judges).toEqual(["openai:j"]);
  expect(load(csv([filled[0], { ...filled[1], grade: "0" }]))).toMatchObject({ graded: 2, changed: 1 });
});

test("a faulty sample is refused with its line, and nothing of it is stored", async () => {
  const { filled, load, store, run } = await sampled();
  const [a, b] = filled;
  const second = csv([a]).split("\n").length;
  expect(() => load(csv([a, { ...b, grade: "0.8" }]))).toThrow(`kim.csv:${second}: grade: "0.8"`);
  expect(() => load(csv([a, { ...b, id: "r0" }]))).toThrow(`kim.csv:${second}: id:`);
  expect(() => load(csv([a, { ...a, grade: "0" }]))).toThrow("another grade");
  expect(() => load(csv([{ ...a, run: "elsewhere" }]))).toThrow("--home");
  expect(() => load(`id,run,grade\n${a.id},${a.run},0,75\n`)).toThrow("more cells than the header");
  expect(() => load(csv(graded(filled, () => "")))).toThrow("no row has a grade");
  expect(() => load("a,b\n1,2\n")).toThrow("needs the columns");
  expect(gradersOf(store, run.key).map(({ name }) => name)).toEqual([]);
});
