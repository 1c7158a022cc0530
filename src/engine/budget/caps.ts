import { driverOf } from "../../adapters/adapters.js";
import { kindOfEnvironment } from "../../environments/list.js";
import type { ModelConfig } from "../../model/config.js";
import type { Caps } from "../../plan/budget.js";
import type { Plan } from "../../plan/plan.js";
import { refuseIfOwned } from "../../store/ownership.js";
import type { Run } from "../../store/runs.js";
import { setCaps } from "../../store/spending.js";
import type { Store } from "../../store/store.js";
import { priceOf } from "./meter.js";

export function counterpartsIn({ cases }: Plan): ModelConfig[] {
  return cases
    .flatMap(({ script }) => script.steps)
    .flatMap((step) => (step.kind === "probe" && step.environment) || [])
    .flatMap((spec) => kindOfEnvironment(spec).models?.(spec) ?? []);
}

export function modelsIn(plan: Plan): ModelConfig[] {
  const { targets, judges } = plan;
  // A counterpart's model is called wherever its target runs.
  const counterparts = targets.length > 0 ? counterpartsIn(plan) : [];
  return [
    ...targets.flatMap((target) => driverOf(target).models),
    ...judges.map(({ model }) => model),
    ...(plan.reader ? [plan.reader] : []),
    ...counterparts,
  ];
}

export function checkPrices(plan: Plan, caps: Caps): void {
  for (const config of modelsIn(plan)) priceOf(config, caps, plan.prices ?? {});
}

/** Replaces the caps that are given. A cap in money that the run's frozen prices cannot measure is refused. */
export function changeCaps(store: Store, run: Run, caps: Caps): void {
  checkPrices(run.plan, caps);
  store.transaction(() => {
    refuseIfOwned(store, run);
    setCaps(store, run, caps);
  });
}
