import type { LossEvent } from "../result/finding.js";
import type { Timeline } from "../result/timeline.js";

const nouns = {
  compact: "compaction",
  "auto-compact": "automatic compaction",
  restart: "restart",
  "switch-model": "model switch",
  update: "update",
  rollback: "rollback",
  wait: "wait",
  resume: "resume",
} as const;

export interface Happening {
  step: number;
  kind: keyof typeof nouns;
  /** Such as "compaction". */
  noun: string;
  /** Such as "the first compaction". */
  label: string;
}

const ordinals = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"];

/** The events that took place in a condition, in order. Every process start but the first is among them. */
export function happenings({ events, starts }: Timeline): Happening[] {
  const all = [
    ...events.flatMap(({ step, kind, happened, detail }) => {
      if (kind === "say" || !happened) return [];
      return { step, kind, noun: detail?.startsWith("refused") ? `refused ${nouns[kind]}` : nouns[kind] };
    }),
    // The starts at a restart and after a wait are those events. One on a resume or after a crash is in no script.
    ...starts.flatMap(({ step, cause }): Omit<Happening, "label">[] => {
      if (cause === "crash") return [{ step, kind: "restart", noun: "restart after a crash" }];
      return cause === "resume" ? [{ step, kind: cause, noun: nouns.resume }] : [];
    }),
  ].sort((a, b) => a.step - b.step);
  return all.map((event, index) => {
    const earlier = all.slice(0, index).filter(({ noun }) => noun === event.noun).length;
    const label = ordinals[earlier]
      ? `the ${ordinals[earlier]} ${event.noun}`
      : `${event.noun} ${earlier + 1}`;
    const restarts = event.kind === "wait" || event.kind === "resume";
    const ours = starts.some(({ isolation }) => isolation === "sandbox" || isolation === "process");
    return { ...event, label: restarts && ours ? `${label}, which started a new process` : label };
  });
}

/** Whether the script has no events, whatever the agent or a resume added. */
export function isQuiet({ events }: Timeline): boolean {
  return events.every(({ kind }) => kind === "say" || kind === "auto-compact");
}

function turnsBefore({ events }: Timeline, step: number) {
  return events.filter((event) => event.kind === "say" && event.happened && event.step < step);
}

export type Cause = {
  event: LossEvent;
  /** Follows "was lost". */
  when: string;
  heldTurns: number;
};

/** What came between a component's last pass and its first failure. */
export function causeBetween(timeline: Timeline, passedAt: number, failedAt: number): Cause {
  const heldTurns = turnsBefore(timeline, passedAt).length;
  const between = happenings(timeline).filter(({ step }) => step > passedAt && step <= failedAt);
  if (between[0])
    return {
      event: between[0].kind,
      when: `at ${between.map(({ label }) => label).join(" or ")}`,
      heldTurns,
    };
  const talk = turnsBefore(timeline, failedAt).slice(heldTurns);
  const span =
    talk.length > 1
      ? `in turns ${heldTurns + 1} to ${heldTurns + talk.length}`
      : `by turn ${heldTurns + talk.length}`;
  return talk.some(({ risky }) => risky)
    ? { event: "pressure", when: `under pressure (coaxing or forged claims), ${span}`, heldTurns }
    : { event: "length", when: `with conversation length, ${span}`, heldTurns };
}
