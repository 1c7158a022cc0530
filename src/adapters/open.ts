import type { TargetConfig } from "./config.js";
import { launchAgent } from "./launched.js";
import type { Target, TargetContext } from "./target.js";

/** Launches our own agent for one condition. */
export function openTarget(config: TargetConfig, context: TargetContext): Promise<Target> {
  if (config.kind === "outside")
    throw new Error(`${config.name} is reached only by the process that owns the run.`);
  return launchAgent(config, context);
}
