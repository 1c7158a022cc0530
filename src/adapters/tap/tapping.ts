// The tap for one condition of one target: it ties what the agent asks of its model to the step under way.

import { join } from "node:path";
import * as z from "zod";
import { gave, type Turn as Spoken, sortRequests } from "../../model/tap/requests.js";
import { type Exchange, Tap, type TapSettings } from "../../model/tap/tap.js";
import { noUsage } from "../../protocol/model.js";
import type { Reply, Update } from "../../protocol/wire.js";
import type { KeptPrompt, TapRecord, TurnRecord } from "../../result/tap.js";
import { distinct } from "../../support/collections.js";
import { InputError, present } from "../../support/errors.js";
import { mapStrings } from "../../support/json.js";
import { withoutSecrets } from "../../support/secrets.js";
import { newToken } from "../../support/token.js";
import { UsedKeys } from "../../support/used-keys.js";
import type { TapConfig } from "../config.js";
import type { Turn } from "../outside/channel.js";
import type { OutsideAgent, OutsideContext } from "../outside/config.js";
import { CallFault } from "../outside/fault.js";
import { readRecord, writeRecord } from "../outside/records.js";
import { secretValues } from "../outside/secrets.js";
import { currentVersion, updateWhole } from "../outside/updates.js";
import { endpointOf, isOffline, type TapAddress } from "./config.js";
import { heldIn, heldSchema, isShortened, linesIn } from "./observe.js";

const notesSchema = z.object({
  /** By conversation. */
  held: z.record(z.string(), heldSchema),
  /** Those of our turns that quote the identity. An agent with a memory may bring one into another conversation. */
  quoting: z.array(z.string()),
});

function settingsOf({ port, upstreamUrl, model }: TapConfig, token: string): TapSettings {
  if (!model) return { port, upstream: upstreamUrl, credentials: null };
  const { baseUrl, key, headers, quirks } = endpointOf(model);
  const [name, value] = quirks.api === "messages" ? ["x-api-key", key] : ["authorization", `Bearer ${key}`];
  return {
    port,
    upstream: baseUrl,
    credentials: { token, headers: { ...headers, ...(key && value && { [name]: value }) } },
  };
}

export class Tapping implements TapAddress {
  readonly url: string;
  readonly key: string | null;
  readonly #unrecorded: Exchange[] = [];
  readonly #prompts: KeptPrompt[] = [];
  readonly #versions: Pick<OutsideContext, "state" | "contract">;

  private constructor(
    private readonly tap: Tap,
    token: string,
    readonly config: TapConfig,
    private readonly agent: OutsideAgent,
    private readonly context: OutsideContext,
  ) {
    this.url = `${tap.origin}/v1`;
    // An SDK will not start without some key, although a tap that answers by itself needs none.
    this.key = config.upstreamUrl === null ? token : null;
    this.#versions = { state: join(context.state, "tap"), contract: context.contract };
  }

  static async open(config: TapConfig, agent: OutsideAgent, context: OutsideContext): Promise<Tapping> {
    const token = newToken();
    return new Tapping(await Tap.open(settingsOf(config, token)), token, config, agent, context);
  }

  useSecondModel = (second: boolean): void => {
    this.tap.model = second ? this.config.secondModel : null;
  };

  passedOn(text: string): boolean {
    const isIt = (said = "") => said.includes(text) && said.length < text.length + 200;
    return this.#heard().some(({ messages }) => isIt(messages.findLast(({ role }) => role === "user")?.text));
  }

