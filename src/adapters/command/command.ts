import { line, text } from "../../support/fields.js";
import { outsideAdapter } from "../outside/adapter.js";
import { commandOptions, parseCommand } from "../outside/address.js";
import { checkPlaceholders } from "../outside/command-line.js";
import { commandChannel, placeholders, reachSchema } from "./channel.js";

export const command = outsideAdapter({
  prefixes: ["command"],
  options: { ...commandOptions, model: line.optional(), effort: text.optional() },
  reach: reachSchema,
  launches: true,
  parse(rest, options, written) {
    const launched = parseCommand(rest, options, written);
    checkPlaceholders(launched.command, [...placeholders, "tap"], written.where);
    return { ...launched, model: options.model ?? "", effort: options.effort ?? "" };
  },
  traits: ({ command, variables }) => ({
    variables,
    resends: "isolated",
    installs: command.some((word) => word.includes("{profile}")) ? "each" : null,
    updates: "guarded",
    lacks: ["compact", "memory"],
    takesArms: true,
  }),
  connect: async (reach, context) => commandChannel(reach, context),
});
