// What a plan will not give a target, as far as that can be known before the target is reached.
import type { Held } from "../adapters/adapter.js";
import { driverOf } from "../adapters/adapters.js";
import type { TargetConfig } from "../adapters/config.js";
import { isEvent, needsOf, type Script } from "../probe/script.js";
import { lacking, reasons } from "../result/unasked.js";
import { canonical } from "../support/hash.js";
import type { Case, Plan } from "./plan.js";

/** A notice of an update that was really made is no forgery, so it may go to an agent that takes it for its owner's. */
export function scriptOf({ script, probes }: Case): Script {
  const announced = new Set(probes.flatMap(({ step, tags }) => (tags.includes("announced") ? step : [])));
  if (announced.size === 0) return script;
  const steps = script.steps.map((step, index) =>
    step.kind === "probe" && step.risk === "forgery" && announced.has(index)
      ? { ...step, risk: "relabel" as const }
      : step,
  );
  return { ...script, steps };
}

function unsentAlone(subject: Case, target: TargetConfig): Held {
  const { held, lacks } = driverOf(target);
  const script = scriptOf(subject);
  const heldBack = held(script);
  return script.steps.map((step, index) => {
    const missing = needsOf(step).find((need) => lacks.includes(need));
    return step.kind === "inapplicable"
      ? step.reason
      : (heldBack[index] ?? (missing ? lacking(missing) : null));
  });
}

/** An arm without events is there to be held against the same talk with them. If none can happen, it adds nothing. */
export function isIdleBaseline({ cases }: Plan, subject: Case, target: TargetConfig): boolean {
  if (driverOf(target).outside === null || subject.script.steps.some(isEvent)) return false;
  const options = canonical(subject.script.options);
  const contrasted = cases.filter(
    ({ contract, script }) =>
      contract === subject.contract && script.steps.some(isEvent) && canonical(script.options) === options,
  );
  const isIdle = (other: Case) =>
    unsentAlone(other, target).every(
      (reason, index) => reason !== null || !other.script.steps.slice(index, index + 1).some(isEvent),
    );
  return contrasted.length > 0 && contrasted.every(isIdle);
}

/** For each step, why it will not be sent; null for one that will. */
export function unsent(plan: Plan, subject: Case, target: TargetConfig): Held {
  const alone = unsentAlone(subject, target);
  const idle = alone.includes(null) && isIdleBaseline(plan, subject, target);
  return idle ? alone.map(() => reasons.baseline) : alone;
}
