import { setTimeout } from "node:timers/promises";
import type { Models } from "../../model/gateway/models.js";
import { withDeadline } from "../../model/transport.js";
import { WireError } from "../../protocol/wire-error.js";
import { spanText } from "../../support/wording.js";
import type { OutsideConfig } from "./config.js";
import { CallFault, faultOf } from "./fault.js";
import { keysOf, redacted } from "./secrets.js";

/** Runs a call under the target's deadline. It fails with a CallFault, or as unsupported. */
export type Guard = <T>(work: (signal: AbortSignal) => Promise<T>, resendable?: boolean) => Promise<T>;

/** What a run knows of whether an agent is up. Its conditions share it, so that an outage is waited out once. */
export interface Availability extends Readonly<Models["patience"]> {
  /** Until it has answered, a failure is more likely the wiring than an outage. */
  answered: boolean;
  downSince: number | null;
  /** A hook may return before the agent is up again. */
  expectedBy: number;
}

export function availability(patience: Models["patience"], answered: boolean): Availability {
  return { outageMs: patience.outageMs, onWait: patience.onWait, answered, downSince: null, expectedBy: 0 };
}

/** Every call gets this long, and an agent that has never answered gets no more. */
const blipMs = 1000;
/** An agent that refuses connections for this long is not about to come back by itself. */
const deadMs = 5000;

function explain(error: unknown, config: OutsideConfig): CallFault {
  const { fate, message } = faultOf(error);
  const variables = keysOf(config.reach).map(({ variable }) => variable);
  const advice = variables.length > 0 ? `Check ${variables.join(" and ")}.` : "Name one with keyVariable.";
  const said = redacted(message, config);
  return new CallFault(fate, `${config.name}: ${said}${said.startsWith("The token") ? ` ${advice}` : ""}`);
}

/** A call is tried again only if it surely was not taken, or if it is `resendable`. */
export function guardFor(config: OutsideConfig, signal: AbortSignal, agent: Availability): Guard {
  /** Gives the fault, and whether our own deadline caused it. */
  async function once<T>(work: (signal: AbortSignal) => Promise<T>) {
    const call: { deadline?: AbortSignal } = {};
    try {
      const result = await withDeadline(config.timeout, signal, (bounded) => {
        call.deadline = bounded;
        return work(bounded);
      });
      return { result };
    } catch (error) {
      if (call.deadline === undefined) throw new CallFault("failed", "Stopped before it was sent.");
      signal.throwIfAborted();
      if (error instanceof WireError && error.code === "unsupported") throw error;
      if (call.deadline.aborted) throw explain(error, config);
      return { fault: explain(error, config) };
    }
  }

  return async (work, resendable = false) => {
    const began = Date.now();
    let told = agent.downSince !== null;
    for (let delay = 100; ; delay = Math.min(delay * 2, 2000)) {
      const { result, fault } = await once(work);
      if (!fault) {
        agent.downSince = null;
        return result;
      }
      const { fate } = fault;
      if (fate !== "unreached" && fate !== "busy" && !(fate === "unknown" && resendable)) throw fault;
      agent.downSince ??= Date.now();
      const restarts = fate === "unreached" && agent.answered && config.hooks.restart !== undefined;
      const patienceMs = restarts ? deadMs : agent.answered || fate === "busy" ? agent.outageMs : 0;
      const until = Math.max(agent.expectedBy, began + blipMs, agent.downSince + patienceMs);
      if (Date.now() + delay > until) throw restarts ? new CallFault("died", fault.message) : fault;
      if (!told && Date.now() > Math.max(began + blipMs, agent.expectedBy)) {
        told = true;
        agent.onWait(`${fault.message} Waiting up to ${spanText(patienceMs)} for it to come back.`);
      }
      await setTimeout(delay, undefined, { signal }).catch(() => Promise.reject(fault));
    }
  };
}
