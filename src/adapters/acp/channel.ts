import { Readable, Writable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import * as acp from "@agentclientprotocol/sdk";
import * as z from "zod";
import { complete } from "../../model/completion.js";
import { noUsage } from "../../protocol/model.js";
import { WireError } from "../../protocol/wire-error.js";
import { type Channel, oneCall, textOf } from "../outside/channel.js";
import type { Connecting } from "../outside/config.js";
import { CallFault, type Fate } from "../outside/fault.js";
import { agentFolder, launch, launchedIsolation } from "../outside/launch.js";
import { ConversationLost } from "../target.js";
import { answerRequest } from "./permission.js";
import type { AcpReach } from "./reach.js";
import { TurnText } from "./turn-text.js";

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

/** An agent that we launch and talk to in the Agent Client Protocol, version 1. */
export async function acpChannel(
  { command, variables, compact }: AcpReach,
  context: Connecting,
): Promise<Channel> {
  const { opening, guard, tap, tools } = context;
  const offered = { server: tools?.name ?? "", tools: [] as string[] };
  let listsCompact = false;
  const added = { SELFSAME_STATE: agentFolder(context) };
  const { child, ended, kill } = launch(command, { named: variables, added }, context);
  /** The reply so far in each session that has a prompt open. History that `session/load` replays finds none. */
  const replies = new Map<string, TurnText>();
  const { agent } = acp
    .client({ name: "selfsame" })
    .onRequest(acp.methods.client.session.requestPermission, ({ params }) => answerRequest(params, offered))
    .onNotification(acp.methods.client.session.update, ({ params: { sessionId, update } }) => {
      replies.get(sessionId)?.add(update);
      if (update.sessionUpdate === "available_commands_update")
        listsCompact ||= update.availableCommands.some(({ name }) => /^\/?compact$/.test(name));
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
  const cwd = context.paths.folder;
  const servers = tools
    ? [{ ...tools, env: Object.entries(tools.env).map(([name, value]) => ({ name, value })) }]
    : [];
  const open = new Set<string>();

  async function enter(known: string | undefined, place: object, signal: AbortSignal): Promise<string> {
    if (known === undefined) return (await call(session.new, place, opened, signal)).sessionId;
    if (open.has(known)) return known;
    if (!reopen) throw new ConversationLost();
    await call(reopen, { ...place, sessionId: known }, z.unknown(), signal);
    open.add(known);
    return known;
  }

  /** The SDK lists this method as unstable, so it is named here. The parent is never prompted. */
  async function fork(parent: string, place: object, signal: AbortSignal): Promise<string> {
    await enter(parent, { cwd, mcpServers: servers }, signal);
    const { sessionId } = await call("session/fork", { ...place, sessionId: parent }, opened, signal);
    if (sessionId !== parent) return sessionId;
    throw new CallFault("miswired", "session/fork gave back the same session, so a probe would stay in it.");
  }

  async function prompt(sessionId: string, text: string, signal: AbortSignal) {
    open.add(sessionId);
    const turn = new TurnText();
    replies.set(sessionId, turn);
    try {
      const { stopReason } = await call(
        session.prompt,
        { sessionId, prompt: [{ type: "text", text }] },
        stopped,
        signal,
      );
      return complete(outcomes[stopReason] ?? "truncated", {
        text: turn.text,
        calls: [],
        stop: stopReason,
        usage: oneCall,
      });
    } finally {
      replies.delete(sessionId);
    }
  }

  // OpenCode takes the command without listing it. With the tap any agent may be tried, since the result shows.
  const isKnownToCompact = () => compact !== undefined || listsCompact || agentInfo?.name === "OpenCode";
  return {
    isolation: launchedIsolation(),
    instance: agentInfo ? `${agentInfo.name} ${agentInfo.version}` : null,
    get capabilities() {
      const offers = {
        restart: reopen,
        branch: agentCapabilities?.sessionCapabilities?.fork,
        compact: isKnownToCompact() || tap,
      };
      return (["restart", "branch", "compact"] as const).filter((name) => offers[name]);
    },
    async send({ turns, handle, parent, last, tools: given }, signal) {
      offered.tools = given.map(({ name }) => name);
      // A session that will never be offered a tool is spared the server.
      const place = { cwd, mcpServers: last && given.length === 0 ? [] : servers };
      const sessionId = await (parent && !handle
        ? fork(parent.session, place, signal)
        : enter(handle?.session, place, signal));
      const reply = { ...(await prompt(sessionId, textOf(turns), signal)), contractVersion: null };
      return { reply, handle: { session: sessionId, task: null } };
    },
    control: {
      async compact({ conversation }) {
        const words = compact ?? "/compact";
        await guard(async (signal) =>
          prompt(await enter(conversation, { cwd, mcpServers: servers }, signal), words, signal),
        );
        if (isKnownToCompact() || !tap?.passedOn(words)) return { usage: noUsage };
        throw new WireError(
          "unsupported",
          `the agent took ${words} for plain text. Name its command with \`compact\`, or give it a \`compact\` hook`,
        );
      },
    },
    interrupt() {
      for (const sessionId of replies.keys()) agent.notify(session.cancel, { sessionId }).catch(() => {});
    },
    close: kill,
  };
}
