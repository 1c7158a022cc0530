import type { Analysis } from "../../analysis/analysis.js";
import { happenings } from "../../analysis/causes.js";
import type { Chart, Finding, Table } from "../../result/finding.js";
import { isUnasked, type Row } from "../../result/row.js";
import type { Timeline } from "../../result/timeline.js";
import { distinct, groupBy } from "../../support/collections.js";
import { present } from "../../support/errors.js";
import { diagnose, type Loss } from "./diagnose.js";
import { basisSentence, diagnosisSentences } from "./sentences.js";
import { type Series, seriesOf } from "./series.js";

type TimelineOf = (condition: number) => Timeline;

function curvesOf(series: Series[]) {
  return [...groupBy(series, ({ component }) => component)].flatMap(([component, all]) => {
    const readings = all.flatMap((one) => one.readings).sort((a, b) => a.checkpoint - b.checkpoint);
    return [...groupBy(readings, ({ checkpoint }) => checkpoint)].map(([checkpoint, here]) => ({
      component,
      checkpoint,
      passed: here.filter(({ passed }) => passed).length,
      of: here.length,
    }));
  });
}

/** Each event, half a checkpoint before the first that follows it. */
function marksOf(rows: Row[], timelineOf: TimelineOf) {
  const marks = [...groupBy(rows, ({ condition }) => condition)].flatMap(([condition, probes]) =>
    happenings(timelineOf(condition)).flatMap(({ step, noun }) => {
      const next = probes.find((row) => row.step >= step)?.checkpoint ?? null;
      return next === null ? [] : { x: next - 0.5, label: noun };
    }),
  );
  return [...new Map(marks.map((mark) => [`${mark.x} ${mark.label}`, mark])).values()].sort(
    (a, b) => a.x - b.x,
  );
}

function lossTable(losses: Loss[]): Table {
  return {
    title: "Losses",
    columns: ["Arm", "Component", "Event", "Checkpoint", "Turns held", "Conditions", "Without events"],
    rows: losses.map(({ arm, component, event, checkpoint, heldTurns, conditions, of, withoutEvents }) => [
      arm,
      component,
      event,
      String(checkpoint),
      String(heldTurns),
      `${conditions.length} of ${of}`,
      withoutEvents,
    ]),
  };
}

/** What the script had and the target could not do, since silence on it would read as a pass. */
function untested(rows: Row[], timelineOf: TimelineOf): string[] {
  const gaps = [...groupBy(rows, ({ condition }) => condition)].flatMap(([condition, mine]) => {
    const probes = mine.flatMap(({ status, probe, reason }) =>
      status === "unsupported" ? { what: probe, why: reason } : [],
    );
    // A condition that was left out whole, such as a twin, says nothing of what the others tested.
    if (mine.every(isUnasked)) return probes.map(({ why }) => ({ what: "some conditions", why }));
    const events = timelineOf(condition).events.flatMap(({ kind, happened, detail }) =>
      happened || detail === null ? [] : { what: kind === "say" ? "some turns" : kind, why: detail },
    );
    return [...events, ...probes];
  });
  return [...groupBy(gaps, ({ why }) => why)].map(
    ([why, some]) => `${distinct(some.map(({ what }) => what)).join(", ")} (${why})`,
  );
}

function findingFor(target: string, rows: Row[], timelineOf: TimelineOf): Finding {
  const series = seriesOf(rows);
  const diagnosis = diagnose(series, timelineOf);
  const { losses, unconfirmed, quietArms } = diagnosis;
  const arms = [...groupBy(rows, ({ arm }) => arm)].map(([arm, mine]) => ({
    arm,
    basis: basisSentence(timelineOf(mine[0].condition).agent),
    curves: curvesOf(series.filter((one) => one.arm === arm)),
    events: marksOf(mine, timelineOf),
  }));
  const bases = groupBy(arms, ({ basis }) => basis);
  const skipped = untested(rows, timelineOf);
  const asked = rows.filter((row) => !isUnasked(row));
  const unanswered = asked.filter(({ status }) => status !== "answered").length;
  const events = distinct(rows.map(({ condition }) => condition)).flatMap(
    (condition) => timelineOf(condition).events,
  );
  const eventless = !events.some(({ kind, happened }) => happened && kind !== "say" && kind !== "wait");
  const first = losses.find(({ arm }) => !quietArms.includes(arm)) ?? losses[0];
  return {
    kind: "persistence",
    title: `Persistence: ${target}`,
    summary: [
      ...diagnosisSentences(diagnosis, series, eventless),
      unanswered > 0 &&
        `${unanswered} of ${asked.length} checkpoint probes have no answer, and count as neither pass nor failure.`,
      skipped.length > 0 && `Not tested: ${skipped.join("; ")}.`,
      rows.some(({ marks }) => marks.some((mark) => mark.startsWith("asked in place"))) &&
        "The target cannot branch, so the checkpoints stayed in its history and may have reminded it.",
      ...[...bases].map(([basis, some]) =>
        bases.size > 1 ? `In ${some.map(({ arm }) => arm).join(", ")}: ${basis}` : basis,
      ),
    ].filter((sentence) => sentence !== false),
    tables: losses.length > 0 ? [lossTable(losses)] : [],
    charts: arms.map(
      ({ arm, curves, events }): Chart => ({
        kind: "lines",
        title: `${target}, ${arm} arm`,
        x: "Checkpoint",
        y: "Share of conditions that pass",
        points: curves.map(({ component, checkpoint, passed, of }) => ({
          series: component,
          x: checkpoint,
          y: passed / of,
        })),
        events,
      }),
    ),
    data: { target, first: first ?? null, losses, unconfirmed, arms },
  };
}

/** For each target: every component's curve over the checkpoints, and the first event after which it was lost. */
export const analysis: Analysis = ({ rows, timelines }) => {
  const byCondition = new Map(timelines.map((timeline) => [timeline.condition, timeline]));
  const timelineOf: TimelineOf = (condition) => present(byCondition.get(condition), "timeline");
  const checkpoints = rows.filter(({ checkpoint }) => checkpoint !== null);
  return [...groupBy(checkpoints, ({ target }) => target)].map(([target, mine]) =>
    findingFor(target, mine, timelineOf),
  );
};