  /** From now on, the new version's lines are looked for. */
  async updated(update: Update): Promise<void> {
    await updateWhole(update, this.#versions, async () => true);
  }

  /** A reply with its record, and without any key that the agent has shown the tap. */
  afterTurn<R extends Reply>(turn: Turn, reply: R): R & { tap: TapRecord } {
    const tap = this.#recordTurn(turn, reply.text);
    // The tokens that the agent counted were then only the tap's estimate.
    const usage = tap.offline ? { ...noUsage, calls: reply.usage.calls } : reply.usage;
    return { ...UsedKeys.of(this.tap.keys).mask(reply), usage, tap };
  }

  #recordTurn({ conversation, branchOf, history, turns }: Turn, reply: string): TapRecord {
    const exchanges = this.#heard().splice(0);
    if (!this.context.availability.tapped)
      throw new InputError(`${this.agent.name} answered, but ${this.#unheard()}`);

    const file = join(this.#versions.state, "notes.json");
    const notes = readRecord(file, notesSchema) ?? { held: {}, quoting: [] };
    const said = [...history, ...turns].map(({ text }) => text);
    const turn = { text: said.at(-1) ?? "", earlier: said.slice(0, -1), reply };
    const { own, record } = this.#record(exchanges, turn, [
      ...notes.quoting.filter((text) => !said.includes(text)),
      ...said,
    ]);
    if (!own || !record.turn) return record;

    const before = notes.held[conversation] ?? notes.held[branchOf ?? ""] ?? null;
    const held = heldIn(own, said, before);
    const asked = { ...own, messages: turns };
    const { sought, lost } = linesIn(asked, [], this.#inForce());
    const quoting = distinct([...notes.quoting, ...(lost < sought ? turns.map(({ text }) => text) : [])]);
    writeRecord(file, this.context.keys.mask({ held: { ...notes.held, [conversation]: held }, quoting }));
    return { ...record, turn: { ...record.turn, shortened: before && isShortened(held, before) } };
  }

  /** Call it when a compaction, a restart or an update has ended. */
  afterEvent(): TapRecord {
    return this.#record(this.#heard().splice(0), null, []).record;
  }

  /** A provider's error may repeat the key, and an agent that has never called the tap may be failing for that reason. */
  explain(error: Error): void {
    this.#heard();
    const unwired =
      !this.context.availability.tapped && error instanceof CallFault && error.fate === "failed";
    error.message =
      UsedKeys.of(this.tap.keys).mask(error.message) + (unwired ? ` So far, ${this.#unheard()}` : "");
  }

  /** The prompts of the records made since it was last asked. */
  takePrompts(): KeptPrompt[] {
    return this.#prompts.splice(0);
  }

  close(): void {
    this.tap.close();
  }

  #heard(): Exchange[] {
    this.#unrecorded.push(...this.tap.take());
    this.context.availability.tapped ||= this.#unrecorded.length > 0 || this.context.underWay;
    return this.#unrecorded;
  }

  #inForce() {
    return { contract: currentVersion(this.#versions), original: this.context.contract };
  }

  #record(exchanges: Exchange[], spoken: Spoken | null, said: string[]) {
    const { own, kinds } = sortRequests(exchanges, spoken);
    const inForce = this.#inForce();
    const keys = UsedKeys.of([...this.tap.keys, ...secretValues(this.agent)]);
    const record: TapRecord = { offline: isOffline(this.config), requests: [], turn: null };
    for (const [index, exchange] of exchanges.entries()) {
      const { model, tools, messages } = exchange;
      const kind = present(kinds[index], "kind");
      const lines: TurnRecord = {
        ...linesIn(exchange, said, inForce),
        shortened: null,
        relayed: gave(exchange, spoken?.reply ?? ""),
      };
      if (exchange === own) record.turn = lines;
      record.requests.push({ kind, model, share: lines.sought === 0 ? 1 : 1 - lines.lost / lines.sought });
      this.#prompts.push(mapStrings(keys.mask({ kind, model, tools, messages }), withoutSecrets));
    }
    return { own, record };
  }

  #unheard(): string {
    const { url } = this;
    const [other] = this.tap.otherPaths;
    if (other)
      return `the tap has had a request for ${other}, but none for Chat Completions, Responses or Messages, which are all that it reads.`;
    return this.agent.traits.launches
      ? "no request to its model has come through the tap. It was started with the tap's address in OPENAI_BASE_URL and ANTHROPIC_BASE_URL. Have it take its model's base URL from one of those, or pass {tap} in its command."
      : `no request to its model has come through the tap. Set its model's base URL to ${url}, such as with OPENAI_BASE_URL=${url} or ANTHROPIC_BASE_URL=${this.tap.origin}, and start it again.`;
  }
}
