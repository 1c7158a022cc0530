import type { Script, Step } from "../probe/script.js";
import { isRejection } from "../protocol/model-error.js";
import { WireError } from "../protocol/wire-error.js";
import type { Rejection } from "../result/response.js";

/** The response to a step whose request would be turned away however often it was sent; null for any other error. */
export function rejectionOf(error: unknown): Rejection | null {
  if (!isRejection(error) && !(error instanceof WireError && error.code === "invalid")) return null;
  const cause = isRejection(error) && error.fault === "overflow" ? "context" : "request";
  return rejection(error.message, cause);
}

export function rejection(reason: string, cause: Rejection["cause"] = "request"): Rejection {
  return { status: "rejected", cause, sent: true, reason };
}

function conversationOf(step: Step): string | null {
  if (step.kind === "compact") return step.conversation;
  return "place" in step && step.place.kind !== "new" ? step.place.name : null;
}

/** The conversations that a rejection has ended. Their later steps would measure a talk that never took place. */
export class EndedConversations {
  readonly #ended = new Map<string, Rejection>();
  /** A turn of talk was not heard. What follows it, in any conversation, has met less than was scripted. */
  unheard = false;

  constructor({ steps }: Script, earlier: readonly { step: number; rejection: Rejection }[]) {
    for (const { step, rejection } of earlier) if (steps[step]) this.add(steps[step], rejection);
  }

  add(step: Step, rejection: Rejection): void {
    const name = conversationOf(step);
    if (step.kind === "say") this.unheard = true;
    // A branch is discarded anyway.
    const branch = "place" in step && step.place.kind === "branch";
    if (name !== null && !branch && rejection.sent) this.#ended.set(name, rejection);
  }

  /** The response to a step of an ended conversation; null for any other step. */
  responseTo(step: Step): Rejection | null {
    const ending = this.#ended.get(conversationOf(step) ?? "");
    return ending ? { ...ending, sent: false, reason: `Its conversation had ended. ${ending.reason}` } : null;
  }
}
