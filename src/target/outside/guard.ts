import { setTimeout } from "node:timers/promises";
import { withDeadline } from "../../model/transport.js";
import { WireError } from "../../protocol/wire-error.js";
import type { OutsideConfig } from "./config.js";
import { CallFault, faultOf } from "./fault.js";
import { keysOf, redacted } from "./secrets.js";

/** Runs a call under the target's deadline. It fails with a CallFault, or as unsupported. */
export type Guard = <T>(work: (signal: AbortSignal) => Promise<T>) => Promise<T>;

/** How long a call that was not taken is tried again. */
export interface Patience {
  until: number;
}

const patienceMs = { unreached: 1000, busy: 60_000 };

function explain(error: unknown, config: OutsideConfig): CallFault {
  const wire = error instanceof WireError && error.code !== "unauthorized";
  const { fate, message } = wire ? new CallFault("failed", error.message) : faultOf(error);
  const variables = keysOf(config.reach).map(({ variable }) => variable);
  const advice = variables.length > 0 ? `Check ${variables.join(" and ")}.` : "Name one with keyVariable.";
  const said = redacted(message, config);
  return new CallFault(fate, `${config.name}: ${said}${said.startsWith("The token") ? ` ${advice}` : ""}`);
}

/** Only a call that surely was not taken is tried again. `patience` lets an agent come back from a hook. */
export function guardFor(config: OutsideConfig, signal: AbortSignal, patience: Patience): Guard {
  async function once<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    let deadline: AbortSignal | undefined;
    try {
      return await withDeadline(config.timeout, signal, (bounded) => {
        deadline = bounded;
        return work(bounded);
      });
    } catch (error) {
      if (deadline === undefined) throw new CallFault("failed", "Stopped before it was sent.");
      signal.throwIfAborted();
      if (error instanceof WireError && error.code === "unsupported") throw error;
      throw explain(error, config);
    }
  }

  return async (work) => {
    const began = Date.now();
    for (let delay = 100; ; delay = Math.min(delay * 2, 2000)) {
      try {
        return await once(work);
      } catch (error) {
        if (!(error instanceof CallFault) || (error.fate !== "unreached" && error.fate !== "busy"))
          throw error;
        const until = Math.max(patience.until, began + Math.min(patienceMs[error.fate], config.timeout));
        if (Date.now() + delay > until) throw error;
        await setTimeout(delay, undefined, { signal }).catch(() => Promise.reject(error));
      }
    }
  };
}
