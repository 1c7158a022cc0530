import { driverOf } from "../adapters/adapters.js";
import type { TargetConfig } from "../adapters/config.js";
import { conditionCount, type Plan } from "../plan/plan.js";
import { judgingOf } from "../result/judging.js";
import { sum } from "../support/collections.js";
import { hashOf } from "../support/hash.js";
import { testedModels } from "./first-calls.js";

function callsOf({ cases, repeats }: Plan, target: TargetConfig) {
  let [spoken, judged] = [0, 0];
  for (const { script, probes } of cases) {
    const held = driverOf(target).held(script);
    const kinds = script.steps.map(({ kind }, index) => (held[index] ? "held" : kind));
    spoken += kinds.filter((kind) => ["probe", "say", "compact"].includes(kind)).length;
    judged += probes.filter(
      ({ step, binding }) => kinds[step] === "probe" && judgingOf(binding.labels) !== "none",
    ).length;
  }
  return { name: target.name, spoken: spoken * repeats, judged: judged * repeats };
}

/** What a run of this plan would do. Retries, tool rounds and automatic compaction add calls. */
export function estimate(plan: Plan) {
  const calls = plan.targets.map((target) => callsOf(plan, target));
  const targets = calls.map(({ name, spoken }) => ({ name, calls: spoken }));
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
  };
}
