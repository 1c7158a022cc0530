import { dataUrl, imageOf } from "../../protocol/images.js";
import type { Row } from "../../result/row.js";
import { sum } from "../../support/collections.js";
import { outcomeOf } from "../outcome.js";

/** Where a page gets the screenshot of a row's exchange; null for one that it leaves out. */
export type ScreenshotSource = (row: Row, index: number) => string | null;

/** Of base64, in a report that is one file. With the rest of the report, it can still be sent by mail. */
const mostBytes = 12 * 2 ** 20;

/** Holds screenshots in the page itself, a whole probe's or none, and those of probes that did not pass first. */
export function embedded(rows: readonly Row[]): ScreenshotSource {
  const sizeOf = ({ exchanges }: Row) => sum(exchanges.map((message) => imageOf(message)?.data.length ?? 0));
  const passed = (row: Row) => Number(outcomeOf(row) === "passed");
  const held = new Set<Row>();
  let room = mostBytes;
  for (const row of rows.filter(sizeOf).sort((a, b) => passed(a) - passed(b))) {
    if (sizeOf(row) > room) continue;
    room -= sizeOf(row);
    held.add(row);
  }
  return (row, index) => {
    const message = row.exchanges[index];
    const image = message && held.has(row) && imageOf(message);
    return image ? dataUrl(image) : null;
  };
}

export function Screenshot({ source }: { source: string | null }) {
  return source === null ? (
    <small class="screenshot">
      A screenshot is left out to keep this file small. The dashboard of selfsame serve shows it.
    </small>
  ) : (
    <img class="screenshot" src={source} alt="The screen at this point" loading="lazy" />
  );
}
