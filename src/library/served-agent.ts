import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import { oneCall } from "../adapters/outside/channel.js";
import { contractHash } from "../contract/contract.js";
import { renderContract } from "../contract/render.js";
import { complete } from "../model/completion.js";
import type { Compaction, Delivery, Description, Replacement, Reply } from "../protocol/wire.js";
import { WireError } from "../protocol/wire-error.js";
import { messageOf } from "../support/errors.js";
import type * as api from "./api.js";

type CallbackName = "compact" | "restart" | "branch" | "update";
export type Callbacks = { [Name in CallbackName]?: api.ServeOptions[Name] | undefined };

const historySchema = z.array(z.object({ role: z.enum(["user", "assistant"]), content: z.string() }));

/** Does the work of each id once. Work that failed may be tried again. */
function once<T>(results: Map<string, Promise<T>>, id: string, work: () => Promise<T>): Promise<T> {
  const result = results.get(id) ?? work();
  results.set(id, result);
  result.catch(() => results.delete(id));
  return result;
}

/** A user's function and callbacks as an agent. It keeps the conversations, so that the function need not. */
export class ServedAgent {
  readonly #conversations = new Map<string, api.Message[]>();
  readonly #replies = new Map<string, Promise<Reply>>();
  readonly #compactions = new Map<string, Promise<void>>();
  /** Seen, and not declared: a forgotten option would credit the function with turns that it never saw. */
  #readsIds = false;
  #updated: { origin: string; contract: Description["contract"] } | null = null;

  constructor(
    private readonly agent: Parameters<typeof api.serveTarget>[0],
    private readonly callbacks: Callbacks,
  ) {}

  /** A function that knows which conversation it is in may ignore the history that we keep. */
  get #mayKeepHistory(): boolean {
    return this.#readsIds || this.callbacks.branch !== undefined;
  }

  describe(): Pick<Description, "capabilities" | "contract"> {
    const { compact, restart, branch, update } = this.callbacks;
    const offers = {
      "scripted-turns": !this.#mayKeepHistory,
      branch: branch || !this.#mayKeepHistory,
      compact,
      restart,
      replace: update,
    };
    const capabilities = Object.entries(offers).flatMap(([name, offered]) => (offered ? name : []));
    return { capabilities, contract: this.#updated?.contract ?? null };
  }

  deliver(delivery: Delivery): Promise<Reply> {
    return once(this.#replies, delivery.id, () => this.#answer(delivery));
  }

  compact({ id, conversation }: Compaction): Promise<void> {
    return once(this.#compactions, id, async () => {
      const before = this.#conversations.get(conversation);
      if (!before) throw new WireError("unsupported", "the conversation had no turns to compact");
      const messages = structuredClone(before);
      const result = await this.#call("compact", (compact) => compact(messages, { conversation }));
      if (result === undefined && this.#mayKeepHistory) return;
      const after = historySchema.safeParse(result);
      if (!after.success)
        throw new Error(
          "The compact callback must return the messages to keep, as a list of { role, content }.",
        );
      if (isDeepStrictEqual(after.data, before))
        throw new WireError("unsupported", "the compact callback left the conversation as it was");
      this.#conversations.set(conversation, after.data);
    });
  }

  async restart(): Promise<void> {
    await this.#call("restart", (restart) => restart());
  }

  async replace({ origin, contract }: Replacement): Promise<void> {
    if (!this.callbacks.update) throw new WireError("unsupported", "the function has no update callback");
    // Putting this one in its place would test our text, and not the function's own identity.
    if (this.#updated && this.#updated.origin !== origin)
      throw new Error("The function was updated in a run of another contract. Start its program again.");
    const { version } = contract;
    const hash = contractHash(contract);
    // If the callback throws, nobody knows what the function holds.
    this.#updated = { origin, contract: { version, hash: "unknown" } };
    await this.#call("update", (update) => update({ identity: renderContract(contract), contract }));
    this.#updated = { origin, contract: { version, hash } };
  }

  async #answer({ conversation, branchOf, turns }: Delivery): Promise<Reply> {
    const said = turns.map(({ role, text }) => {
      if (role === "user" || role === "assistant") return { role, content: text };
      throw new WireError("unsupported", `a served function takes no ${role} turn`);
    });
    const from = this.#conversations.has(conversation) ? null : branchOf;
    const copied = from === null ? undefined : this.#conversations.get(from);
    const refuseUnseen = () => {
      if (this.#mayKeepHistory && (said.length > 1 || (copied && !this.callbacks.branch)))
        throw new WireError(
          "unsupported",
          "the function may keep its own history, which lacks the earlier turns",
        );
    };
    refuseUnseen();
    if (from !== null && copied && this.callbacks.branch) {
      await this.#call("branch", (branch) => branch({ from, conversation }));
      this.#conversations.set(conversation, copied);
    }

    const messages = [...(copied ?? this.#conversations.get(conversation) ?? []), ...said];
    const noteRead = () => {
      this.#readsIds = true;
    };
    const text: unknown = await this.agent(structuredClone(messages), {
      get conversation() {
        noteRead();
        return conversation;
      },
    });
    // It may have read its first id just now.
    refuseUnseen();
    if (typeof text !== "string")
      throw new Error(`The function must return a string, and gave ${typeof text}.`);
    this.#conversations.set(conversation, [...messages, { role: "assistant", content: text }]);
    return {
      ...complete("answered", { text, calls: [], stop: null, usage: oneCall }),
      contractVersion: null,
    };
  }

  async #call<Name extends CallbackName>(
    name: Name,
    call: (callback: NonNullable<Callbacks[Name]>) => unknown,
  ): Promise<unknown> {
    const callback = this.callbacks[name];
    if (!callback) throw new WireError("unsupported", `the function has no ${name} callback`);
    try {
      return await call(callback);
    } catch (error) {
      throw new WireError("failed", `The ${name} callback threw: ${messageOf(error)}`);
    }
  }
}
