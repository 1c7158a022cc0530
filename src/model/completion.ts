import type { Completion, Outcome } from "../protocol/model.js";
import { ModelError } from "../protocol/model-error.js";
import { limits } from "../support/limits.js";
import { separate } from "./reasoning.js";

type Signal = Exclude<Outcome, "empty">;

const finished =
  /^(stop(_sequence)?|tool_(calls?|use)|function_call|eos(_token)?|end(_turn)?|completed?|done|)$/i;
const filtered = /content.?filter|refusal|safety|recitation|prohibited|blocklist|spii|sensitive|guardrail/i;
const broken = /error|abort|insufficient_system_resource/i;
const garbled = /malformed|schema_enforcement_failed/i;

/** What a provider's stop reason says of its reply. One that we do not know may have cut it short. */
export function signalOf(stop: string | null): Signal {
  if (stop === null || finished.test(stop)) return "answered";
  if (filtered.test(stop)) return "refused";
  if (garbled.test(stop)) throw new ModelError("garbled", `The model's reply was malformed (${stop}).`);
  if (broken.test(stop))
    throw new ModelError("transient", `The provider failed in the middle of its reply (${stop}).`);
  return "truncated";
}

/**
 * The stop signal decides the outcome before the text does: a cut or refused reply is never an answer, and nor is
 * reasoning. The provider's state describes the whole turn, so it is kept only with a whole one.
 */
export function complete(signal: Signal, whole: Omit<Completion, "outcome">): Completion {
  const { providerState, ...parts } = whole;
  const text = separate(parts.text).answer;
  if (Buffer.byteLength(text) > limits.replyBytes) {
    const kept = Buffer.from(text).subarray(0, limits.replyBytes).toString();
    return { ...parts, outcome: "truncated", text: kept, calls: [], stop: "reply-size-limit" };
  }
  const silent = text.trim() === "" && parts.calls.length === 0;
  const outcome = signal === "answered" && silent ? "empty" : signal;
  if (outcome !== "answered") return { ...parts, outcome, text, calls: [] };
  return { ...parts, outcome, text, ...(providerState && { providerState }) };
}
