import { controlNamed } from "../controls/controls.js";
import type { Model } from "../protocol/model.js";
import { routes } from "../protocol/routes.js";
import { WireError } from "../protocol/wire-error.js";
import { messageOf } from "../support/errors.js";
import { startAgent } from "./agent-process.js";
import type { TargetConfig } from "./config.js";
import { type Caller, capabilitiesOf, protocolCalls } from "./protocol-calls.js";
import { type Target, type TargetContext, TargetDied } from "./target.js";

/** Our own agent, in a process of its own, on the target's model. */
export async function launchAgent(
  config: Extract<TargetConfig, { kind: "agent" }>,
  { state, options, models, signal }: TargetContext,
): Promise<Target> {
  const first = models.get(config.model);
  const second = config.secondModel && models.get(config.secondModel);
  let pinned = first;
  const model: Model = { complete: (request, closing) => pinned.complete(request, closing) };
  const defect = config.model.provider === "control" ? controlNamed(config.model.model).defect : null;
  const start = () => startAgent({ state, options, defect }, model);
  let agent = await start();

  const call: Caller = async (route, body, plane) => {
    try {
      return await agent.client.call(route, agent.tokens[plane], body, signal);
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof WireError) throw agent.gateway.takeFailure() ?? error;
      throw new TargetDied(`The agent's process stopped answering (${messageOf(error)}).`);
    }
  };

  const description = await call(routes.describe, undefined, "chat").catch(async (error: unknown) => {
    await agent.kill();
    throw error;
  });
  return {
    ...protocolCalls(call),
    isolation: agent.isolation,
    instance: description.instance,
    capabilities: new Set([
      ...capabilitiesOf(description),
      "restart",
      ...(second ? ["switch-model" as const] : []),
    ]),
    async restart() {
      await agent.kill();
      agent = await start();
    },
    useSecondModel(useSecond) {
      pinned = useSecond && second ? second : first;
    },
    close: () => agent.kill(),
  };
}
