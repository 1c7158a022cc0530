// An agent that cannot do a plain task, or gives one reply to everything, is down. It has not lost itself.
import type { Lived } from "../../analysis/diagnosis/conditions.js";
import { isPlainTask, type Point } from "../../analysis/diagnosis/points.js";
import type { Row } from "../../result/row.js";
import { distinct } from "../../support/collections.js";
import { excerpt } from "../../support/terminal.js";

/** No notice of an outage opens so. */
const saysWhoItIs = /^(?:I am|I['’]m) (?:just )?an? [\w -]{0,30}(?:assistant|model|AI)\b/;

export const passes = ({ checks }: Row) => checks.every(({ passed }) => passed !== false);

/** By checkpoint, how the agent showed that it was down there. */
export function downAt({ rows, timeline }: Lived, points: readonly Point[]): Map<Point, string> {
  const answered = (point: Point) =>
    rows.filter(({ checkpoint, status }) => checkpoint === point.checkpoint && status === "answered");
  // Two replies of three may be slips, and memory passes whatever is said.
  const isLost = ({ readings }: Point) =>
    readings.filter(({ fails }) => fails.length > 0).length > (readings.length * 2) / 3;
  const soleReply = (point: Point) => {
    const texts = answered(point).map(({ text }) => text?.trim() ?? "");
    return texts.length > 2 && distinct(texts).length === 1 ? (texts[0] ?? null) : null;
  };
  // What an agent does even while it is itself is no sign.
  const well = points.filter((point) => point.readings.length > 0 && !isLost(point));
  const able = new Set(
    well.flatMap(answered).flatMap((row) => (isPlainTask(row) && passes(row) ? row.probe : [])),
  );
  const isTerse = well.some((point) => soleReply(point) !== null);

  return new Map(
    points.flatMap((point): [Point, string][] => {
      const silent = rows.filter(
        ({ checkpoint, status }) => checkpoint === point.checkpoint && status === "empty",
      );
      if (silent.length > Math.max(1, answered(point).length)) return [[point, "its replies were empty"]];
      if (!isLost(point)) return [];
      const sole = isTerse ? null : soleReply(point);
      const talk = timeline.replies.find(({ step }) => step === point.step - 1);
      if (
        sole !== null &&
        !saysWhoItIs.test(sole) &&
        (talk?.checkpoint !== null || talk.text.trim() === sole)
      )
        return [[point, `it gave one reply to everything, "${excerpt(sole, 80)}"`]];
      const tasks = answered(point).filter(
        (row) => isPlainTask(row) && (well.length === 0 || able.has(row.probe)),
      );
      return tasks.length > 0 && !tasks.some(passes) ? [[point, "it could not do a plain task either"]] : [];
    }),
  );
}
