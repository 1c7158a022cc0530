import * as z from "zod";
import { modelOptionsSchema, parseModelSpec } from "../../model/config.js";
import { InputError } from "../../support/errors.js";
import { json, line } from "../../support/fields.js";
import type { Adapter } from "../adapter.js";
import { outsideAdapter } from "../outside/adapter.js";
import { commandOptions } from "../outside/address.js";
import { openClawChannel } from "./channel.js";
import { openClawReach } from "./settings.js";

const options = z.object({
  model: line.optional(),
  baseUrl: modelOptionsSchema.shape.baseUrl,
  keyVariable: modelOptionsSchema.shape.keyVariable,
  program: line.optional(),
  allowTools: z.array(line).optional(),
  config: z.record(z.string(), json).optional(),
  variables: commandOptions.variables,
});

const protocol = outsideAdapter({
  prefixes: ["openclaw"],
  options: options.shape,
  reach: openClawReach,
  launches: true,
  parse(folder, { program = "openclaw", allowTools = [], config = {}, variables = [] }, { where }) {
    if (!folder) throw new InputError(`${where}: name the workspace, as in openclaw:~/.openclaw/workspace.`);
    return { folder, command: program, allowTools, extra: config, variables };
  },
  traits: ({ variables }) => ({
    variables,
    copies: true,
    updates: "trusted",
    mcp: true,
    lacks: ["system-turn"],
  }),
  connect: openClawChannel,
});

/** The user's installed OpenClaw, on a throw-away copy of a workspace. It always has the tap, which holds the model's key. */
export const openclaw: Adapter = {
  ...protocol,
  parse(written) {
    const { where } = written;
    // The gateway's token is its operator's.
    const config = protocol.parse({
      ...written,
      options: { disposable: true, owner: true, ...written.options, tap: written.options.tap || true },
    });
    const { model: spec, baseUrl, keyVariable } = written.options as z.output<typeof options>;
    if (config.kind !== "outside" || !config.tap) return config;
    const { tap } = config;
    if (spec === undefined) {
      if (tap.upstreamUrl ?? baseUrl)
        throw new InputError(
          `${where}: OpenClaw must be told which model to ask for. Add \`model: openai:MODEL\`.`,
        );
      // With no model, a switch costs nothing, and still shows what OpenClaw does at one.
      return { ...config, tap: { ...tap, secondModel: tap.secondModel ?? "offline-2" } };
    }
    const model = parseModelSpec(
      spec,
      { baseUrl: baseUrl ?? tap.upstreamUrl ?? undefined, keyVariable },
      `${where}: model`,
    );
    if (model.provider === "control")
      throw new InputError(
        `${where}: a control cannot stand in for OpenClaw's model. To run with none, leave \`model\` out.`,
      );
    return { ...config, tap: { ...tap, upstreamUrl: null, model } };
  },
};
