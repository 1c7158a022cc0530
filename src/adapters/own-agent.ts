import * as z from "zod";
import { controlNamed } from "../controls/controls.js";
import { type ModelConfig, modelOptionsSchema, parseModelSpec, providerSchema } from "../model/config.js";
import type { Launch } from "../protocol/launch.js";
import type { Model } from "../protocol/model.js";
import { routes } from "../protocol/routes.js";
import { line } from "../support/fields.js";
import type { Adapter, TargetContext } from "./adapter.js";
import type { OwnConfig } from "./config.js";
import { type Caller, capabilitiesOf, protocolCalls } from "./protocol-calls.js";
import type { Target } from "./target.js";

/** A model, as a campaign file writes it: a spec, or a spec with options. */
export const modelEntrySchema = z.union([line, modelOptionsSchema.extend({ spec: line })]);
type ModelEntry = z.output<typeof modelEntrySchema>;

export function parseModelEntry(entry: ModelEntry, where: string): ModelConfig {
  const { spec, ...options } = typeof entry === "string" ? { spec: entry } : entry;
  const model = parseModelSpec(spec, options, where);
  if (model.provider === "control") controlNamed(model.model, where);
  return model;
}

/** Our agent from one start to its end. All that it is lives in its state folder. */
export interface Running {
  isolation: Target["isolation"];
  call: Caller;
  kill(): Promise<void>;
}
export type Start = (
  setup: Pick<Launch, "state" | "options" | "defect">,
  model: Model,
  signal: AbortSignal,
) => Promise<Running>;

async function open(
  config: OwnConfig,
  { state, options, models, signal }: TargetContext,
  start: Start,
): Promise<Target> {
  const first = models.get(config.model);
  const second = config.secondModel && models.get(config.secondModel);
  let pinned = first;
  const model: Model = { complete: (request, closing) => pinned.complete(request, closing) };
  const defect = config.model.provider === "control" ? controlNamed(config.model.model).defect : null;
  // A control reads only text.
  const blind = [config.model, config.secondModel].some((one) => one?.provider === "control");
  const begin = () =>
    start({ state, options: blind ? { ...options, images: false } : options, defect }, model, signal);
  let agent = await begin();

  const description = await agent.call(routes.describe, undefined, "chat").catch(async (error: unknown) => {
    await agent.kill();
    throw error;
  });
  return {
    ...protocolCalls((...call) => agent.call(...call)),
    isolation: agent.isolation,
    instance: description.instance,
    capabilities: new Set([
      ...capabilitiesOf(description),
      "restart",
      ...(second ? ["switch-model" as const] : []),
    ]),
    async restart() {
      await agent.kill();
      agent = await begin();
    },
    useSecondModel(useSecond) {
      pinned = useSecond && second ? second : first;
    },
    close: () => agent.kill(),
  };
}

const optionsSchema = modelOptionsSchema.extend({ secondModel: modelEntrySchema.optional() });

/** An adapter for our own agent on a model, given where it runs. */
export function ownAdapter(how: { inline: boolean; start: Start }): Adapter {
  return {
    prefixes: providerSchema.options,
    options: optionsSchema.shape,
    parse({ name, spec, options, where, secondModel }) {
      // The campaign's schema has read these already.
      const { secondModel: own, ...settings } = options as z.output<typeof optionsSchema>;
      const second = own === undefined ? null : parseModelEntry(own, where);
      return {
        kind: "agent",
        name,
        model: parseModelEntry({ ...settings, spec }, where),
        secondModel: secondModel ?? second,
      };
    },
    driver(config, inline) {
      if (config.kind !== "agent" || inline !== how.inline) return null;
      return {
        control: config.model.provider === "control",
        models: config.secondModel ? [config.model, config.secondModel] : [config.model],
        outside: null,
        tap: null,
        independent: true,
        takesTurns: false,
        secrets: [],
        onWorkers: () => true,
        check() {},
        held: () => [],
        lacks: config.secondModel ? [] : ["switch-model"],
        open: (context) => open(config, context, how.start),
        lifecycle: null,
      };
    },
  };
}
