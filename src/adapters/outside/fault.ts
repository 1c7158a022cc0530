import { wordsOf } from "../../model/error-body.js";
import { overflow } from "../../model/faults.js";
import { WireError } from "../../protocol/wire-error.js";
import { codeOf, InputError, messageOf } from "../../support/errors.js";
import { HttpFault, neverConnected, trustAdvice, untrusted } from "../../support/http.js";
import { parseJson } from "../../support/json.js";
import { excerpt } from "../../support/terminal.js";

/** What became of a call that brought no reply. It decides whether the turn may be sent again. */
export type Fate =
  /** It never arrived, so it is safe to try again. */
  | "unreached"
  /** The agent asked us to come back later. */
  | "busy"
  /** A wrong token, address or program: no call will work. */
  | "miswired"
  /** The agent turned this one request away, and always would. */
  | "rejected"
  /** The agent said that it failed. `resume` sends it again. */
  | "failed"
  /** Its process is gone, and we can start another. */
  | "died"
  /** The agent may have taken it, and may still be working on it. */
  | "unknown";

export class CallFault extends Error {
  override readonly name = "CallFault";
  readonly fate: Fate;

  constructor(fate: Fate, message: string) {
    super(message);
    // However an agent reports that its model's context is full, the same turn will never fit.
    this.fate = fate === "failed" && overflow.test(message) ? "rejected" : fate;
  }
}

export const notServed = "Nothing is served there";

function statusFault({ status, body }: HttpFault): CallFault {
  const said = `HTTP ${status} ${excerpt(wordsOf(body), 300)}`.trim().replace(/\.?$/, ".");
  if (status === 401 || status === 403) return new CallFault("miswired", `The token was refused: ${said}`);
  if (status === 407) return new CallFault("miswired", `The proxy wants a user and a password: ${said}`);
  if (status >= 300 && status < 400)
    return new CallFault("miswired", `It redirects, and we do not follow: ${said}`);
  if (status === 404 || status === 405) return new CallFault("miswired", `${notServed}: ${said}`);
  if (status === 429 || status === 503) return new CallFault("busy", said);
  if ([400, 413, 422].includes(status)) return new CallFault("rejected", said);
  // A proxy says these of an agent that it passed the turn to. An API's own account of an error is JSON.
  const proxied = status === 504 || (status === 502 && parseJson(body) === undefined);
  return new CallFault(proxied ? "unknown" : "failed", said);
}

/** Reads any SDK's error. Whatever is not recognised may have reached the agent. */
export function faultOf(error: unknown): CallFault {
  if (error instanceof CallFault) return error;
  if (error instanceof HttpFault) return statusFault(error);
  if (error instanceof InputError) return new CallFault("miswired", error.message);
  if (error instanceof WireError) {
    if (error.code === "unauthorized") return statusFault(new HttpFault(error.status, error.message));
    return new CallFault(error.code === "invalid" ? "rejected" : "failed", error.message);
  }
  const code = codeOf(error) ?? "";
  if (untrusted.test(code)) return new CallFault("miswired", `${messageOf(error)}. ${trustAdvice}`);
  if (neverConnected.test(code) || /SSL/.test(code))
    return new CallFault("unreached", `Nothing answers there (${code}).`);
  if (error instanceof Error && error.cause) return faultOf(error.cause);
  return new CallFault("unknown", messageOf(error).replace(/\.?$/, "."));
}
