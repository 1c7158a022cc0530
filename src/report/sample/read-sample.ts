import { parse } from "csv-parse/sync";
import * as z from "zod";
import { scale } from "../../judge/rubric.js";
import { onScale } from "../../judge/verdict.js";
import { InputError, InputErrors, messageOf } from "../../support/errors.js";
import { decodeText, readBytes } from "../../support/read-text.js";
import { excerpt } from "../../support/terminal.js";

const sampleBytes = 256 * 2 ** 20;
const needed = ["id", "grade", "run"];
const recordsSchema = z.array(z.object({ record: z.array(z.string()), info: z.object({ lines: z.int() }) }));

/** Excel's plain CSV is in a local code page. Ids and grades are ASCII, so they read the same in any. */
function textOf(file: string): string {
  const bytes = readBytes(file, sampleBytes);
  try {
    return decodeText(bytes, file);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes).replace(/\r\n?/g, "\n");
  }
}

/** A spreadsheet separates by commas, semicolons or tabs, as its language has it. The header shows which. */
function recordsOf(text: string, file: string) {
  const lines = text.split("\n", 20);
  for (const [index, line] of lines.entries()) {
    for (const delimiter of [",", ";", "\t"]) {
      const header = line.split(delimiter).map((name) => name.replaceAll('"', "").trim().toLowerCase());
      if (!needed.every((name) => header.includes(name))) continue;
      try {
        const options = {
          delimiter,
          from_line: index + 2,
          relax_column_count: true,
          relax_quotes: true,
          info: true,
        };
        return { header, records: recordsSchema.parse(parse(text, options)) };
      } catch (error) {
        throw new InputError(`${file}: ${messageOf(error)}. Save it again as CSV from a spreadsheet.`);
      }
    }
  }
  throw new InputError(
    `${file}:1: a sample needs the columns ${needed.join(", ")}. Start from \`selfsame export RUN --format sample\`.`,
  );
}

/** `0.75`, `0,75`, `7.5E-01` or `75%`. */
function gradeOf(cell: string): number | null {
  const numeral = cell.replace(/^'/, "").replace(",", ".");
  if (/^\d+(\.\d+)?e[+-]?\d+$/i.test(numeral)) return onScale(Number(numeral));
  const percent = /^(\d+(?:\.\d+)?)\s*%$/.exec(numeral);
  return onScale(percent ? Number(percent[1]) / 100 : numeral);
}

export function readSample(file: string) {
  const { header, records } = recordsOf(textOf(file), file);
  const faults: string[] = [];
  const filled = records.flatMap(({ record, info }) => {
    const cell = (name: string) => record[header.indexOf(name)]?.trim() ?? "";
    if (cell("id") === "" && cell("grade") === "") return [];
    // `info` counts to the row's last line, and its cells hold line ends.
    const where = `${file}:${info.lines - (record.join("").split("\n").length - 1)}`;
    const grade = gradeOf(cell("grade"));
    if (record.slice(header.length).some((extra) => extra.trim() !== ""))
      faults.push(
        `${where}: this row has more cells than the header. Put quotes round a cell that holds a comma.`,
      );
    else if (grade === null && cell("grade") !== "")
      faults.push(
        `${where}: grade: "${excerpt(cell("grade"), 40)}" for ${cell("id")} is not on the scale. Write ${scale.join(", ")} or nothing.`,
      );
    return [{ where, run: cell("run"), id: cell("id").toLowerCase(), grade, reason: cell("reason") }];
  });
  if (faults.length > 0) throw new InputErrors(faults);
  return filled;
}
/** One row of a sample that a person has filled in. Its grade is null where it was left blank. */
export type Filled = ReturnType<typeof readSample>[number];
