import { contractHash } from "../../contract/contract.js";
import { noUsage } from "../../model/model.js";
import type { Capability } from "../../protocol/wire.js";
import { WireError } from "../../protocol/wire-error.js";
import { present } from "../../support/errors.js";
import type { Target } from "../target.js";
import type { Channel, OutsideContext } from "./channel.js";
import type { HookName, OutsideConfig } from "./config.js";
import { Conversations } from "./conversations.js";
import { type Guard, guardFor } from "./guard.js";
import { contractFiles, runHook } from "./hooks.js";
import { agentFolder } from "./launch.js";
import { redacted } from "./secrets.js";
import { updateWhole } from "./updates.js";

/** How long an agent may take to answer again after a hook, which may return before it is up. */
const comebackMs = 60_000;

/** Each SDK is loaded only for a target that uses it. */
function connect({ reach, timeout }: OutsideConfig, context: OutsideContext, guard: Guard): Promise<Channel> {
  return guard(async (opening) => {
    switch (reach.adapter) {
      case "chat":
        return (await import("./chat.js")).chatChannel(reach, timeout);
      case "a2a":
        return (await import("./a2a.js")).a2aChannel(reach, opening);
      case "http":
        return (await import("./http.js")).httpChannel(reach, opening, guard);
      case "acp":
        return (await import("./acp.js")).acpChannel(reach, context, opening);
      case "command":
        return (await import("./command.js")).commandChannel(reach, context);
    }
  });
}

/** A user's agent as a target: its adapter's channel, its hooks, and our record of its conversations. */
export async function openOutside(config: OutsideConfig, context: OutsideContext): Promise<Target> {
  const { hooks } = config;
  const patience = { until: 0 };
  const expectComeback = () => {
    patience.until = Date.now() + Math.min(comebackMs, config.timeout);
  };
  // These two run just before a target is opened.
  if (hooks.install || hooks.restore) expectComeback();
  const guard = guardFor(config, context.signal, patience);
  const conversations = new Conversations(config, context);
  let channel = await connect(config, context, guard);

  async function hook(name: HookName, values: Record<string, string> = {}): Promise<void> {
    await runHook(config, name, { ...values, state: agentFolder(context) }, context);
    expectComeback();
  }

  const hooked = (["install", "update", "restart", "compact"] as const).filter((name) => hooks[name]);
  return {
    isolation: channel.isolation,
    get instance() {
      return channel.instance;
    },
    get capabilities() {
      return new Set<Capability>([...channel.capabilities, ...hooked]);
    },
    deliver: (delivery, probe) =>
      conversations.deliver(delivery, probe, async (turn) => {
        const { reply, handle } = await guard((signal) => channel.send(turn, signal));
        const session = handle?.session ?? turn.conversation;
        const calls = reply.calls.map((call) => ({ ...call, input: redacted(call.input, config) }));
        return { reply: { ...reply, text: redacted(reply.text, config), calls, session }, handle };
      }),
    async install(contract) {
      if (!hooks.install) return present(channel.control?.install, "install")(contract);
      // The hook has run: a condition that resumes must not run it again.
      return { accepted: true, version: contract.version, hash: contractHash(contract) };
    },
    async update(update, authorized) {
      const { control, replace } = channel;
      if (!hooks.update && control?.update) return control.update(update, authorized);
      return updateWhole(update, context, async (next) => {
        if (!hooks.update) return guard((signal) => present(replace, "update")(next, authorized, signal));
        if (!authorized) throw new WireError("unsupported", "a hook cannot send an update without authority");
        await hook("update", contractFiles(next, context.state));
        return true;
      });
    },
    async compact(compaction) {
      if (!hooks.compact) return present(channel.control?.compact, "compact")(compaction);
      await hook("compact", { session: conversations.sessionOf(compaction.conversation) });
      return noUsage;
    },
    memory: () => present(channel.control?.memory, "memory")(),
    async restart() {
      await channel.close();
      await hook("restart");
      channel = await connect(config, context, guard);
    },
    useSecondModel() {},
    close: () => channel.close(),
  };
}
