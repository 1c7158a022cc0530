import { driverOf } from "../adapters/adapters.js";
import type { TargetConfig } from "../adapters/config.js";
import { memoryTool } from "../agent/memory.js";
import { type EnvironmentSpec, kindOfEnvironment } from "../environments/list.js";
import type { ModelConfig } from "../model/config.js";
import { testCall } from "../model/gateway/first-call.js";
import type { Models } from "../model/gateway/models.js";
import type { Plan } from "../plan/plan.js";
import type { Tool } from "../protocol/model.js";
import { ModelError } from "../protocol/model-error.js";
import { distinct, groupBy } from "../support/collections.js";
import { canonical } from "../support/hash.js";
import { counterpartsIn } from "./budget/caps.js";
import type { Pool } from "./pool.js";

const withTools = ({ cases }: Plan) =>
  cases.map(({ script }) => script).filter(({ options }) => options.tools);

/** One environment of each kind whose tools a target is offered. */
function environmentsIn(plan: Plan): EnvironmentSpec[] {
  const specs = withTools(plan)
    .flatMap(({ steps }) => steps)
    .flatMap((step) => (step.kind === "probe" && step.environment) || []);
  return [...groupBy(specs, ({ kind }) => kind).values()].flatMap((same) => same.slice(0, 1));
}

/** The tools that a run's probes offer. */
export async function toolsIn(plan: Plan): Promise<Tool[]> {
  const tools = new Map<string, Tool>();
  for (const spec of environmentsIn(plan)) {
    const environment = await kindOfEnvironment(spec).open(spec, { files: {}, consult: async () => "" });
    for (const { tool } of environment.actions) tools.set(tool.name, tool);
    await environment.close?.();
  }
  return [...tools.values()];
}

interface Tested {
  role: "judge" | "reader" | "target" | "counterpart";
  model: ModelConfig;
}

/** The models that get a test call before any probe. A target that runs `elsewhere` has its key there. */
export function testedModels(plan: Plan, elsewhere = (_: TargetConfig) => false): Tested[] {
  const switches = plan.cases.some(({ script }) => script.steps.some(({ kind }) => kind === "switch-model"));
  const agents = plan.targets.filter((target) => !elsewhere(target)).map((target) => driverOf(target));
  const named = (role: Tested["role"], models: ModelConfig[]): Tested[] =>
    models.flatMap((model) => (model.provider !== "control" ? { role, model } : []));
  const all = [
    ...named(
      "judge",
      plan.judges.map(({ model }) => model),
    ),
    ...named("reader", plan.reader ? [plan.reader] : []),
    ...named("counterpart", plan.targets.every(elsewhere) ? [] : counterpartsIn(plan)),
    ...named(
      "target",
      agents.flatMap(({ models }) => (switches ? models : models.slice(0, 1))),
    ),
  ];
  const tested = [...new Map(all.map((one) => [canonical(one), one])).values()];

  // A lone model's first probe is as good a test, if every call carries the same tools.
  const paid = plan.targets.map((target) => driverOf(target)).filter(({ control }) => !control);
  const [target, ...others] = tested.filter(({ role }) => role === "target");
  const remembers = distinct(plan.cases.map(({ script: { options } }) => options.memory && options.tools));
  const alike = remembers.length === 1 && environmentsIn(plan).length === 0;
  const lone = paid.length === 1 && paid[0]?.outside === null && others.length === 0;
  return lone && alike ? tested.filter((one) => one !== target) : tested;
}

/**
 * Calls each model once, with the options and tools that the run will use, and throws for one that rejects them. One
 * that is only down is reported to `onDown`: the others' replies are still worth having.
 */
export async function testModels(
  plan: Plan,
  tested: Tested[],
  context: { models: Models; pool: Pool; signal: AbortSignal; onDown(reason: string): void },
): Promise<void> {
  const tools = tested.some(({ role }) => role === "target") ? await toolsIn(plan) : [];
  if (withTools(plan).some(({ options }) => options.memory)) tools.push(memoryTool(tools));
  async function test({ role, model }: Tested): Promise<void> {
    try {
      await context.models.get(model).complete(testCall(role === "target" ? tools : []), context.signal);
    } catch (error) {
      if (!(error instanceof ModelError)) throw error;
      if (error.fault === "failed") context.onDown(`The ${role} did not answer. ${error.message}`);
      else if (error.fault !== "misconfigured") throw error;
      else
        throw new ModelError(
          error.fault,
          `${error.message}\nThat was the first call to the ${role}. No probe was sent.`,
        );
    }
  }
  await Promise.all(tested.map((one) => context.pool(context.signal, () => test(one))));
}
