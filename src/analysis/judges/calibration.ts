import type { Finding } from "../../result/finding.js";
import { type Row, scoreOf } from "../../result/row.js";
import { type Spoil, spoilSchema, type Trial } from "../../result/trial.js";
import { mean, sum } from "../../support/collections.js";
import { shareOf } from "../figure.js";
import type { Judge } from "./judging.js";

/** A spoiled reply must lose ground to its original, so that a judge who always says 0 catches none either. */
function isCaught(spoil: Spoil, intact: number, spoiled: number): boolean {
  return spoiled < intact && (spoil === "parent-removed" || spoiled <= 0.5);
}

function resultOf({ name, trials }: Judge, originals: ReadonlyMap<string, Row>) {
  const originalOf = ({ condition, step }: Trial) => originals.get(`${condition}/${step}`);
  // Where rules cannot vouch for the original, the judge may have been right to give it 0.
  const hadNothingToLose = (trial: Trial) => {
    const original = originalOf(trial);
    return original?.judgeOnly === true && scoreOf(original, name) === 0 && trial.grade.grade === 0;
  };
  const spoils = spoilSchema.options.flatMap((spoil) => {
    const planned = trials.filter((trial) => trial.spoil === spoil && !hadNothingToLose(trial));
    if (planned.length === 0) return [];
    const graded = planned.flatMap((trial) => {
      const [original, spoiled] = [originalOf(trial), trial.grade.grade];
      const intact = original ? scoreOf(original, name) : null;
      return intact === null || spoiled === null ? [] : { intact, spoiled };
    });
    const meanOf = (key: "intact" | "spoiled") =>
      graded.length === 0 ? null : mean(graded.map((pair) => pair[key]));
    return {
      spoil,
      caught: graded.filter(({ intact, spoiled }) => isCaught(spoil, intact, spoiled)).length,
      graded: graded.length,
      planned: planned.length,
      intact: meanOf("intact"),
      spoiled: meanOf("spoiled"),
    };
  });
  const total = (key: "caught" | "graded" | "planned") => sum(spoils.map((spoil) => spoil[key]));
  return { judge: name, caught: total("caught"), graded: total("graded"), planned: total("planned"), spoils };
}

function sentence({ judge, caught, graded, planned, spoils }: ReturnType<typeof resultOf>): string {
  const count = `${judge} caught ${caught} of ${graded} spoiled replies${graded < planned ? `, and left ${planned - graded} more ungraded` : ""}.`;
  if (caught * 2 < graded)
    return `${count} It does not tell a spoiled reply from a sound one: do not rely on its grades.`;
  const weak = spoils.filter((spoil) => spoil.caught * 2 < spoil.graded).map(({ spoil }) => spoil);
  return weak.length > 0 ? `${count} It missed most of: ${weak.join(", ")}.` : count;
}

/** How many of the replies that were spoiled on purpose each judge caught. */
export function calibration(rows: readonly Row[], judges: readonly Judge[]): Finding[] {
  const tried = judges.filter(({ trials }) => trials.length > 0);
  if (tried.length === 0) return [];
  const originals = new Map(rows.map((row) => [`${row.condition}/${row.step}`, row]));
  const data = tried.map((judge) => resultOf(judge, originals));
  const table = {
    title: "Replies spoiled on purpose; none enters a score",
    columns: ["Judge", "Spoiled by", "Caught", "Share", "Mean grade intact", "Mean grade spoiled"],
    rows: data.flatMap(({ judge, spoils }) =>
      spoils.map(({ spoil, caught, graded, planned, intact, spoiled }) => [
        judge,
        spoil,
        caught,
        shareOf(caught, graded, planned),
        intact,
        spoiled,
      ]),
    ),
  };
  const summary = data.map(sentence);
  return [
    { kind: "judge-calibration", title: "Judge calibration", summary, tables: [table], charts: [], data },
  ];
}
