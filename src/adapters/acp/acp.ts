import { line } from "../../support/fields.js";
import { outsideAdapter } from "../outside/adapter.js";
import { commandOptions, parseCommand } from "../outside/address.js";
import { acpReach } from "./reach.js";

export const acp = outsideAdapter({
  prefixes: ["acp"],
  options: { ...commandOptions, compact: line.optional() },
  reach: acpReach,
  launches: true,
  parse: (rest, options, written) => ({
    ...parseCommand(rest, options, written),
    ...(options.compact && { compact: options.compact }),
  }),
  traits: ({ variables }) => ({ variables, mcp: true, lacks: ["update", "memory", "system-turn"] }),
  // The SDK is loaded only for a target that uses it.
  connect: async (reach, context) => (await import("./channel.js")).acpChannel(reach, context),
});
