import * as z from "zod";
import { codeOf, messageOf } from "../../support/errors.js";
import { excerpt } from "../../support/terminal.js";

/** What became of a call that brought no reply. It decides whether the turn may be sent again. */
export type Fate =
  /** It never arrived, so it is safe to try again. */
  | "unreached"
  /** The agent asked us to come back later. */
  | "busy"
  /** A wrong token, address or program: no call will work. */
  | "miswired"
  /** The agent said that it failed. `resume` sends it again. */
  | "failed"
  /** The agent may have taken it, and may still be working on it. */
  | "unknown";

export class CallFault extends Error {
  override readonly name = "CallFault";
  constructor(
    readonly fate: Fate,
    message: string,
  ) {
    super(message);
  }
}

export const notServed = "Nothing is served there";

/** `explained`: the body is the API's own account of an error, and no proxy's page. */
export function statusFault(status: number, body: string, explained = false): CallFault {
  const said = `HTTP ${status} ${excerpt(body, 300)}`.trim().replace(/\.?$/, ".");
  if (status === 401 || status === 403) return new CallFault("miswired", `The token was refused: ${said}`);
  if (status >= 300 && status < 400)
    return new CallFault("miswired", `It redirects, and we do not follow: ${said}`);
  if (status === 404 || status === 405) return new CallFault("miswired", `${notServed}: ${said}`);
  if (status === 429 || status === 503) return new CallFault("busy", said);
  // A proxy says these of an agent that it passed the turn to.
  return new CallFault((status === 502 && !explained) || status === 504 ? "unknown" : "failed", said);
}

const neverConnected =
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT|SSL/;
const withStatus = z.object({ status: z.number(), error: z.unknown().optional() });

/** Reads any SDK's error. Whatever is not recognised may have reached the agent. */
export function faultOf(error: unknown): CallFault {
  if (error instanceof CallFault) return error;
  const code = codeOf(error);
  if (code && neverConnected.test(code))
    return new CallFault("unreached", `Nothing answers there (${code}).`);
  const http = withStatus.safeParse(error);
  if (http.success)
    return statusFault(http.data.status, messageOf(error).replace(/^\d+ /, ""), Boolean(http.data.error));
  if (error instanceof Error && error.cause) return faultOf(error.cause);
  return new CallFault("unknown", messageOf(error).replace(/\.?$/, "."));
}
