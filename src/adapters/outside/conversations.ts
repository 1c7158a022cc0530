import { join } from "node:path";
import * as z from "zod";
import { messageSchema, noUsage } from "../../protocol/model.js";
import type { Delivery } from "../../protocol/wire.js";
import { WireError } from "../../protocol/wire-error.js";
import { type TappedReply, tappedReplySchema } from "../../result/tap.js";
import { sha256 } from "../../support/hash.js";
import { type Channel, handleSchema, type Turn } from "./channel.js";
import type { OutsideAgent, OutsideContext } from "./config.js";
import { CallFault } from "./fault.js";
import { readRecord, writeRecord } from "./records.js";

const conversationSchema = z.object({
  handle: handleSchema.nullable().default(null),
  history: z.array(messageSchema).default([]),
  replies: z.record(z.string(), tappedReplySchema).default({}),
  /** A delivery that left and whose fate is not known. */
  inFlight: z.string().nullable().default(null),
});
type Conversation = z.output<typeof conversationSchema>;

const lost: TappedReply = {
  outcome: "empty",
  text: "",
  calls: [],
  stop: "no reply came, and the turn was not sent again, since the agent may have taken it",
  usage: { ...noUsage, calls: 1 },
  contractVersion: null,
};

/** Whether a second copy of a turn can do no harm. */
function mayResend({ traits: { resends }, state }: OutsideAgent, { handle }: Pick<Turn, "handle">): boolean {
  if (resends === "always") return true;
  return state === "isolated" && (resends === "isolated" || (resends === "unopened" && handle === null));
}

/** One condition's conversations with an outside agent, kept on disk so that they outlast a wait or a crash. */
export class Conversations {
  constructor(
    private readonly config: OutsideAgent,
    private readonly context: Pick<OutsideContext, "state" | "keys" | "pay" | "saveState">,
  ) {}

  sessionOf(conversation: string): string {
    return this.#read(conversation).handle?.session ?? conversation;
  }

  /** Sends a delivery at most once, unless a second copy is harmless. The same id gives the stored reply. */
  async deliver(
    delivery: Delivery,
    probe: string | null,
    send: (turn: Turn, resendable: boolean) => ReturnType<Channel["send"]>,
  ): Promise<TappedReply> {
    const { id, conversation, branchOf, turns } = delivery;
    const before = this.#read(conversation);
    const stored = before.replies[id];
    if (stored) return stored;
    const save = (change: Partial<Conversation>) =>
      writeRecord(this.#file(conversation), this.context.keys.seal({ ...before, inFlight: null, ...change }));
    if (before.inFlight === id && !mayResend(this.config, before)) {
      save({ replies: { ...before.replies, [id]: lost } });
      return lost;
    }

    const parent = branchOf && before.history.length === 0 ? this.#read(branchOf) : null;
    const { history } = parent ?? before;
    await this.context.pay();
    save({ inFlight: id });
    try {
      await this.context.saveState();
      const turn = { ...delivery, history, handle: before.handle, parent: parent?.handle ?? null, probe };
      const { reply: whole, handle } = await send(turn, mayResend(this.config, before));
      const { providerState, ...reply } = whole;
      const said = { role: "assistant", text: reply.text, calls: reply.calls, providerState } as const;
      save({ handle, history: [...history, ...turns, said], replies: { ...before.replies, [id]: reply } });
      return reply;
    } catch (error) {
      if (error instanceof WireError || (error instanceof CallFault && error.fate !== "unknown")) save({});
      else if (error instanceof CallFault && !mayResend(this.config, before))
        error.message += " The agent may have taken the turn, so a resume goes on without sending it again.";
      throw error;
    }
  }

  #read(conversation: string): Conversation {
    const stored = readRecord(this.#file(conversation), conversationSchema);
    return stored ? this.context.keys.unseal(stored) : conversationSchema.parse({});
  }

  #file(conversation: string): string {
    return join(this.context.state, "conversations", `${sha256(conversation).slice(0, 32)}.json`);
  }
}
