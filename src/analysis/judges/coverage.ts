import { addUsage, noUsage } from "../../protocol/model.js";
import { type Finding, findingOf } from "../../result/finding.js";
import type { Row } from "../../result/row.js";
import { groupBy, sum } from "../../support/collections.js";
import { excerpt } from "../../support/terminal.js";
import { sidesOf } from "../sides.js";
import type { Judge } from "./judging.js";

function countsOf(rows: readonly Row[], judge: string) {
  const due = rows.filter(
    ({ status, grades }) => status === "answered" && grades[judge]?.status !== "excluded",
  );
  return {
    graded: due.filter(({ grades }) => grades[judge]?.status === "graded").length,
    planned: due.length,
  };
}

function coverageOf(rows: readonly Row[], { name, rubric, trials }: Judge) {
  const given = rows.flatMap(({ grades }) => grades[name] ?? []);
  const asked = [...given, ...trials.map(({ grade }) => grade)];
  const failures = groupBy(
    given.filter(({ status }) => status === "ungraded"),
    ({ reason }) => excerpt(reason, 200),
  );
  return {
    judge: name,
    rubric,
    ...countsOf(rows, name),
    attempts: sum(asked.map(({ attempts }) => attempts)),
    usage: asked.reduce((total, { usage }) => addUsage(total, usage), noUsage),
    targets: sidesOf(rows).map(({ rows: own, ...side }) => ({ ...side, ...countsOf(own, name) })),
    ungraded: [...failures]
      .map(([reason, all]) => ({ reason, count: all.length }))
      .sort((a, b) => b.count - a.count)
      .slice(0, 5),
  };
}

/** What each judge graded and cost. Failures that fall unevenly on targets or arms can make a false winner. */
export function coverage(rows: readonly Row[], judges: readonly Judge[]): Finding[] {
  const data = judges.map((judge) => coverageOf(rows, judge));
  const short = data.filter(({ graded, planned }) => graded < planned);
  const summary = short.map(({ judge, graded, planned, ungraded: [commonest] }) => {
    const why = commonest ? ` The commonest cause, ${commonest.count} times: ${commonest.reason}` : "";
    return `${judge} has not graded ${planned - graded} of ${planned} replies, which enter none of its figures.${why}`;
  });
  const totals = {
    title: `Each judge, on all answered probes${judges.some(({ trials }) => trials.length > 0) ? "; attempts and tokens include calibration" : ""}`,
    columns: ["Judge", "Rubric", "Graded", "Attempts", "Tokens in", "Cached", "Tokens out"],
    rows: data.map(({ judge, rubric, graded, planned, attempts, usage }) => [
      judge,
      rubric ?? "a person's sample",
      `${graded}/${planned}`,
      attempts,
      usage.input,
      usage.cached,
      usage.output,
    ]),
  };
  const gaps = {
    title: "Where grades are missing",
    columns: ["Judge", "Target", "Graded"],
    rows: short.flatMap(({ judge, targets }) =>
      targets.map(({ label, graded, planned }) => [judge, label, `${graded}/${planned}`]),
    ),
  };
  return [findingOf("judges", "Judges", { summary, tables: [totals, gaps], data })];
}
