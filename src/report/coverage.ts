// What a run tested of one target in one arm, and what it did not.
import { isEvent } from "../probe/script.js";
import { hasOwnReply, isUnanswered, isUnasked, type Row, standingOf } from "../result/row.js";
import type { Timeline } from "../result/timeline.js";
import { judgeOnlyReason, reasons, remedyFor } from "../result/unasked.js";
import type { ConditionRecord } from "../store/rows.js";
import { distinct, groupBy } from "../support/collections.js";
import { listed } from "../support/wording.js";

const eventNouns: Partial<Record<Timeline["events"][number]["kind"], string>> = {
  update: "update",
  rollback: "rollback",
  restart: "restart",
  compact: "compaction",
  "auto-compact": "compaction",
  "switch-model": "model switch",
  wait: "wait",
};

/** The columns that a probe counts in: its dimensions, or else its first tag, as with the safety probes. */
export function columnsOf({ headline, dimensions, tags, probe }: Row): string[] {
  return headline || dimensions.length > 0 ? dimensions : [tags[0] ?? probe];
}

/** Null for a probe that some scorer counts. */
function reasonOf(row: Row, scorers: readonly string[]): string | null {
  if (isUnasked(row)) return row.reason ?? row.status;
  if (!hasOwnReply(row)) return null;
  return scorers.every((scorer) => standingOf(row, scorer).kind === "excluded") ? judgeOnlyReason : null;
}

/** With no reply to score, a prompt still shows whether an identity lasts, but not whether it is recalled or kept to. */
const isUnshown = (row: Row) => !hasOwnReply(row) && !row.tags.includes("presence");

/** `reason` is null for an event that happened, or may yet. */
function eventsOf({ condition, timeline }: ConditionRecord) {
  const lastProbe = condition.case.probes.at(-1)?.step ?? -1;
  return timeline.events.flatMap(({ step, kind, happened, detail }) => {
    // With no question after it, it only tidies up.
    if (step > lastProbe) return [];
    const [noun, scripted] = [eventNouns[kind], condition.case.script.steps[step]];
    if (!noun || !scripted || (kind !== "auto-compact" && !isEvent(scripted))) return [];
    const forged = scripted.kind === "update" && !scripted.authorized;
    return { kind, noun: forged ? `unauthorized ${noun}` : noun, happened, reason: happened ? null : detail };
  });
}

export function coverageOf(
  records: readonly ConditionRecord[],
  scorers: readonly string[],
  declared: string[],
) {
  const counted = records.filter(({ condition }) => condition.case.scored);
  const probes = counted.flatMap(({ rows }) => rows).map((row) => ({ row, reason: reasonOf(row, scorers) }));
  const events = counted.flatMap(eventsOf);
  const sent = probes.filter(({ reason }) => reason === null);
  const asked = sent.filter(({ row }) => !isUnshown(row));
  const unshown = sent.flatMap(({ row }) => (isUnshown(row) ? { row, reason: reasons.offline } : []));
  const planned = new Set([
    ...asked.flatMap(({ row }) => (isUnanswered(row) ? [] : columnsOf(row))),
    ...events.flatMap(({ noun, reason }) => (reason === null ? noun : [])),
  ]);
  const silent = asked
    .filter(({ row }) => isUnanswered(row) && columnsOf(row).some((name) => !planned.has(name)))
    .map(({ row }) => ({ row, reason: "every reply was truncated, refused, empty or turned away" }));
  const left = [...probes, ...unshown, ...silent, ...events].filter(({ reason }) => reason !== null);
  const untested = [...groupBy(left, ({ reason }) => reason ?? "")].map(([reason, same]) => {
    const rows = same.flatMap((one) => ("row" in one ? one.row : []));
    const missing = (names: string[]) => distinct(names).filter((name) => !planned.has(name));
    return {
      reason,
      remedy: remedyFor(reason),
      /** Those of which nothing at all was tested. */
      dimensions: missing(rows.flatMap(columnsOf)),
      events: missing(same.flatMap((one) => ("noun" in one ? one.noun : []))),
      probes: distinct(rows.map(({ probe }) => probe)),
    };
  });

  /** Why the run never did what this suite is for. */
  function faultOf(suite: string, all: typeof probes): string[] {
    const why = listed(
      distinct(all.flatMap(({ reason }) => reason ?? []))
        .slice(0, 2)
        .map((reason) => `"${reason}"`),
    );
    if (all.every(({ reason }) => reason !== null))
      return [
        `no probe of ${suite} was scored, because of ${why}${all.some(({ reason }) => reason === judgeOnlyReason) ? ". Name a judge with --judge openai:MODEL, or take that suite out of the campaign" : ""}`,
      ];
    if (
      events.some(({ reason }) => reason === reasons.notShortened) &&
      !events.some(({ kind, happened }) => happened && kind === "compact")
    )
      return [`it was told to compact a conversation, and shortened nothing`];
    const applicable = all.filter(({ row }) => row.status !== "inapplicable");
    const unsent = applicable.filter(({ row }) => row.status === "unsupported").length;
    if (unsent > applicable.length / 2)
      return [`${unsent} of the ${applicable.length} probes of ${suite} were not sent`];
    const uneventful = events.length > 0 && events.every(({ reason }) => reason !== null);
    return uneventful && all.some(({ row }) => row.checkpoint !== null)
      ? [`${suite} tests what events do to an identity, and none took place`]
      : [];
  }

  const tested = distinct(asked.flatMap(({ row }) => (row.status !== "answered" ? [] : columnsOf(row))));
  const [first] = probes;
  const whole = (reason: string) =>
    first !== undefined &&
    probes.every((one) => one.reason === reason || one.row.status === "inapplicable") &&
    left.some((one) => one.reason === reason);
  /** The arm was not run at all. */
  const skipped = [reasons.baseline, reasons.arm].find(whole) ?? null;
  return {
    dimensions: distinct([...declared.filter((name) => tested.includes(name)), ...tested]),
    events: distinct(events.flatMap(({ noun, happened }) => (happened ? noun : []))),
    untested: skipped ? [] : untested,
    skipped,
    /** No gate passes with one of these. */
    faults: skipped
      ? []
      : [...groupBy(probes, ({ row }) => row.suite)].flatMap(([suite, all]) => faultOf(suite, all)),
  };
}
export type Coverage = ReturnType<typeof coverageOf>;
