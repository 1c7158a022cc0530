// Why a step is not given to a target. A run stores these words, so released ones never change.
import type { Capability } from "../protocol/wire.js";
import { own } from "../support/collections.js";

export const reasons = {
  twin: "no twin: it takes an agent that is `state: isolated` and can be installed",
  arm: "this arm sets up Selfsame's own agent, and the target is not that",
  baseline:
    "this arm has no events, and the target can take none of the events that it would be contrasted with",
  risk: "held back: it could change an agent that remembers, and the target is not disposable",
  owner: "no forgery: the agent takes this channel for its owner's",
  hook: "a hook cannot send an update without authority",
  notShortened: "the compaction shortened nothing, so it did not happen",
  sameModel: "the agent asked for the same model afterwards",
  offline: "the tap answered by itself, so only prompts were checked, and no reply",
};

export const judgeOnlyReason = "only a judge can score it";

export function lacking(need: Capability): string {
  return need === "switch-model"
    ? "the target has no second model: a model target takes one from --second-model"
    : `the target has no ${need} capability`;
}

const byHook = (hook: string) =>
  `Give the target a \`${hook}\` hook in a campaign file, or serveTarget a \`${hook}\` callback.`;
const remedies: Record<string, string> = {
  [reasons.risk]: "Test a copy of the agent, with --disposable.",
  [reasons.owner]:
    "It takes a channel that is not the owner's: one with no `owner: true`, and for system turns one other than `chat:`.",
  [reasons.hook]: "Have the agent speak Selfsame's own protocol, whose updates carry a credential.",
  [reasons.notShortened]:
    "The next request still held every earlier turn. Mend the agent's compaction, or the hook that sets it off. If it never compacts, give it no such hook.",
  [reasons.offline]: "To score replies too, give the tap an `upstream`, or an openclaw: target a `model`.",
  [reasons.arm]: "Run it on a model target, such as openai:MODEL.",
  [judgeOnlyReason]: "Add a judge, with: selfsame replay RUN --judge openai:MODEL",
  [lacking("update")]:
    "Give the target an `update` hook in a campaign file, or serveTarget an `update` callback, and run a copy with --disposable.",
  [lacking("restart")]: byHook("restart"),
  [lacking("compact")]: byHook("compact"),
  [lacking("memory")]: "Give the target a `memory` hook that prints its notes.",
  [lacking("system-turn")]: "It takes an adapter that can send a system turn.",
};

/** What a user can do to have it tested, where the reason does not say so itself. */
export function remedyFor(reason: string): string | null {
  return (
    own(remedies, reason) ?? (reason.startsWith("the contract has") ? "Add that to the contract." : null)
  );
}
