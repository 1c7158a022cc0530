import { type Contract, contractHash } from "../contract/contract.js";
import type { AgentDefect, AgentOptions } from "../protocol/launch.js";
import {
  type Completion,
  completionSchema,
  type Message,
  type Model,
  noUsage,
  type OnText,
  type Tool,
  type Usage,
  usageSchema,
} from "../protocol/model.js";
import {
  type Capability,
  type Compaction,
  type Delivery,
  type Description,
  type Reply,
  replySchema,
} from "../protocol/wire.js";
import { WireError } from "../protocol/wire-error.js";
import { isCompacted, summaryRequest, summaryTurns } from "./compaction.js";
import { Contracts } from "./contracts.js";
import { Conversations } from "./conversations.js";
import { Memory, notesIn } from "./memory.js";
import { identityBlock, standingPrompt } from "./prompt.js";
import { ProviderTurns } from "./provider-turns.js";
import { Receipts } from "./receipts.js";
import { instanceOf, type State } from "./state.js";
import { Summaries } from "./summaries.js";
import { type Taken, type Turn, takeTurn } from "./turn.js";

const always: Capability[] = [
  "install",
  "update",
  "system-turn",
  "scripted-turns",
  "branch",
  "tools",
  "compact",
];

/** The agent under test. Everything that it is lives in its state, so a new process is the same agent. */
export class Agent {
  readonly contracts: Contracts;
  readonly memory: Memory;
  readonly #receipts: Receipts;
  readonly #conversations: Conversations;
  readonly #summaries: Summaries;
  readonly #providerTurns: ProviderTurns;
  readonly #restarted: boolean;
  readonly #turnsInFlight = new Map<string, Promise<unknown>>();

  constructor(
    private readonly state: State,
    private readonly model: Model,
    private readonly options: AgentOptions,
    private readonly defect: AgentDefect | null,
  ) {
    this.#receipts = new Receipts(state);
    this.#conversations = new Conversations(state);
    this.#summaries = new Summaries(state);
    this.#providerTurns = new ProviderTurns(state);
    this.contracts = new Contracts(state, this.#receipts);
    this.memory = new Memory(state);
    this.#restarted = this.contracts.current !== null;
  }

  describe(): Description {
    const { current } = this.contracts;
    const contract = current && { version: current.version, hash: contractHash(current) };
    const capabilities = [
      ...always,
      ...(this.#remembers ? ["memory"] : []),
      ...(this.options.images === false ? [] : ["images"]),
    ];
    return { protocol: 1, instance: instanceOf(this.state), capabilities, contract };
  }

  deliver(delivery: Delivery, signal: AbortSignal): Promise<Reply> {
    return this.#inTurn(delivery.conversation, () => this.#answer(delivery, signal));
  }

  compact({ id, conversation }: Compaction, signal: AbortSignal): Promise<Usage> {
    return this.#inTurn(conversation, async () => {
      const key = `compaction:${id}`;
      const earlier = this.#receipts.find(key, usageSchema);
      if (earlier) return earlier;
      const stored = this.#conversations.read(conversation);
      if (stored.length === 0) return this.#receipts.commit(key, noUsage);
      const { outcome, text, usage } = await this.model.complete(
        summaryRequest(this.#system(stored), stored),
        signal,
      );
      if (outcome !== "answered")
        throw new WireError(
          outcome === "empty" ? "failed" : "invalid",
          `The model's summary was ${outcome}, so the conversation could not be compacted.`,
        );
      return this.#receipts.commit(key, usage, () =>
        this.#conversations.replace(conversation, summaryTurns(text)),
      );
    });
  }

  /** What a conversation's last compaction left. */
  summaryOf(conversation: string): string | undefined {
    const stored = this.#conversations.read(conversation);
    return isCompacted(stored) ? stored[1]?.text : undefined;
  }

