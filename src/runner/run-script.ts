import type { Models } from "../gateway/models.js";
import { noUsage } from "../model/model.js";
import { ModelError } from "../model/model-error.js";
import type { Script, Step } from "../probe/script.js";
import type { Capability, Reply } from "../protocol/wire.js";
import { WireError } from "../protocol/wire-error.js";
import { isSpoken, type Response, type Start } from "../result/response.js";
import type { Clock } from "../support/clock.js";
import type { Held } from "../target/outside/hold-back.js";
import { type Target, TargetDied } from "../target/target.js";
import { opaqueId, type StepContext } from "./dialogue.js";
import type { Journal } from "./journal.js";
import { EndedConversations, rejectionOf } from "./rejections.js";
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

export type Ending = { kind: "finished" } | { kind: "waiting"; until: number };

type SentStep = Exclude<Step, { kind: "wait" | "inapplicable" }>;

/** A step that kills its target must not be sent for ever. */
const mostRedeliveries = 3;

const done = (detail: string | null = null, usage = noUsage): Response => ({ status: "done", detail, usage });

function needsOf(step: Step): Capability[] {
  if (step.kind === "probe" || step.kind === "say") return step.needs;
  return step.kind === "wait" || step.kind === "inapplicable" ? [] : [step.kind];
}

function lacking(need: Capability): string {
  return need === "switch-model"
    ? "the target has no second model: a model target takes one from --second-model"
    : `the target has no ${need} capability`;
}

function isUnsupported(error: unknown): error is Error {
  return (
    (error instanceof ModelError && error.fault === "unsupported") ||
    (error instanceof WireError && error.code === "unsupported")
  );
}

/** A target from its start to its close, with the contract version that it last reported. */
class Session {
  #base = "";

  constructor(
    private readonly job: Job,
    readonly target: Target,
  ) {}

  async begin(step: number, cause: Start["cause"]): Promise<void> {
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
      return await this.#perform(step, { ...job, target, index, rounds });
    } catch (error) {
      if (isUnsupported(error)) return { status: "unsupported", reason: error.message } as const;
      const rejection = "place" in step || step.kind === "compact" ? rejectionOf(error) : null;
      if (rejection) return rejection;
      throw error;
    }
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
      case "compact":
        return done(
          null,
          await target.compact({ id, conversation: opaqueId(salt, "conversation", step.conversation) }),
        );
      case "switch-model":
        return done();
    }
  }

  #started(step: number, cause: Start["cause"]): Promise<void> {
    const { isolation, instance } = this.target;
    return this.job.journal.started({ step, cause, isolation, instance });
  }
}

/** Takes a script's steps in order from where its journal stands, until the end or a wait. No process outlives it. */
export async function runScript(job: Job): Promise<Ending> {
  const { script, journal, clock, signal } = job;
  const position = await journal.position();
  let cause: Start["cause"] = position.cursor === 0 ? "first" : "resume";
  const ended = new EndedConversations(script, position.rejections);
  let session: Session | null = null;

  async function close(): Promise<void> {
    await session?.target.close();
    session = null;
  }

  /** Starts the target if it is not running, and again if it dies. */
  async function send(step: SentStep, index: number, rounds: Reply[]): Promise<Response> {
    for (let deaths = 0; ; deaths++) {
      try {
        if (!session) {
          session = new Session(job, await job.open(cause));
          await session.begin(index, cause);
        }
        const response = await session.take(step, { index, rounds });
        if (ended.any && isSpoken(response)) response.marks.push("another conversation had ended early");
        return response;
      } catch (error) {
        if (!(error instanceof TargetDied) || signal.aborted) throw error;
        if (deaths === mostRedeliveries)
          throw new Error(`${error.message} It was started ${deaths + 1} times.`);
        job.models.patience.onWait(`${error.message} Starting it again.`);
        await close();
        cause = "crash";
      }
    }
  }

  try {
    for (const [index, step] of script.steps.entries()) {
      if (index < position.cursor) continue;
      signal.throwIfAborted();
      const resumed = index === position.cursor;
      const held = job.held?.[index];
      if (step.kind === "inapplicable") {
        await journal.respond(index, { status: "inapplicable", reason: step.reason });
      } else if (held) {
        await journal.respond(index, { status: "unsupported", reason: held });
      } else if (step.kind === "wait") {
        if (!resumed || position.wakeAt === null) {
          const until = clock.now() + step.ms;
          await journal.waiting(until);
          return { kind: "waiting", until };
        }
        if (clock.now() < position.wakeAt) return { kind: "waiting", until: position.wakeAt };
        await journal.respond(index, done());
        cause = "wait";
      } else {
        const response = ended.responseTo(step) ?? (await send(step, index, resumed ? position.rounds : []));
        if (response.status === "rejected") ended.add(step, response);
        await journal.respond(index, response);
      }
    }
    return { kind: "finished" };
  } finally {
    await close();
  }
}
