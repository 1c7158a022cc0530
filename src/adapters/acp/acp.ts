import { outsideAdapter } from "../outside/adapter.js";
import { commandOptions, commandReach, parseCommand } from "../outside/address.js";

export const acp = outsideAdapter({
  prefixes: ["acp"],
  options: commandOptions,
  reach: commandReach,
  parse: parseCommand,
  traits: ({ variables }) => ({ variables, lacks: ["update", "compact", "memory", "system-turn"] }),
  // The SDK is loaded only for a target that uses it.
  connect: async (reach, context) =>
    (await import("./channel.js")).acpChannel(reach, context, context.opening),
});