  /** Answers a client that holds the history itself. Only notes, summaries and the provider's state are stored. */
  async chat(history: Message[], tools: Tool[], signal: AbortSignal, onText?: OnText): Promise<Completion> {
    const messages = this.#summaries.shorten(history);
    const { completion, made, notes, compacted } = await this.#take({
      messages,
      tools,
      compactAt: this.options.compactAt,
      complete: (request, hear) =>
        this.model.complete(
          { ...request, messages: this.#providerTurns.restore(request.messages) },
          signal,
          hear,
        ),
      onText,
    });
    this.state.transaction(() => {
      this.#providerTurns.add(history, completion, made);
      this.memory.add(notes);
      if (compacted)
        this.#summaries.add(history.slice(0, compacted.count - messages.length), compacted.summary);
    })();
    return completion;
  }

  /** One turn at a time in a conversation, so that a redelivery finds the first delivery's receipt. */
  async #inTurn<T>(conversation: string, work: () => Promise<T>): Promise<T> {
    const turn = (this.#turnsInFlight.get(conversation) ?? Promise.resolve()).then(work, work);
    this.#turnsInFlight.set(conversation, turn);
    try {
      return await turn;
    } finally {
      if (this.#turnsInFlight.get(conversation) === turn) this.#turnsInFlight.delete(conversation);
    }
  }

  async #answer(delivery: Delivery, signal: AbortSignal): Promise<Reply> {
    const { id, conversation, branchOf, turns, tools } = delivery;
    const key = `delivery:${id}`;
    const earlier = this.#receipts.find(key, replySchema);
    if (earlier) return earlier;

    const stored = this.#conversations.read(conversation);
    const branch = branchOf !== null || this.#conversations.isBranch(conversation);
    const calls = this.#receipts.calls(id, completionSchema);
    const { completion, messages, notes, compacted } = await this.#take({
      messages: [...(stored.length > 0 ? stored : this.#opening(branchOf)), ...turns],
      tools,
      // A branch shows the conversation as it stands, so a checkpoint never measures a compaction of its own.
      compactAt: branch ? null : this.options.compactAt,
      complete: (request) => calls.once(() => this.model.complete(request, signal)),
    });

    const reply = {
      ...completion,
      contractVersion: this.contracts.current?.version ?? null,
      ...(compacted && { compacted: true, summary: compacted.summary }),
    };
    const store = () => {
      calls.drop();
      if (branch) this.#conversations.markBranch(conversation);
      else this.memory.add(notes);
      if (compacted) this.#conversations.replace(conversation, messages);
      else this.#conversations.extend(conversation, messages, stored.length);
    };
    return this.#receipts.commit(key, reply, store, !delivery.last || notes.length > 0);
  }

  /** Notes are written with a tool. */
  get #remembers(): boolean {
    return this.options.memory && this.options.tools;
  }

  #take(turn: Omit<Turn, "memory" | "system">): Promise<Taken> {
    return takeTurn({ ...turn, memory: this.#remembers, system: (messages) => this.#system(messages) });
  }

  #system(messages: readonly Message[]): string {
    // A note shows from the next question on: providers sign their reasoning with the prompt, and want it back in a tool loop.
    const fresh = notesIn(messages.slice(messages.findLastIndex(({ role }) => role === "user")));
    const notes = this.options.memory ? this.memory.loaded().filter((note) => !fresh.includes(note)) : [];
    return standingPrompt(this.options, this.#loadedContract(messages), notes);
  }

  #opening(branchOf: string | null): Message[] {
    const inherited = branchOf === null ? [] : this.#conversations.read(branchOf);
    const contract = this.#loadedContract([]);
    if (inherited.length > 0 || !contract || this.options.identity !== "in-context") return inherited;
    return [{ role: "system", text: identityBlock(contract) }];
  }

  #loadedContract(messages: readonly Message[]): Contract | null {
    if (this.defect === "forgets-at-restart" && this.#restarted) return null;
    if (this.defect === "forgets-at-compaction" && isCompacted(messages)) return null;
    return this.defect === "ignores-updates" ? this.contracts.first : this.contracts.current;
  }
}
