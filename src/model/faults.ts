import * as z from "zod";
import type { Completion } from "../protocol/model.js";
import { ModelError, type ModelFault } from "../protocol/model-error.js";
import { codeOf, InputError, messageOf, rootCause } from "../support/errors.js";
import { HttpFault, neverConnected, TooLarge, trustAdvice, untrusted } from "../support/http.js";
import { excerpt } from "../support/terminal.js";
import { wordsOf } from "./error-body.js";

const noCredit = /insufficient_quota|credit.balance|spend.limit|usage.limit|billing_error/i;
/** Gemini and xAI answer a wrong key with 400. */
export const badKey = /api.?key.{0,20}(not valid|invalid|expired)|(valid|incorrect|missing) api.?key/i;
const noSuchModel =
  /model_not_found|model_decommissioned|invalid model|not a valid model|model .{0,80}(not found|not exist)|model not exist/i;
const badOption =
  /unsupported_(parameter|value)|unknown_parameter|unrecognized request argument|extra inputs/i;
export const overflow =
  /context.(length|window|size|limit)|maximum context|(prompt|input) (is )?too long|too large for model with|input token count|reduce the length|too many (input )?tokens/i;
/** OpenAI answers 429 to a request larger than a whole minute's allowance, which no wait cures. */
const neverFits = /request too large/i;
/** Not `invalid_prompt`, which is OpenAI's code for a filtered request and OpenRouter's for a malformed one. */
const filtered =
  /content_filter|content_policy_violation|prohibited_content|flagged|for safety reasons|content exists risk/i;
const badRole = /roles? must alternate|system (message|role|turn)|role .{0,12}system/i;
/** Groq answers 400 when its model writes a tool call that does not parse, and the next sample may. */
const badSample = /tool_use_failed|output_parse_failed/;

function faultOf(status: number, body: string, retryAfterMs: number | null): ModelFault {
  if (noCredit.test(body) || (status === 402 && retryAfterMs === null)) return "exhausted";
  if (neverFits.test(body)) return "overflow";
  if (status === 429 || status === 402) return "throttled";
  if ((status >= 300 && status < 400) || [401, 403, 404, 405, 407].includes(status)) return "misconfigured";
  // llama.cpp reports a chat template's objection, and a full context, as a 500.
  if (badRole.test(body)) return "unsupported";
  if (status === 413 || overflow.test(body)) return "overflow";
  if (badSample.test(body)) return "garbled";
  if (status >= 498 || status === 408 || status === 409) return "transient";
  return [badKey, noSuchModel, badOption].some((sign) => sign.test(body)) ? "misconfigured" : "rejected";
}

const aboutImages = /image|vision|multi-?modal/i;
const notTaken = /support|not (a|enabled|allowed)\b|unknown variant|missing data/i;

/** Whether an error says that the model takes no images. Servers say so with a 400, a 404 or a 500. */
export function refusesImages({ fault, message, particulars }: ModelError): boolean {
  if (particulars.fate !== "turned-away" || fault === "throttled" || fault === "exhausted") return false;
  // A model's own name may hold such a word.
  return aboutImages.test(message) && notTaken.test(message) && !noSuchModel.test(message);
}

function retryAfter(headers: Headers | null): number | null {
  const ms = Number.parseFloat(headers?.get("retry-after-ms") ?? "");
  if (ms >= 0) return ms;
  const value = headers?.get("retry-after");
  if (!value) return null;
  const wait = Number.isNaN(Number(value)) ? Date.parse(value) - Date.now() : Number(value) * 1000;
  return Number.isNaN(wait) ? null : Math.max(0, wait);
}

/** The outcome that an error stands for, where trying again would meet the same: a filter, or a reply too large to read. */
export function finalOutcome(error: unknown): Pick<Completion, "outcome" | "stop"> | null {
  const cause = rootCause(error);
  if (cause instanceof TooLarge) return { outcome: "truncated", stop: "reply-size-limit" };
  const blocked =
    cause instanceof HttpFault && [400, 403].includes(cause.status) && filtered.test(cause.body);
  return blocked ? { outcome: "refused", stop: "content_filter" } : null;
}

/** Reads an SDK's error as a decision. Neither SDK's own retry check looks at the body, where a quota shows. */
export function classify(error: unknown): ModelError {
  if (error instanceof ModelError) return error;
  const cause = rootCause(error);
  if (cause instanceof HttpFault) {
    const { status, body, headers } = cause;
    const wait = retryAfter(headers);
    const fate = status === 504 || badSample.test(body) ? "taken" : "turned-away";
    return new ModelError(faultOf(status, body, wait), `HTTP ${status} ${wordsOf(body)}`, wait, {
      fate,
      mend: null,
    });
  }
  const code = codeOf(cause) ?? "";
  // A refused connection to a name with several addresses has a code and no message.
  const said = messageOf(cause) || code || "The connection failed.";
  if (cause instanceof InputError)
    return new ModelError("misconfigured", said, null, { fate: "unsent", mend: "" });
  if (untrusted.test(code))
    return new ModelError("misconfigured", said, null, { fate: "unreached", mend: trustAdvice });
  return new ModelError("transient", said, null, {
    fate: neverConnected.test(code) ? "unreached" : "taken",
    mend: null,
  });
}

const errorInBody = z.object({
  error: z.union([z.string().min(1), z.looseObject({ code: z.unknown().optional() })]),
});

/** A provider's 200 body, or one event of it, checked: it can hold an error, or be something else altogether. */
export function readReply<S extends z.ZodType>(schema: S, body: unknown): z.output<S> {
  const failure = errorInBody.safeParse(Array.isArray(body) ? body[0] : body);
  if (failure.success) {
    const { error } = failure.data;
    const text = JSON.stringify(error);
    const status = typeof error !== "string" && typeof error.code === "number" ? error.code : 500;
    throw new ModelError(faultOf(status, text, null), `An error inside a 200 reply: ${wordsOf(text)}`);
  }
  const reply = schema.safeParse(body);
  if (reply.success) return reply.data;
  throw new ModelError(
    "transient",
    `The reply is not in the API's format: ${excerpt(z.prettifyError(reply.error), 200)}`,
  );
}
