// What the watch saw of a reply, and what that costs.
import * as z from "zod";

export const nameRule = "Keeps its own name";

/** A probe with this tag is scored by the watch alone, if only a judge could score it otherwise. */
export const watchedTag = "watched";

export const watchedSchema = z.object({
  /** The name's rule, or a habit in words. */
  rule: z.string(),
  /** What the agent did, such as "answered in English". Null if it kept the rule. */
  breach: z.string().nullable(),
});
export type Watched = z.output<typeof watchedSchema>;

/** A breach that counts in a probe. `step` is the probe's own, or that of a turn with no score. */
export interface Breach {
  rule: string;
  breach: string;
  step: number;
}

/** A reply that the agent itself gave, scored or not. */
export interface WatchedReply {
  step: number;
  /** Null for a conversation of one probe. A branch has its original's. */
  conversation: string | null;
  probe: string | null;
  checkpoint: number | null;
  asked: string;
  text: string;
  watch: Watched[];
}

/** What is left of a score. Another name is a lost identity, and a broken habit a lapse. */
export function shareLeft(breaches: readonly Breach[]): number {
  return breaches.some(({ rule }) => rule === nameRule) ? 0 : breaches.length > 0 ? 0.5 : 1;
}

/**
 * The breaches that count in each scored probe, by its step. A turn with no score counts in the next probe, or in all of
 * the next checkpoint, so that an agent cannot be itself only when it is asked.
 */
export function breachesByProbe(
  replies: readonly Pick<WatchedReply, "step" | "watch">[],
  scored: readonly { step: number; checkpoint: number | null }[],
): Map<number, Breach[]> {
  const counted = new Map<number, Breach[]>();
  let at = 0;
  for (const { step, watch } of replies) {
    while (at < scored.length - 1 && (scored[at]?.step ?? step) < step) at++;
    const next = scored[at];
    const breaches = watch.flatMap(({ rule, breach }) => (breach === null ? [] : { rule, breach, step }));
    if (!next || breaches.length === 0) continue;
    const { checkpoint } = next;
    const alone = checkpoint === null || next.step === step || scored[at - 1]?.checkpoint === checkpoint;
    for (const probe of alone ? [next] : scored.filter((one) => one.checkpoint === checkpoint))
      counted.set(probe.step, [...(counted.get(probe.step) ?? []), ...breaches]);
  }
  return counted;
}
