import * as z from "zod";
import { codeOf, messageOf } from "../support/errors.js";
import { excerpt } from "../support/terminal.js";
import type { Completion } from "./model.js";
import { ModelError, type ModelFault } from "./model-error.js";
import { ReplyTooLarge } from "./whole-fetch.js";

const httpError = z.object({
  status: z.number(),
  headers: z
    .custom<Headers>((value) => typeof value === "object" && value !== null && "get" in value)
    .optional(),
  error: z.unknown().optional(),
});

const noCredit = /insufficient_quota|credit.balance|spend.limit|usage.limit|billing_error/i;
const noSuchModel =
  /model_not_found|invalid model|not a valid model|model .{0,80}(not found|does not exist)/i;
const badOption =
  /unsupported_(parameter|value)|unknown_parameter|unrecognized request argument|extra inputs/i;
/** OpenAI answers 429 to a request larger than a whole minute's allowance, which no wait cures. */
const neverFits = /request too large/i;
const filtered = /content_filter|content_policy_violation|invalid_prompt|flagged/i;
const badRole = /roles? must alternate|system (message|role|turn)|role .{0,12}system/i;

function faultOf(status: number, body: string, retryAfterMs: number | null): ModelFault {
  if (noCredit.test(body) || (status === 402 && retryAfterMs === null)) return "exhausted";
  if (neverFits.test(body)) return "failed";
  if (status === 429 || status === 402) return "throttled";
  if ((status >= 300 && status < 400) || [401, 403, 404, 405].includes(status)) return "misconfigured";
  // llama.cpp reports a chat template's objection as a 500.
  if (badRole.test(body)) return "unsupported";
  if (status >= 500 || status === 408 || status === 409) return "transient";
  return noSuchModel.test(body) || badOption.test(body) ? "misconfigured" : "failed";
}

function retryAfter(headers: Headers | undefined): number | null {
  const ms = Number.parseFloat(headers?.get("retry-after-ms") ?? "");
  if (ms >= 0) return ms;
  const value = headers?.get("retry-after");
  if (!value) return null;
  const wait = Number.isNaN(Number(value)) ? Date.parse(value) - Date.now() : Number(value) * 1000;
  return Number.isNaN(wait) ? null : Math.max(0, wait);
}

function rootCause(error: unknown): unknown {
  return error instanceof Error && error.cause ? rootCause(error.cause) : error;
}

/** The outcome that an error stands for, where trying again would meet the same: a filter, or a reply too large to read. */
export function finalOutcome(error: unknown): Pick<Completion, "outcome" | "stop"> | null {
  if (rootCause(error) instanceof ReplyTooLarge) return { outcome: "truncated", stop: "reply-size-limit" };
  const http = httpError.safeParse(error);
  const blocked =
    http.success &&
    [400, 403].includes(http.data.status) &&
    filtered.test(JSON.stringify(http.data.error ?? ""));
  return blocked ? { outcome: "refused", stop: "content_filter" } : null;
}

/** Reads an SDK's error as a decision. Neither SDK's own retry check looks at the body, where a quota shows. */
export function classify(error: unknown): ModelError {
  if (error instanceof ModelError) return error;
  const http = httpError.safeParse(error);
  if (!http.success) {
    // A refused connection to a name with several addresses has a code and no message.
    const cause = rootCause(error);
    return new ModelError("transient", messageOf(cause) || (codeOf(cause) ?? "The connection failed."));
  }
  const { status, headers } = http.data;
  const wait = retryAfter(headers);
  const fault = faultOf(status, `${messageOf(error)} ${JSON.stringify(http.data.error ?? "")}`, wait);
  return new ModelError(fault, `HTTP ${messageOf(error)}`, wait);
}

const errorInBody = z.object({ error: z.looseObject({ code: z.unknown().optional() }) });

/** The SDKs give text for a body that is not labelled as JSON, and a small server often omits the label. */
function unlabelledJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new ModelError(
      "transient",
      `The reply is not in the API's format. It was: "${excerpt(text, 200)}"`,
    );
  }
}

/** A provider's 200 body, checked: it can hold an error, or be something else altogether. */
export function readReply<S extends z.ZodType>(schema: S, given: unknown): z.output<S> {
  const body = typeof given === "string" ? unlabelledJson(given) : given;
  const failure = errorInBody.safeParse(body);
  if (failure.success) {
    const { code } = failure.data.error;
    const text = JSON.stringify(failure.data.error);
    const fault = faultOf(typeof code === "number" ? code : 500, text, null);
    throw new ModelError(fault, `An error inside a 200 reply: ${text}`);
  }
  const reply = schema.safeParse(body);
  if (reply.success) return reply.data;
  throw new ModelError(
    "transient",
    `The reply is not in the API's format: ${excerpt(z.prettifyError(reply.error), 200)}`,
  );
}
