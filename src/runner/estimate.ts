import { conditionCount, type Plan } from "../campaign/plan.js";
import { judgingOf } from "../result/judging.js";
import { sum } from "../support/collections.js";
import { hashOf } from "../support/hash.js";

/** What a run of this plan would do. Retries, tool rounds and automatic compaction add calls. */
export function estimate(plan: Plan) {
  const steps = plan.cases.flatMap(({ script }) => script.steps);
  const count = (...kinds: string[]) =>
    plan.repeats * steps.filter(({ kind }) => kinds.includes(kind)).length;
  const targets = plan.targets.map(({ name }) => ({ name, calls: count("probe", "say", "compact") }));
  const judged = plan.cases.flatMap(({ probes, script }) =>
    probes.filter(
      ({ step, binding }) => script.steps[step]?.kind === "probe" && judgingOf(binding.labels) !== "none",
    ),
  );
  const judges = plan.judges.map(({ name }) => ({
    name,
    calls: judged.length * plan.repeats * plan.targets.length,
  }));
  return {
    campaign: plan.name,
    plan: hashOf(plan),
    conditions: conditionCount(plan),
    calls: sum([...targets, ...judges].map(({ calls }) => calls)),
    targets,
    judges,
  };
}
