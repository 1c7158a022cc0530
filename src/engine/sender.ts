import { TargetDied } from "../adapters/target.js";
import { ModelError } from "../protocol/model-error.js";
import type { Response, Start } from "../result/response.js";
import { InputError, messageOf } from "../support/errors.js";
import type { StepContext } from "./dialogue.js";
import { rejection } from "./rejections.js";
import { type Job, type SentStep, Session } from "./session.js";

const mostStarts = 4;

type Place = Pick<StepContext, "index" | "rounds">;

/** A fault that every other step would meet too. */
export function stopsEveryStep(error: unknown): boolean {
  if (error instanceof ModelError) return error.fault === "misconfigured" || error.fault === "exhausted";
  return error instanceof InputError;
}

/** Gets steps to a target: starts it when it is needed, and again when it dies. */
export class Sender {
  #session: Session | null = null;

  /** `cause` is why the next start is made. */
  constructor(
    private readonly job: Job,
    public cause: Start["cause"],
  ) {}

  /**
   * A turn that keeps failing while the target answers others is at fault itself, and ends only its conversation.
   * Any other failure is thrown, for `resume` to try again.
   */
  async send(step: SentStep, place: Place, failedBefore: boolean): Promise<Response> {
    const attempt = () => this.#withTarget(place, (session) => session.take(step, place));
    const isOwnFault = (error: unknown) =>
      "place" in step && !this.job.signal.aborted && !stopsEveryStep(error);
    try {
      return await attempt();
    } catch (error) {
      if (!isOwnFault(error) || !(failedBefore || error instanceof TargetDied)) throw error;
      if (!(await this.#withTarget(place, (session) => session.answers(), 1).catch(() => false))) throw error;
    }
    // An outage may have ended just now.
    return this.#withTarget(place, (session) => session.take(step, place), 1).catch((error: unknown) => {
      if (!isOwnFault(error)) throw error;
      return rejection(`${messageOf(error)} This turn fails every time, and others do not.`);
    });
  }

  async close(): Promise<void> {
    await this.#session?.target.close();
    this.#session = null;
  }

  async #withTarget<T>(
    { index }: Place,
    work: (session: Session) => Promise<T>,
    starts = mostStarts,
  ): Promise<T> {
    const { job } = this;
    for (let start = 1; ; start++) {
      try {
        if (!this.#session) {
          this.#session = new Session(job, await job.open(this.cause));
          await this.#session.begin(index, this.cause);
        }
        return await work(this.#session);
      } catch (error) {
        if (!(error instanceof TargetDied) || job.signal.aborted) throw error;
        await this.close();
        this.cause = "crash";
        if (start === starts)
          throw starts > 1 ? new TargetDied(`${error.message} It was started ${starts} times.`) : error;
        job.models.patience.onWait(`${error.message} Starting it again.`);
      }
    }
  }
}
