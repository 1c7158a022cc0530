import { expect, it } from "vitest";
import { Exchange } from "../../src/report/html/transcript.js";
import { aRow } from "../analysis/rows.js";

it("shows a grade that is missing as outstanding, but not one that was never asked for", () => {
  const shown = (status) =>
    String(Exchange({ row: aRow({ grades: { j: { status, grade: null, reason: "" } } }) }));
  expect(shown("ungraded")).toContain('<span class="badge outstanding">ungraded</span>');
  expect(shown("excluded")).toContain('<span class="badge">not asked</span>');
});
