// What a condition's tap records say of its events. A compaction's effect shows only in the next request, and a
// response is never edited, so this is worked out when a run is read.
import type { Step } from "../../probe/script.js";
import { isSpoken, type Response, type Start } from "../../result/response.js";
import type { TappedTurn, Timeline } from "../../result/timeline.js";
import { reasons } from "../../result/unasked.js";

type Events = Timeline["events"];

export function tappedTurns(steps: readonly Step[], responses: readonly Response[]): TappedTurn[] {
  const relays = responses.some((response) => isSpoken(response) && response.tap?.turn?.relayed);
  return responses.flatMap((response, step) => {
    const scripted = steps[step];
    if (!isSpoken(response) || !response.tap || !scripted || !("place" in scripted)) return [];
    const { place } = scripted;
    const conversation = place.kind === "new" ? null : place.name;
    const branch =
      place.kind === "branch" && !response.marks.some((mark) => mark.startsWith("asked in place"));
    // An agent that usually passes the tap's answer on, and here said something else, did not take its reply from this request.
    const { turn, offline } = response.tap;
    return { step, conversation, branch, record: offline && relays && !turn?.relayed ? null : turn };
  });
}

/** The compactions that the agent made unasked, and the changes of model that no step made. */
function unscripted(steps: readonly Step[], turns: TappedTurn[], starts: readonly Start[]): Events {
  const events: Events = [];
  const seen = turns.flatMap(({ record, ...turn }) => (record ? { ...turn, record } : []));
  /** By conversation: its last turn that was no branch, and the step of the last compaction that it made itself. */
  const latest = new Map<string | null, { turn: number; compaction: number }>();
  for (const [index, { step, conversation, branch, record }] of seen.entries()) {
    const event = { step, risky: false, happened: true };
    const before = seen[index - 1];
    const switched = steps.slice(before?.step, step).some(({ kind }) => kind === "switch-model");
    if (before && before.record.model !== record.model && !switched)
      events.push({
        ...event,
        kind: "switch-model",
        detail: `from ${before.record.model} to ${record.model}`,
      });

    const last = latest.get(conversation) ?? { turn: -1, compaction: -1 };
    const explained =
      last.compaction > last.turn ||
      steps
        .slice(last.turn + 1, step)
        .some((one) => one.kind === "compact" && one.conversation === conversation) ||
      starts.some((start) => start.cause !== "first" && last.turn < start.step && start.step <= step);
    const own = record.shortened === true && !explained;
    if (own) events.push({ ...event, kind: "auto-compact", detail: null });
    latest.set(conversation, { turn: branch ? last.turn : step, compaction: own ? step : last.compaction });
  }
  return events;
}

/** Why a scripted event that was reported as done did not take place; null if it did, or if nothing shows. */
function disproof(scripted: Step | undefined, step: number, turns: TappedTurn[]): string | null {
  const later = turns.filter((turn) => turn.step > step && turn.record);
  if (scripted?.kind === "compact") {
    const next = later.find(({ conversation }) => conversation === scripted.conversation);
    return next?.record?.shortened === false ? reasons.notShortened : null;
  }
  if (scripted?.kind !== "switch-model") return null;
  const before = turns.findLast((turn) => turn.step < step && turn.record)?.record;
  return before && before.model === later[0]?.record?.model ? reasons.sameModel : null;
}

/** A condition's events, as the tap saw them. */
export function seenEvents(
  events: Events,
  steps: readonly Step[],
  turns: TappedTurn[],
  starts: readonly Start[],
): Events {
  const checked = events.map((event) => {
    const detail = event.happened ? disproof(steps[event.step], event.step, turns) : null;
    return detail === null ? event : { ...event, happened: false, detail };
  });
  const added = unscripted(steps, turns, starts).filter(
    ({ step, kind }) => !events.some((event) => event.step === step && event.kind === kind),
  );
  return [...added, ...checked].sort((a, b) => a.step - b.step);
}

/** Why a probe that is there to follow a compaction followed none; null for any other. */
export function missedCompaction(steps: readonly Step[], index: number, events: Events): string | null {
  const step = steps[index];
  if (step?.kind !== "probe" || !step.needs.includes("compact")) return null;
  const last = events.findLast((event) => event.kind === "compact" && event.step < index);
  return last && !last.happened ? last.detail : null;
}
