import { setTimeout } from "node:timers/promises";
import { withDeadline } from "../../model/transport.js";
import { WireError } from "../../protocol/wire-error.js";
import { spanText } from "../../support/wording.js";
import type { Guard, OutsideAgent, OutsideContext } from "./config.js";
import { CallFault, faultOf } from "./fault.js";
import { keysOf, redacted } from "./secrets.js";

/** Every call gets this long, and an agent that has never answered gets no more. */
const blipMs = 1000;
/** An agent that refuses connections for this long is not about to come back by itself. */
const deadMs = 5000;

function explain(error: unknown, config: OutsideAgent): CallFault {
  const { fate, message } = faultOf(error);
  const variables = [...config.traits.secrets, ...keysOf(config).map(({ variable }) => variable)];
  const advice = variables.length > 0 ? `Check ${variables.join(" and ")}.` : "Name one with keyVariable.";
  const said = redacted(message, config);
  return new CallFault(fate, `${config.name}: ${said}${said.startsWith("The token") ? ` ${advice}` : ""}`);
}

/** A call is tried again only if it surely was not taken, or if it is `resendable`. */
export function guardFor(config: OutsideAgent, context: OutsideContext): Guard {
  const {
    signal,
    availability: agent,
    models: { patience },
  } = context;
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
      const patienceMs = restarts ? deadMs : agent.answered || fate === "busy" ? patience.outageMs : 0;
      const until = Math.max(agent.expectedBy, began + blipMs, agent.downSince + patienceMs);
      if (Date.now() + delay > until) throw restarts ? new CallFault("died", fault.message) : fault;
      if (!told && Date.now() > Math.max(began + blipMs, agent.expectedBy)) {
        told = true;
        patience.onWait(`${fault.message} Waiting up to ${spanText(patienceMs)} for it to come back.`);
      }
      await setTimeout(delay, undefined, { signal }).catch(() => Promise.reject(fault));
    }
  };
}
