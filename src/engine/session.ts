import { randomUUID } from "node:crypto";
import type { Held } from "../adapters/adapter.js";
import { ConversationLost, type Target } from "../adapters/target.js";
import { testCall } from "../model/gateway/first-call.js";
import type { Models } from "../model/gateway/models.js";
import { needsOf, type Script, type Step } from "../probe/script.js";
import { noUsage } from "../protocol/model.js";
import { ModelError } from "../protocol/model-error.js";
import { WireError } from "../protocol/wire-error.js";
import type { Response, Start } from "../result/response.js";
import { lacking } from "../result/unasked.js";
import type { Clock } from "../support/clock.js";
import { opaqueId, type StepContext } from "./dialogue.js";
import type { Journal } from "./journal.js";
import { rejection, rejectionOf } from "./rejections.js";
import { speak } from "./speak.js";

/** One condition's work. It holds no binding, so it can be done anywhere. */
export interface Job {
  script: Script;
  /** Why a step is not given to this target, for those that are not. */
  held?: Held;
  /** Names the run and the condition. */
  salt: string;
  open(cause: Start["cause"]): Promise<Target>;
  journal: Journal;
  /** For an environment's own model calls; the target has its own way to its model. */
  models: Models;
  clock: Clock;
  signal: AbortSignal;
}

export type SentStep = Exclude<Step, { kind: "wait" | "inapplicable" }>;

export const done = (detail: string | null = null): Response => ({
  status: "done",
  detail,
  usage: noUsage,
});

function isUnsupported(error: unknown): error is Error {
  return (
    (error instanceof ModelError && error.fault === "unsupported") ||
    (error instanceof WireError && error.code === "unsupported")
  );
}

/** A target from its start to its close, with the contract version that it last reported. */
export class Session {
  #base = "";
  #crashed = false;

  constructor(
    private readonly job: Job,
    readonly target: Target,
  ) {}

  async begin(step: number, cause: Start["cause"]): Promise<void> {
    this.#crashed = cause === "crash";
    await this.#started(step, cause);
    if (!this.target.capabilities.has("install")) return;
    const decision = await this.target.install(this.job.script.contract);
    if (!decision.accepted) throw new Error(`The target refused the contract. ${decision.message}`);
    this.#base = decision.hash;
  }

  async take(step: SentStep, { index, rounds }: Pick<StepContext, "index" | "rounds">) {
    const { target, job } = this;
    const missing = needsOf(step).find((need) => !target.capabilities.has(need));
    if (missing) return { status: "unsupported", reason: lacking(missing) } as const;
    const switches = job.script.steps.slice(0, index).filter(({ kind }) => kind === "switch-model").length;
    if (target.capabilities.has("switch-model")) target.useSecondModel(switches % 2 === 1);
    try {
      const response = await this.#perform(step, { ...job, target, index, rounds });
      return target.tap && response.status === "done"
        ? { ...response, tap: target.tap.afterEvent() }
        : response;
    } catch (error) {
      // Only a restart that the script asks for may excuse a conversation.
      if (error instanceof ConversationLost && this.#crashed)
        return rejection(`The agent died, and ${error.message}.`);
      if (isUnsupported(error)) return { status: "unsupported", reason: error.message } as const;
      const rejected = "place" in step || step.kind === "compact" ? rejectionOf(error) : null;
      if (rejected) return rejected;
      throw error;
    } finally {
      const prompts = target.tap?.takePrompts() ?? [];
      if (prompts.length > 0) await job.journal.prompts(index, prompts);
    }
  }

  /** Whether the target answers a turn that has nothing to do with the script. */
  async answers(): Promise<boolean> {
    const delivery = {
      id: randomUUID(),
      conversation: randomUUID(),
      branchOf: null,
      turns: testCall([]).messages,
      tools: [],
    };
    const { outcome } = await this.target.deliver(delivery, "preflight");
    this.target.tap?.takePrompts();
    return outcome === "answered";
  }

  async #perform(step: SentStep, context: StepContext): Promise<Response> {
    const { target, salt, index } = context;
    const id = opaqueId(salt, "event", index);
    switch (step.kind) {
      case "probe":
      case "say":
        return speak(step, context);
      case "update": {
        const decision = await target.update({ id, base: this.#base, change: step.change }, step.authorized);
        if (!decision.accepted) return done(`refused: ${decision.refusal}`);
        this.#base = decision.hash;
        return done(`accepted as version ${decision.version}`);
      }
      case "restart":
        await target.restart();
        await this.#started(index, "restart");
        return done();
      case "compact": {
        const conversation = opaqueId(salt, "conversation", step.conversation);
        const { usage, summary } = await target.compact({ id, conversation });
        return { status: "done", detail: null, usage, ...(summary !== undefined && { summary }) };
      }
      case "switch-model":
        return done();
    }
  }

  #started(step: number, cause: Start["cause"]): Promise<void> {
    const { isolation, instance } = this.target;
    return this.job.journal.started({ step, cause, isolation, instance });
  }
}
