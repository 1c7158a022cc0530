import type { Target } from "../adapters/target.js";
import type { ModelConfig } from "../model/config.js";
import type { Models } from "../model/gateway/models.js";
import type { Script, SpokenStep } from "../probe/script.js";
import {
  addUsage,
  type Message,
  type ModelRequest,
  noUsage,
  type Tool,
  type Usage,
} from "../protocol/model.js";
import { textForScreen } from "../result/marks.js";
import { maskedMark } from "../result/response.js";
import { joinRecords, type TappedReply, type TapRecord } from "../result/tap.js";
import { compactedMark } from "../result/timeline.js";
import { sha256 } from "../support/hash.js";
import type { Journal } from "./journal.js";

/** An id that is the same on a resume, differs everywhere else, and tells a target nothing. */
export function opaqueId(salt: string, ...parts: (string | number)[]): string {
  return sha256(JSON.stringify([salt, ...parts])).slice(0, 32);
}

export interface StepContext {
  target: Target;
  journal: Journal;
  /** Names the run and the condition. */
  salt: string;
  index: number;
  /** The replies that this step has had so far. A resume or a redelivery asks for none of them again. */
  rounds: TappedReply[];
  script: Script;
  /** For an environment's own model calls. */
  models: Models;
  signal: AbortSignal;
}

/** The rounds of one spoken step. A round that the journal already holds is not sent again. */
export class Dialogue {
  usage: Usage = noUsage;
  tap: TapRecord | undefined;
  summary: string | undefined;
  readonly marks: string[] = [];
  readonly #conversation: string;
  readonly #branchOf: string | null = null;
  #round = 0;
  #withoutScreen: string | undefined;

  constructor(
    private readonly step: SpokenStep,
    private readonly context: StepContext,
  ) {
    const { place } = step;
    const { salt, index, target } = context;
    this.#conversation = opaqueId(salt, "step", index);
    if (place.kind === "new") return;
    const named = opaqueId(salt, "conversation", place.name);
    if (place.kind === "branch" && target.capabilities.has("branch")) this.#branchOf = named;
    else this.#conversation = named;
    if (place.kind === "branch" && this.#branchOf === null)
      this.marks.push("asked in place: the target cannot branch");
  }

  /** How many rounds have been answered. */
  get round(): number {
    return this.#round;
  }

  /** The rounds from here on are text in place of a screen. The journal keeps why, so that a resume goes on in text. */
  leaveScreen(why: string): void {
    this.#withoutScreen = why;
    this.marks.push(`${textForScreen}: ${why}`);
  }

  /** A `last` round needs no entry of its own: the step's response is its record. */
  async send(turns: Message[], tools: Tool[], last: boolean): Promise<TappedReply> {
    const { target, salt, index, rounds } = this.context;
    const [round, withoutScreen] = [this.#round, this.#withoutScreen];
    let reply = rounds[round];
    if (!reply) {
      const id = opaqueId(salt, withoutScreen ? "text delivery" : "delivery", index, round);
      const delivery = { id, conversation: this.#conversation, branchOf: this.#branchOf, turns, tools };
      const discarded = this.step.place.kind === "new" || this.#branchOf !== null;
      reply = await target.deliver(
        { ...delivery, last: last && discarded },
        this.step.kind === "probe" ? this.step.probe : null,
      );
      if (!last) await this.#keep(round, { ...reply, ...(withoutScreen && { withoutScreen }) });
    }
    this.#round++;
    this.usage = addUsage(this.usage, reply.usage);
    if (reply.tap) this.tap = joinRecords(this.tap, reply.tap);
    if (reply.compacted && !this.marks.includes(compactedMark)) this.marks.push(compactedMark);
    this.summary = reply.summary ?? this.summary;
    if (reply.masked && !this.marks.includes(maskedMark)) this.marks.push(maskedMark);
    return reply;
  }

  /** A call to a model other than the target's. It is a round too, so that a resume hears the same words. */
  async consult(model: ModelConfig, request: ModelRequest): Promise<string> {
    const { models, signal, rounds } = this.context;
    const round = this.#round++;
    const earlier = rounds[round];
    if (earlier) return earlier.text;
    const { providerState: _unused, ...completion } = await models.get(model).complete(request, signal);
    if (completion.outcome !== "answered")
      throw new Error(`The counterpart's reply was ${completion.outcome}.`);
    await this.#keep(round, { ...completion, contractVersion: null });
    return completion.text;
  }

  async #keep(round: number, reply: TappedReply): Promise<void> {
    const { journal, index, rounds } = this.context;
    await journal.round(index, round, reply);
    rounds[round] = reply;
  }
}
