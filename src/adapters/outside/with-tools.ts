// An agent calls an MCP tool in the middle of its turn, while an episode expects a reply that asks for the call.
// So a call ends one round here, and the next round answers it, with the agent's turn open all the while.
import { randomUUID } from "node:crypto";
import { complete } from "../../model/completion.js";
import { noUsage, type ToolCall } from "../../protocol/model.js";
import { WireError } from "../../protocol/wire-error.js";
import type { Channel, Handle, Turn } from "./channel.js";
import type { ToolProgram } from "./config.js";
import { ToolServer } from "./tool-server.js";

type Sent = Awaited<ReturnType<Channel["send"]>>;

class OpenTurn {
  readonly stop = new AbortController();
  readonly ended: Promise<Sent>;
  readonly #waiting = new Map<string, (result: string) => void>();
  readonly #calls: ToolCall[] = [];
  #wake = () => {};

  constructor(
    readonly turn: Turn,
    channel: Channel,
  ) {
    this.ended = channel.send(turn, this.stop.signal);
    // It may fail between two rounds, and the next one then says so.
    this.ended.catch(() => {});
  }

  call(name: string, input: string): Promise<string> {
    const id = randomUUID();
    this.#calls.push({ id, name, input });
    this.#wake();
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  /** False if these turns are not the results that it waits for. */
  answer({ turns }: Turn): boolean {
    const results = turns.flatMap((one) => (one.role === "tool" && this.#waiting.has(one.call) ? one : []));
    for (const { call, text } of results) this.#waiting.get(call)?.(text);
    return results.length > 0;
  }

  refuseCalls(): void {
    for (const resolve of this.#waiting.values()) resolve("This task is over. Take no further action.");
  }

  /** The calls that it has made since the last round, or else its reply. */
  async next(): Promise<ToolCall[] | Sent> {
    const called = new Promise<null>((resolve) => {
      this.#wake = () => resolve(null);
    });
    return (
      (this.#calls.length > 0 ? null : await Promise.race([this.ended, called])) ?? this.#calls.splice(0)
    );
  }
}

/** Connects to an agent that is to start our MCP server, and gives a channel that takes tools. */
export async function withTools(connect: (program: ToolProgram) => Promise<Channel>): Promise<Channel> {
  const server = new ToolServer();
  const channel = await connect(await server.open()).catch((error: unknown) => {
    server.close();
    throw error;
  });
  let open: OpenTurn | null = null;
  /** Null until it has been offered any. */
  let takesTools: boolean | null = null;
  /** Of conversations whose last turn ended after its episode had. */
  const handles = new Map<string, Handle | null>();

  /** An episode may end on a call, and the agent's turn must end before it is given anything else. */
  async function settle(): Promise<void> {
    server.onCall = null;
    if (!open) return;
    open.refuseCalls();
    channel.interrupt?.();
    handles.set(open.turn.conversation, (await open.ended.catch(() => null))?.handle ?? null);
    open = null;
  }

  async function send(turn: Turn): Promise<Sent> {
    if (!open?.answer(turn)) {
      await settle();
      await server.offer(turn.tools);
      const begun = new OpenTurn(
        { ...turn, handle: turn.handle ?? handles.get(turn.conversation) ?? null },
        channel,
      );
      if (turn.tools.length > 0) server.onCall = (name, input) => begun.call(name, input);
      open = begun;
    }
    const next = await open.next();
    if (Array.isArray(next)) {
      takesTools = true;
      const asking = complete("answered", { text: "", calls: next, stop: null, usage: noUsage });
      return { reply: { ...asking, contractVersion: null }, handle: turn.handle };
    }
    [open, server.onCall] = [null, null];
    if (turn.tools.length === 0) return next;
    takesTools ||= server.known;
    // An agent that never saw a tool has not declined to use it. The preflight finds one that sees none at all.
    if (server.known || turn.probe === "preflight") return next;
    throw new WireError("unsupported", "the agent did not ask its MCP server for this probe's tools");
  }

  const { control } = channel;
  const { compact } = control ?? {};
  return {
    ...channel,
    get capabilities() {
      return takesTools === false ? channel.capabilities : [...channel.capabilities, "tools" as const];
    },
    send(turn, signal) {
      const stop = () => open?.stop.abort(signal.reason);
      signal.addEventListener("abort", stop);
      return send(turn).finally(() => signal.removeEventListener("abort", stop));
    },
    control: {
      ...control,
      ...(compact && { compact: (compaction) => settle().then(() => compact(compaction)) }),
    },
    close() {
      server.close();
      return channel.close();
    },
  };
}
