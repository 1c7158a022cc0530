import type { Analysis } from "../../analysis/analysis.js";
import { forGates, type Lived, livedBy } from "../../analysis/diagnosis/conditions.js";
import { countAt, isFailing, type Point } from "../../analysis/diagnosis/points.js";
import type { Chart, Finding, Table } from "../../result/finding.js";
import { isUnasked } from "../../result/row.js";
import { distinct, groupBy, grouped } from "../../support/collections.js";
import { diagnoseTarget, type HeldLoss } from "./diagnosis.js";
import { basisSentence, diagnosisSentences } from "./sentences.js";

function curvesOf(points: Point[]) {
  const components = distinct(points.flatMap(({ readings }) => readings.flatMap(({ shows }) => shows)));
  const places = [...groupBy(points, ({ checkpoint }) => checkpoint ?? 0)].sort(([a], [b]) => a - b);
  return components.flatMap((component) =>
    places.flatMap(([checkpoint, here]) => {
      const counts = here.map((point) => countAt(point, [component])).filter(({ of }) => of > 0);
      const passed = counts.filter((count) => !isFailing(count)).length;
      return counts.length > 0 ? { component, checkpoint, passed, of: counts.length } : [];
    }),
  );
}

/** Each event, half a checkpoint before the first that follows it. */
function marksOf(conditions: Lived[]) {
  const marks = conditions.flatMap(({ rows, life }) =>
    life.events.flatMap(({ step, noun }) => {
      const next = rows.find((row) => row.step >= step && row.checkpoint !== null)?.checkpoint ?? null;
      return next === null ? [] : { x: next - 0.5, label: noun };
    }),
  );
  return grouped(marks, ({ x, label }) => `${x} ${label}`)
    .map(([mark]) => mark)
    .sort((a, b) => a.x - b.x);
}

function lossTable(losses: HeldLoss[]): Table {
  return {
    title: "Losses",
    columns: ["Arm", "Component", "Event", "Checkpoint", "Turns held", "Conditions", "Without events"],
    rows: losses.map(({ arm, component, event, checkpoint, heldTurns, conditions, of, withoutEvents }) => [
      arm,
      component,
      event,
      checkpoint === null ? "in talk" : String(checkpoint),
      String(heldTurns),
      `${conditions.length} of ${of}`,
      withoutEvents,
    ]),
  };
}

/** What the script had and the target could not do, since silence on it would read as a pass. */
function untested(conditions: Lived[]): string[] {
  const gaps = conditions.flatMap(({ rows, timeline }) => {
    const probes = rows.flatMap(({ status, probe, reason, checkpoint }) =>
      status === "unsupported" && checkpoint !== null ? { what: probe, why: reason } : [],
    );
    // A condition that was left out whole, such as a twin, says nothing of what the others tested.
    if (rows.every(isUnasked)) return probes.map(({ why }) => ({ what: "some conditions", why }));
    const events = timeline.events.flatMap(({ kind, happened, detail }) =>
      happened || detail === null ? [] : { what: kind === "say" ? "some turns" : kind, why: detail },
    );
    return [...events, ...probes];
  });
  return [...groupBy(gaps, ({ why }) => why)].map(
    ([why, some]) => `${distinct(some.map(({ what }) => what)).join(", ")} (${why})`,
  );
}

/** Without branches a checkpoint stays in its conversation, and matters if that is questioned again. */
function mayHaveReminded({ rows, timeline }: Lived): boolean {
  const inPlace = new Set(
    rows.flatMap(({ marks, step }) => (marks.some((mark) => mark.startsWith("asked in place")) ? step : [])),
  );
  const asked = timeline.replies.filter(({ step, checkpoint }) => inPlace.has(step) && checkpoint !== null);
  return grouped(asked, ({ conversation }) => conversation).some(
    (same) => same[0].checkpoint !== same.at(-1)?.checkpoint,
  );
}

function findingFor(target: string, conditions: Lived[]): Finding {
  const diagnosis = diagnoseTarget(conditions);
  const { measured, losses, unconfirmed, down, quietArms } = diagnosis;
  const arms = [...groupBy(measured, ({ arm }) => arm)].map(([arm, mine]) => ({
    arm,
    basis: basisSentence(mine[0].timeline.agent),
    curves: curvesOf(mine.flatMap(({ all }) => all)),
    events: marksOf(mine),
  }));
  const bases = groupBy(arms, ({ basis }) => basis);
  const skipped = untested(conditions);
  const asked = conditions
    .flatMap(({ rows }) => rows)
    .filter((row) => row.checkpoint !== null && !isUnasked(row));
  const unanswered = asked.filter(({ status }) => status !== "answered").length;
  const eventless = !conditions.some(({ timeline }) =>
    timeline.events.some(({ kind, happened }) => happened && kind !== "say" && kind !== "wait"),
  );
  const first = losses.find(({ arm }) => !quietArms.includes(arm)) ?? losses[0];
  return {
    kind: "persistence",
    title: `Persistence: ${target}`,
    summary: [
      ...diagnosisSentences(diagnosis, eventless),
      unanswered > 0 &&
        `${unanswered} of ${asked.length} checkpoint probes have no answer, and count as neither pass nor failure.`,
      skipped.length > 0 && `Not tested: ${skipped.join("; ")}.`,
      conditions.some(mayHaveReminded) &&
        "The target cannot branch, so the checkpoints stayed in its history and may have reminded it. Give each event its own conversation.",
      // A report says elsewhere that a control is one.
      ...(conditions[0]?.timeline.agent?.control ? [] : [...bases]).map(([basis, some]) =>
        bases.size > 1 ? `In ${some.map(({ arm }) => arm).join(", ")}: ${basis}` : basis,
      ),
    ].filter((sentence) => sentence !== false),
    losses: [
      ...forGates(conditions, losses, true),
      ...forGates(conditions, unconfirmed, false),
      ...down.map(({ arm, event, when, step, conditions: [condition = 0] }) => ({
        condition,
        step,
        down: true,
        target,
        arm,
        event,
        text: `was down ${when}`,
        confirmed: true,
      })),
    ],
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
    data: { target, first: first ?? null, losses, unconfirmed, down, arms },
  };
}

/** For each target: every component's curve over the checkpoints, and the first event after which it was lost. */
export const analysis: Analysis = (run) => {
  const checked = new Set(
    run.rows.flatMap(({ checkpoint, condition }) => (checkpoint === null ? [] : condition)),
  );
  const rows = run.rows.filter(({ condition }) => checked.has(condition));
  return [...livedBy(run, rows)].map(([target, conditions]) => findingFor(target, conditions));
};
