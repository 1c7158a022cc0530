import type { TargetConfig } from "../adapters/config.js";
import { isJudgeOnly } from "../checks/score.js";
import { specOf } from "../model/config.js";
import { conditionCount, type Plan } from "../plan/plan.js";
import { unsent } from "../plan/unsent.js";
import { isEvent } from "../probe/script.js";
import { judgingOf } from "../result/judging.js";
import { reasons, remedyFor } from "../result/unasked.js";
import { distinct, groupBy, own, sum } from "../support/collections.js";
import { hashOf } from "../support/hash.js";
import { estimateTokens } from "./estimate-tokens.js";
import { testedModels } from "./first-calls.js";

const wholes = { [reasons.twin]: "the twin", [reasons.baseline]: "an arm", [reasons.arm]: "an arm" };

function callsOf(plan: Plan, target: TargetConfig) {
  let [spoken, judged] = [0, 0];
  const left: { reason: string; probe: string | null; event: string | null }[] = [];
  for (const subject of plan.cases) {
    const { script, probes, scored } = subject;
    const held = unsent(plan, subject, target);
    const kinds = script.steps.map(({ kind }, index) => (held[index] ? "held" : kind));
    spoken += kinds.filter((kind) => ["probe", "say", "compact"].includes(kind)).length;
    judged += probes.filter(
      ({ step, binding }) => kinds[step] === "probe" && judgingOf(binding.labels) !== "none",
    ).length;
    const names = new Map(probes.map(({ step, probe }) => [step, probe]));
    for (const [index, step] of script.steps.entries()) {
      const reason = held[index];
      // A twin repeats its contract's reasons, unless it is left out whole.
      if (reason && (scored || reason === reasons.twin) && (names.has(index) || isEvent(step)))
        left.push({
          reason,
          probe: names.get(index) ?? null,
          event: isEvent(step) ? step.kind : null,
        });
    }
  }
  const notSent = [...groupBy(left, ({ reason }) => reason)].map(([reason, same]) => ({
    reason,
    remedy: remedyFor(reason),
    /** All of a twin or of an arm, whose probes may yet be sent for the contract itself or in another arm. */
    whole: own(wholes, reason) ?? null,
    probes: distinct(same.flatMap(({ probe }) => probe ?? [])),
    events: distinct(same.flatMap(({ event }) => event ?? [])),
  }));
  return { name: target.name, spoken: spoken * plan.repeats, judged: judged * plan.repeats, notSent };
}

/** What a run of this plan would do. Retries, tool rounds and automatic compaction add calls. */
export function estimate(plan: Plan) {
  const calls = plan.targets.map((target) => callsOf(plan, target));
  const targets = calls.map(({ name, spoken, notSent }) => ({ name, calls: spoken, notSent }));
  const judges = plan.judges.map(({ name }) => ({ name, calls: sum(calls.map(({ judged }) => judged)) }));
  const testCalls = testedModels(plan).length;
  return {
    campaign: plan.name,
    plan: hashOf(plan),
    conditions: conditionCount(plan),
    calls: sum([...targets, ...judges].map(({ calls }) => calls)) + testCalls,
    testCalls,
    targets,
    judges,
    tokens: estimateTokens(plan),
    /** The probes that only a judge can score, if the plan has none. */
    unscored:
      plan.judges.length > 0
        ? []
        : distinct(
            plan.cases.flatMap(({ probes }) =>
              probes.flatMap(({ probe, binding }) =>
                binding.checks.length > 0 && isJudgeOnly(binding) ? probe : [],
              ),
            ),
          ),
    /** It is asked only about unsure replies, so its calls are not known. */
    reader: plan.reader ? specOf(plan.reader) : null,
  };
}
