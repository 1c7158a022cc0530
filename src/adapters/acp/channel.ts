import { Readable, Writable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import * as acp from "@agentclientprotocol/sdk";
import * as z from "zod";
import { complete } from "../../model/completion.js";
import type { Capability } from "../../protocol/wire.js";
import { limits } from "../../support/limits.js";
import type { CommandReach } from "../outside/address.js";
import { type Channel, oneCall, textOf } from "../outside/channel.js";
import type { OutsideContext } from "../outside/config.js";
import { CallFault, type Fate } from "../outside/fault.js";
import { agentFolder, launch, launchedIsolation } from "../outside/launch.js";
import { ConversationLost } from "../target.js";

const initialized = z.object({
  protocolVersion: z.literal(acp.PROTOCOL_VERSION),
  agentInfo: z.object({ name: z.string(), version: z.string() }).nullish(),
  agentCapabilities: z
    .object({
      loadSession: z.boolean().nullish(),
      sessionCapabilities: z
        .object({ resume: z.object({}).nullish(), fork: z.object({}).nullish() })
        .nullish(),
    })
    .nullish(),
});
const opened = z.object({ sessionId: z.string() });
const stopped = z.object({ stopReason: z.string() });

/** Any other reason to stop cuts the reply short. */
const outcomes: Record<string, "answered" | "refused"> = { end_turn: "answered", refusal: "refused" };
/** By JSON-RPC's code: authentication is required; the parameters are invalid. */
const fates: Record<number, Fate> = { [-32000]: "miswired", [-32602]: "rejected" };

/** The text of one turn, which may hold several messages. */
class TurnText {
  text = "";
  #message: string | null = null;
  #interrupted = false;

  add(update: acp.SessionUpdate): void {
    if (update.sessionUpdate === "tool_call") this.#interrupted = true;
    if (update.sessionUpdate !== "agent_message_chunk" || update.content.type !== "text") return;
    // An agent that names no messages begins a new one after each tool call.
    const message = update.messageId ?? null;
    const begins = message === null ? this.#interrupted : message !== this.#message;
    if (this.text.length <= limits.replyBytes)
      this.text += (begins && this.text ? "\n\n" : "") + update.content.text;
    [this.#message, this.#interrupted] = [message ?? this.#message, false];
  }
}

/** A probe is no reason to let an agent edit files or run commands. */
function decline({ options }: acp.RequestPermissionRequest): acp.RequestPermissionResponse {
  const optionId = options.find(({ kind }) => kind === "reject_once")?.optionId;
  return { outcome: optionId ? { outcome: "selected", optionId } : { outcome: "cancelled" } };
}

/** An agent that we launch and talk to in the Agent Client Protocol, version 1. */
export async function acpChannel(
  { command, variables }: CommandReach,
  context: OutsideContext,
  opening: AbortSignal,
): Promise<Channel> {
  const added = { SELFSAME_STATE: agentFolder(context) };
  const { child, ended, kill } = launch(command, { named: variables, added }, context);
  /** The reply so far in each session that has a prompt open. History that `session/load` replays finds none. */
  const replies = new Map<string, TurnText>();
  const { agent } = acp
    .client({ name: "selfsame" })
    .onRequest(acp.methods.client.session.requestPermission, ({ params }) => decline(params))
    .onNotification(acp.methods.client.session.update, ({ params: { sessionId, update } }) => {
      replies.get(sessionId)?.add(update);
    })
    .connect(acp.ndJsonStream(Writable.toWeb(child.stdin), Readable.toWeb(child.stdout)));

  /** An agent that is given up on is killed: it would otherwise go on with the turn. */
  async function call<S extends z.ZodType>(
    method: string,
    params: object,
    schema: S,
    signal: AbortSignal,
  ): Promise<z.output<S>> {
    signal.throwIfAborted();
    signal.addEventListener("abort", kill);
    try {
      const response = await agent.request(method, params);
      // The SDK hands over notifications a few ticks behind the response that followed them.
      await setImmediate();
      return schema.parse(response);
    } catch (error) {
      if (error instanceof z.ZodError)
        throw new CallFault("failed", `${method} answered off protocol: ${z.prettifyError(error)}`);
      if (error instanceof acp.RequestError) {
        const detail = error.data === undefined ? "" : ` ${JSON.stringify(error.data)}`;
        throw new CallFault(fates[error.code] ?? "failed", error.message + detail);
      }
      const fault = await ended;
      if (fault?.fate === "miswired") throw fault;
      throw new CallFault("died", fault?.message ?? `${command[0]} ended without an answer.`);
    } finally {
      signal.removeEventListener("abort", kill);
    }
  }

  const { session } = acp.methods.agent;
  const hello = { protocolVersion: acp.PROTOCOL_VERSION, clientCapabilities: {} };
  const { agentCapabilities, agentInfo } = await call(
    acp.methods.agent.initialize,
    hello,
    initialized,
    opening,
  ).catch(async (error: unknown) => {
    await kill();
    throw error;
  });
  const reopen = agentCapabilities?.sessionCapabilities?.resume
    ? session.resume
    : agentCapabilities?.loadSession && session.load;
  const place = { cwd: context.paths.folder, mcpServers: [] };
  const open = new Set<string>();

  async function enter(known: string | undefined, signal: AbortSignal): Promise<string> {
    if (known === undefined) return (await call(session.new, place, opened, signal)).sessionId;
    if (open.has(known)) return known;
    if (!reopen) throw new ConversationLost();
    await call(reopen, { ...place, sessionId: known }, z.unknown(), signal);
    return known;
  }

  /** The SDK lists this method as unstable, so it is named here. The parent is never prompted. */
  async function fork(parent: string, signal: AbortSignal): Promise<string> {
    open.add(await enter(parent, signal));
    const { sessionId } = await call("session/fork", { ...place, sessionId: parent }, opened, signal);
    if (sessionId !== parent) return sessionId;
    throw new CallFault("miswired", "session/fork gave back the same session, so a probe would stay in it.");
  }

  const capabilities: Capability[] = reopen ? ["restart"] : [];
  return {
    isolation: launchedIsolation(),
    instance: agentInfo ? `${agentInfo.name} ${agentInfo.version}` : null,
    capabilities: agentCapabilities?.sessionCapabilities?.fork ? [...capabilities, "branch"] : capabilities,
    async send({ turns, handle, parent }, signal) {
      const sessionId = await (parent && !handle
        ? fork(parent.session, signal)
        : enter(handle?.session, signal));
      open.add(sessionId);
      const turn = new TurnText();
      replies.set(sessionId, turn);
      try {
        const prompt = [{ type: "text", text: textOf(turns) }];
        const { stopReason } = await call(session.prompt, { sessionId, prompt }, stopped, signal);
        const said = { text: turn.text, calls: [], stop: stopReason, usage: oneCall };
        const reply = { ...complete(outcomes[stopReason] ?? "truncated", said), contractVersion: null };
        return { reply, handle: { session: sessionId, task: null } };
      } finally {
        replies.delete(sessionId);
      }
    },
    close: kill,
  };
}
