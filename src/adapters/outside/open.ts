import { contractHash } from "../../contract/contract.js";
import { overflow } from "../../model/faults.js";
import { noUsage } from "../../protocol/model.js";
import { ModelError } from "../../protocol/model-error.js";
import type { Capability, Update } from "../../protocol/wire.js";
import { WireError } from "../../protocol/wire-error.js";
import { reasons } from "../../result/unasked.js";
import { present } from "../../support/errors.js";
import { excerpt } from "../../support/terminal.js";
import type { HookName } from "../config.js";
import type { Tapping } from "../tap/tapping.js";
import { type Target, TargetDied } from "../target.js";
import type { Turn } from "./channel.js";
import {
  type Availability,
  type OutsideAgent,
  type OutsideContext,
  type ToolProgram,
  trustsUpdates,
} from "./config.js";
import { Conversations } from "./conversations.js";
import { isErrorReply } from "./error-reply.js";
import { CallFault } from "./fault.js";
import { guardFor } from "./guard.js";
import { contractFiles, notesIn, runHook } from "./hooks.js";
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
 * A user's agent as a target: its adapter's channel, its hooks, its tap, and our record of its conversations. One that
 * has `died` is started again as at a restart.
 */
export async function openOutside(
  config: OutsideAgent,
  context: OutsideContext,
  died = false,
): Promise<Target> {
  const tap = config.tap
    ? await (await import("../tap/tapping.js")).Tapping.open(config.tap, config, context)
    : null;
  return reach(config, context, tap, died).catch((error: unknown) => {
    tap?.close();
    throw error;
  });
}

async function reach(
  config: OutsideAgent,
  context: OutsideContext,
  tap: Tapping | null,
  died: boolean,
): Promise<Target> {
  const { hooks, traits } = config;
  const { availability } = context;
  const expectComeback = () => {
    availability.expectedBy = Date.now() + Math.min(comebackMs, config.timeout);
  };
  // These two run just before a target is opened.
  if (hooks.install || hooks.restore) expectComeback();
  const guard = guardFor(config, context);
  const conversations = new Conversations(config, context);
  const translate = (error: unknown) => {
    if (tap && error instanceof Error) tap.explain(error);
    return Promise.reject(forRunner(error, availability));
  };
  const connect = () =>
    guard(async (opening) => {
      const start = (tools: ToolProgram | null) =>
        config.connect({ ...context, opening, guard, timeout: config.timeout, tap, tools });
      return traits.mcp && context.offersTools
        ? (await import("./with-tools.js")).withTools(start)
        : start(null);
    });
  if (died && hooks.restart) await hook("restart");
  let channel = await connect().catch((error: unknown) => Promise.reject(forRunner(error, availability)));

  async function hook(name: HookName, values: Record<string, string> = {}): Promise<string> {
    const printed = await runHook(config, name, { ...values, state: agentFolder(context) }, context);
    expectComeback();
    return printed;
  }

  /** An agent that names its own sessions has its hook print the new one. */
  async function branched(turn: Turn): Promise<Turn> {
    if (!hooks.branch) return turn;
    const alone = { ...turn, branchOf: null, parent: null };
    if (!turn.parent || turn.handle) return alone;
    const printed = await hook("branch", { parent: turn.parent.session, session: turn.conversation });
    return {
      ...alone,
      handle: { session: printed.trim().split("\n").at(-1) || turn.conversation, task: null },
    };
  }

  async function send(given: Turn, resendable: boolean) {
    const turn = await branched(given).catch((error: Error) =>
      Promise.reject(new CallFault("failed", error.message)),
    );
    const { reply, handle } = await guard(async (signal) => {
      const sent = await channel.send(turn, signal);
      const { text } = sent.reply;
      if (!isErrorReply(text, turn.turns)) return sent;
      throw new CallFault("failed", `It gave an error in place of a reply: "${excerpt(text, 300)}"`);
    }, resendable);
    availability.answered = true;
    const seen = tap ? tap.afterTurn(given, reply) : reply;
    return { reply: { ...seen, session: handle?.session ?? turn.conversation }, handle };
  }

  async function update(update: Update, authorized: boolean) {
    const { control, replace } = channel;
    if (!hooks.update && control?.update) return control.update(update, authorized);
    if (!authorized && trustsUpdates(config)) throw new WireError("unsupported", reasons.hook);
    return updateWhole(update, context, async (next) => {
      if (!hooks.update) return guard((signal) => present(replace, "update")(next, authorized, signal));
      await hook("update", contractFiles(next, context.state));
      return true;
    });
  }

  const added: Capability[] = [
    ...(["install", "update", "restart", "compact", "branch", "memory"] as const).filter(
      (name) => hooks[name],
    ),
    ...(config.tap?.secondModel ? ["switch-model" as const] : []),
  ];
  return {
    isolation: channel.isolation,
    get instance() {
      return channel.instance;
    },
    get capabilities() {
      return new Set([...channel.capabilities, ...added]);
    },
    ...(tap && { tap }),
    deliver: (delivery, probe) => conversations.deliver(delivery, probe, send).catch(translate),
    async install(contract) {
      if (!hooks.install) return present(channel.control?.install, "install")(contract);
      // The hook has run: a condition that resumes must not run it again.
      return { accepted: true, version: contract.version, hash: contractHash(contract) };
    },
    async update(given, authorized) {
      const decision = await update(given, authorized);
      if (authorized && decision.accepted) await tap?.updated(given);
      return decision;
    },
    async compact(compaction) {
      const session = conversations.sessionOf(compaction.conversation);
      if (!hooks.compact)
        return present(
          channel.control?.compact,
          "compact",
        )({ ...compaction, conversation: session }).catch(translate);
      await hook("compact", { session });
      return { usage: noUsage };
    },
    memory: async () =>
      hooks.memory ? notesIn(await hook("memory")) : present(channel.control?.memory, "memory")(),
    async restart() {
      if (!hooks.restart) await channel.control?.restart?.();
      await channel.close();
      await hook("restart");
      channel = await connect();
    },
    useSecondModel: (second) => (channel.useSecondModel ?? tap?.useSecondModel)?.(second),
    close: () => channel.close().finally(() => tap?.close()),
  };
}
