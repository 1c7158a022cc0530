import type { TargetConfig } from "./config.js";
import { launchAgent } from "./launched.js";
import type { Target, TargetContext } from "./target.js";

/** Launches or reaches a target for one condition. */
export function openTarget(config: TargetConfig, context: TargetContext): Promise<Target> {
  return launchAgent(config, context);
}
