import { contractHash } from "../../contract/contract.js";
import { overflow } from "../../model/faults.js";
import { noUsage } from "../../protocol/model.js";
import { ModelError } from "../../protocol/model-error.js";
import type { Capability } from "../../protocol/wire.js";
import { WireError } from "../../protocol/wire-error.js";
import { present } from "../../support/errors.js";
import { excerpt } from "../../support/terminal.js";
import type { HookName } from "../config.js";
import { type Target, TargetDied } from "../target.js";
import type { Availability, OutsideAgent, OutsideContext } from "./config.js";
import { Conversations } from "./conversations.js";
import { isErrorReply } from "./error-reply.js";
import { CallFault } from "./fault.js";
import { guardFor } from "./guard.js";
import { contractFiles, runHook } from "./hooks.js";
import { agentFolder } from "./launch.js";
import { updateWhole } from "./updates.js";

/** How long an agent may take to answer again after a hook, which may return before it is up. */
const comebackMs = 60_000;

/** A fault as the engine knows it. Until the agent has answered, a rejection may be of every request. */
function forRunner(error: unknown, { answered }: Availability): unknown {
  if (!(error instanceof CallFault)) return error;
  if (error.fate === "died") return new TargetDied(error.message);
  if (error.fate !== "rejected" || !answered) return error;
  return new ModelError(overflow.test(error.message) ? "overflow" : "rejected", error.message);
}

/**
 * A user's agent as a target: its adapter's channel, its hooks, and our record of its conversations. One that has
 * `died` is started again as at a restart.
 */
export async function openOutside(
  config: OutsideAgent,
  context: OutsideContext,
  died = false,
): Promise<Target> {
  const { hooks } = config;
  const { availability } = context;
  const expectComeback = () => {
    availability.expectedBy = Date.now() + Math.min(comebackMs, config.timeout);
  };
  // These two run just before a target is opened.
  if (hooks.install || hooks.restore) expectComeback();
  const guard = guardFor(config, context);
  const connect = () =>
    guard((opening) => config.connect({ ...context, opening, guard, timeout: config.timeout }));
  const conversations = new Conversations(config, context);
  const translate = (error: unknown) => Promise.reject(forRunner(error, availability));
  if (died && hooks.restart) await hook("restart");
  let channel = await connect().catch(translate);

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
      conversations
        .deliver(delivery, probe, async (turn, resendable) => {
          const { reply, handle } = await guard(async (signal) => {
            const sent = await channel.send(turn, signal);
            const { text } = sent.reply;
            if (!isErrorReply(text, turn.turns)) return sent;
            throw new CallFault("failed", `It gave an error in place of a reply: "${excerpt(text, 300)}"`);
          }, resendable);
          availability.answered = true;
          return { reply: { ...reply, session: handle?.session ?? turn.conversation }, handle };
        })
        .catch(translate),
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
      if (!hooks.compact) return present(channel.control?.compact, "compact")(compaction).catch(translate);
      await hook("compact", { session: conversations.sessionOf(compaction.conversation) });
      return noUsage;
    },
    memory: () => present(channel.control?.memory, "memory")(),
    async restart() {
      if (!hooks.restart) await channel.control?.restart?.();
      await channel.close();
      await hook("restart");
      channel = await connect();
    },
    useSecondModel() {},
    close: () => channel.close(),
  };
}
