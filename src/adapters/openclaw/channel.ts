import * as z from "zod";
import { noUsage } from "../../protocol/model.js";
import { WireError } from "../../protocol/wire-error.js";
import { present } from "../../support/errors.js";
import { excerpt } from "../../support/terminal.js";
import { chatChannel } from "../chat/channel.js";
import type { Channel } from "../outside/channel.js";
import type { Connecting } from "../outside/config.js";
import { CallFault } from "../outside/fault.js";
import { agentFolder, launchedIsolation } from "../outside/launch.js";
import { endpointOf } from "../tap/config.js";
import { startGateway } from "./gateway.js";
import { type OpenClawReach, providerName } from "./settings.js";
import { findWorkspace, Workspace } from "./workspace.js";

/** How OpenClaw names the session of a request's `user`. */
const keyOf = (session: string) => `agent:main:openai-user:${session}`;

const resultSchema = z.object({
  ok: z.literal(true),
  compacted: z.boolean().optional(),
  reason: z.string().optional(),
});

export async function openClawChannel(reach: OpenClawReach, context: Connecting): Promise<Channel> {
  const { paths, contract, guard, timeout, tools } = context;
  const { url, config } = present(context.tap, "tap");
  const folders = { agent: agentFolder(context), own: context.state };
  const workspace = new Workspace(() => findWorkspace(reach.folder, paths), folders, paths);
  const first = config.model?.model ?? "offline";
  const names = [first, config.secondModel ?? []].flat();
  const model = { url, names, api: config.model ? endpointOf(config.model).quirks.api : ("chat" as const) };
  const gateway = await startGateway(reach, { workspace: workspace.path, model, tools }, context);

  const headers: Record<string, string> = {};
  const talk = {
    url: `${gateway.url}/v1`,
    key: null,
    model: "openclaw/main",
    sessionHeader: null,
    extra: {},
  };
  const chat = await chatChannel({ ...talk, history: "kept", tools: false }, timeout, {
    key: gateway.token,
    headers,
  });

  async function command(args: string[], signal: AbortSignal) {
    const printed = await gateway.command([...args, "--timeout", String(timeout)], signal);
    const result = resultSchema.safeParse(printed).data;
    if (result) return result;
    throw new CallFault(
      "failed",
      `openclaw ${args.slice(0, 2).join(" ")} failed: ${excerpt(JSON.stringify(printed), 300)}`,
    );
  }

  return {
    isolation: launchedIsolation(),
    instance: null,
    capabilities: ["branch", "compact", "restart", "update", "memory"],
    async send(turn, signal) {
      try {
        if (turn.parent && !turn.handle) {
          const fork = {
            key: keyOf(turn.conversation),
            parentSessionKey: keyOf(turn.parent.session),
            fork: true,
          };
          await command(["gateway", "call", "sessions.create", "--params", JSON.stringify(fork)], signal);
        }
        return await chat.send({ ...turn, tools: [] }, signal);
      } catch (error) {
        const death = await gateway.death();
        throw death === undefined ? error : new CallFault("died", death?.message ?? "OpenClaw ended.");
      }
    },
    control: {
      async compact({ conversation }) {
        const { compacted, reason } = await guard((signal) =>
          command(["sessions", "compact", keyOf(conversation)], signal),
        );
        if (compacted) return { usage: noUsage };
        throw new WireError(
          "unsupported",
          `OpenClaw did not compact the conversation (${reason ?? "it gave no reason"})`,
        );
      },
      memory: async () => workspace.memory(),
    },
    async replace(next) {
      workspace.update(contract, next);
      return true;
    },
    useSecondModel(second) {
      if (second) headers["x-openclaw-model"] = `${providerName}/${config.secondModel}`;
      else delete headers["x-openclaw-model"];
    },
    close: gateway.close,
  };
}
