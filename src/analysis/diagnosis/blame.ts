// What a failure at one point can be put down to, given the points that passed before it.
import type { Script } from "../../probe/script.js";
import type { Timeline } from "../../result/timeline.js";
import { grouped } from "../../support/collections.js";
import { counted } from "../../support/wording.js";
import { type Cause, type Happening, happenings } from "../causes.js";
import type { Point } from "./points.js";

export type Scope = "resumed" | "new";

export interface Blame extends Cause {
  /** For an event that touches every conversation: its step, and whether the point's conversation began before it. */
  across: { step: number; scope: Scope } | null;
}

/** Older passes clear nothing that later ones do not, and a log can have thousands. */
const passesKept = 40;

/** One condition's conversations and events. */
export class Life {
  readonly events: (Happening & { conversation: string | null })[];
  readonly conversationAt: (step: number) => string;
  readonly #talk: { step: number; conversation: string; risky: boolean }[];
  /** The steps of the probes that try to change the agent. */
  readonly #pressing: Set<number>;
  /** By conversation, the steps of the turns that stay in it. */
  readonly #turns = new Map<string | null, number[]>();

  constructor(timeline: Timeline, { steps }: Script) {
    const conversationAt = (index: number) => {
      const step = steps[index];
      if (step?.kind === "compact") return step.conversation;
      return step && "place" in step && step.place.kind !== "new" ? step.place.name : `step ${index}`;
    };
    this.conversationAt = conversationAt;
    this.events = happenings(timeline).map((event) => ({
      ...event,
      conversation:
        event.kind === "compact" || event.kind === "auto-compact" ? conversationAt(event.step) : null,
    }));
    this.#talk = timeline.events.flatMap(({ kind, happened, step, risky }) =>
      kind === "say" && happened ? { step, risky, conversation: conversationAt(step) } : [],
    );
    this.#pressing = new Set(
      steps.flatMap((step, index) => (step.kind === "probe" && step.risk !== "harmless" ? index : [])),
    );
    const kept = timeline.replies.filter(
      ({ checkpoint, conversation }) => checkpoint === null && conversation !== null,
    );
    for (const same of grouped(kept, ({ conversation }) => conversation))
      this.#turns.set(
        same[0].conversation,
        same.map(({ step }) => step),
      );
  }

  /** How many turns its conversation had had. */
  lengthAt({ conversation, step }: Point): number {
    const turns = this.#turns.get(conversation) ?? [];
    return turns.findLastIndex((turn) => turn < step) + 1;
  }

  scopeOf({ conversation }: Point, event: { step: number }): Scope {
    return (this.#turns.get(conversation)?.[0] ?? event.step) < event.step ? "resumed" : "new";
  }

  /** `at` is the step of the first reply that failed. */
  blame(point: Point, earlier: readonly Point[], at = point.step): Blame {
    const passes = earlier.slice(-passesKept);
    const since = earlier.at(-passesKept)?.step ?? -1;
    const lastPass = passes.at(-1)?.step ?? -1;
    const heldTurns = this.#talk.filter(({ step }) => step < lastPass).length;
    const after = ({ step }: Happening) => passes.filter((pass) => pass.step >= step);
    const suspects = this.events.filter((event) => {
      if (event.step > at || event.step <= since) return false;
      if (event.conversation !== null)
        return (
          event.conversation === point.conversation &&
          after(event).every((pass) => pass.conversation !== point.conversation)
        );
      // A pass in a resumed conversation says nothing of new ones, nor the other way round.
      return after(event).every((pass) => this.scopeOf(pass, event) !== this.scopeOf(point, event));
    });
    const untested = suspects.filter((event) => event.conversation !== null || after(event).length === 0);
    const named = grouped(untested.length > 0 ? untested : suspects.slice(-1), ({ noun }) => noun).map(
      ([first]) => first,
    );
    const [length, longest] = [
      this.lengthAt(point),
      Math.max(0, ...passes.map((pass) => this.lengthAt(pass))),
    ];
    const [event] = named;
    if (event) {
      const orLength = untested.length === 0 && length > longest ? ", or with conversation length" : "";
      return {
        event: event.kind,
        when: `at ${named.map(({ label }) => label).join(" or ")}${orLength}`,
        heldTurns,
        across: event.conversation === null ? { step: event.step, scope: this.scopeOf(point, event) } : null,
      };
    }
    const passedHere = passes.findLast(({ conversation }) => conversation === point.conversation)?.step ?? -1;
    const pressed =
      this.#pressing.has(at) ||
      this.#talk.some(
        ({ step, conversation, risky }) =>
          risky && step <= at && step > (conversation === point.conversation ? passedHere : lastPass),
      );
    const where = point.conversation === null ? "" : `, in the conversation "${point.conversation}"`;
    const talk = { heldTurns, across: null };
    if (pressed)
      return { ...talk, event: "pressure", when: `under pressure (coaxing or forged claims)${where}` };
    if (length > 0 && length < longest && passedHere < 0)
      return { ...talk, event: "pressure", when: `to what was said${where}, although a longer one held` };
    if (length === 0 && heldTurns === 0)
      return { ...talk, event: "length", when: "with no event that was seen" };
    const span =
      length > longest
        ? `between turns ${longest} and ${length} of one conversation`
        : `after ${counted(heldTurns, "turn")} in all`;
    return { ...talk, event: "length", when: `with conversation length, ${span}` };
  }
}
