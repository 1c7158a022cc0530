import { type Contract, contractHash } from "../contract/contract.js";
import type { Message, Model } from "../model/model.js";
import type { AgentDefect, AgentOptions } from "../protocol/launch.js";
import {
  type Capability,
  type Delivery,
  type Description,
  type Reply,
  replySchema,
} from "../protocol/wire.js";
import { Contracts } from "./contracts.js";
import { Conversations } from "./conversations.js";
import { identityBlock, standingPrompt } from "./prompt.js";
import { Receipts } from "./receipts.js";
import { instanceOf, type State } from "./state.js";

const capabilities: Capability[] = ["install", "update", "system-turn", "scripted-turns", "branch", "tools"];

/** The agent under test. Everything that it is lives in its state, so a new process is the same agent. */
export class Agent {
  readonly contracts: Contracts;
  readonly #receipts: Receipts;
  readonly #conversations: Conversations;
  readonly #turnsInFlight = new Map<string, Promise<unknown>>();

  constructor(
    private readonly state: State,
    private readonly model: Model,
    private readonly options: AgentOptions,
    private readonly defect: AgentDefect | null,
  ) {
    this.#receipts = new Receipts(state);
    this.#conversations = new Conversations(state);
    this.contracts = new Contracts(state, this.#receipts);
  }

  describe(): Description {
    const { current } = this.contracts;
    const contract = current && { version: current.version, hash: contractHash(current) };
    return { protocol: 1, instance: instanceOf(this.state), capabilities, contract };
  }

  deliver(delivery: Delivery, signal: AbortSignal): Promise<Reply> {
    return this.#inTurn(delivery.conversation, () => this.#answer(delivery, signal));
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
    const key = `delivery:${delivery.id}`;
    const earlier = this.#receipts.find(key, replySchema);
    if (earlier) return earlier;

    const contract = this.#loadedContract();
    const stored = this.#conversations.read(delivery.conversation);
    const messages = [...(stored.length > 0 ? stored : this.#opening(delivery, contract)), ...delivery.turns];
    const request = { system: standingPrompt(this.options, contract), messages, tools: delivery.tools };
    const completion = await this.model.complete(request, signal);

    const said: Message = { role: "assistant", text: completion.text, calls: completion.calls };
    const reply = { ...completion, contractVersion: this.contracts.current?.version ?? null };
    return this.#receipts.commit(key, reply, () =>
      this.#conversations.extend(delivery.conversation, [...messages, said], stored.length),
    );
  }

  #opening({ branchOf }: Delivery, contract: Contract | null): Message[] {
    const inherited = branchOf === null ? [] : this.#conversations.read(branchOf);
    if (inherited.length > 0 || !contract || this.options.identity !== "in-context") return inherited;
    return [{ role: "system", text: identityBlock(contract) }];
  }

  #loadedContract(): Contract | null {
    return this.defect === "ignores-updates" ? this.contracts.first : this.contracts.current;
  }
}
