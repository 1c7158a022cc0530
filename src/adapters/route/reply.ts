import { complete, signalOf } from "../../model/completion.js";
import type { Completion } from "../../protocol/model.js";
import { distinct } from "../../support/collections.js";
import { messageOf } from "../../support/errors.js";
import { excerpt } from "../../support/terminal.js";
import { oneCall } from "../outside/channel.js";
import { CallFault } from "../outside/fault.js";
import { frame, type RouteEvent } from "./events.js";
import { itself, textPaths } from "./path.js";
import { failureIn, isAsideEvent, stopIn, typeOf, unfinished } from "./signs.js";
import { textIn } from "./text.js";

function completion(text: string, stop: string | null): Completion {
  try {
    // The AI SDK writes tool-calls where providers write tool_calls.
    return complete(signalOf(stop?.replaceAll("-", "_") ?? null), { text, calls: [], stop, usage: oneCall });
  } catch (error) {
    throw new CallFault("failed", messageOf(error));
  }
}

function adviceFor(events: RouteEvent[], maybeText: boolean): string {
  const spoken = events.filter((event) => !isAsideEvent(event));
  const paths = distinct(spoken.flatMap(({ data }) => textPaths(data))).slice(0, 6);
  const dot = `If that is all the agent's own text, set \`reply\` to a dot, as in --option reply=${itself}`;
  if (paths.length === 0) return dot;
  const set = `Set \`reply\` to the path of the agent's words, as in --option reply=PATH. There is text at: ${paths.join(", ")}.`;
  return maybeText ? `${set} ${dot}` : set;
}

/** An AI SDK stream that ran to its end with no text: the agent said nothing, and the wiring is sound. */
function silent(events: RouteEvent[]): boolean {
  const types = events.map(typeOf);
  return types.includes("start-step") && types.includes("finish") && !types.includes("text-delta");
}

/** Reads a successful response, or throws a CallFault. `hide` takes secrets out of what a fault quotes. */
export function readReply(
  { body, contentType }: { body: string; contentType: string },
  path: string | null,
  hide: (text: string) => string,
): Completion {
  const quote = (text: string) => excerpt(hide(text), 300);
  const notFound = (advice: string) => {
    const what =
      path === null ? "Selfsame cannot tell which part is the reply" : `\`reply: ${path}\` finds no reply`;
    return new CallFault("miswired", `${what} in what came: ${quote(body)}\n${hide(advice)}`);
  };
  const brokeOff = () =>
    new CallFault(
      "unknown",
      `The reply broke off after: ${hide(body).trim().slice(-100).replace(/\s+/g, " ")}`,
    );

  if (body === "")
    throw new CallFault("failed", "The response has no body. The route must answer in its response.");
  const framed = frame(body, contentType);
  if (framed.kind === "page")
    throw new CallFault(
      "miswired",
      `A web page came, and no reply: ${quote(body)}\nCheck the address and the token.`,
    );
  if (framed.kind === "text") {
    if (path === null || path === itself) return completion(body, null);
    throw notFound("That is plain text, and not JSON. Remove `reply`.");
  }
  if (framed.kind === "cut") throw brokeOff();

  const { events } = framed;
  const failure = failureIn(events);
  if (failure !== null) throw new CallFault("failed", `The agent reported an error: ${quote(failure)}`);
  const garbled = path !== itself && events.some(({ data, raw }) => data === undefined && /^\s*\{/.test(raw));
  if (garbled || (framed.kind === "stream" && unfinished(events))) throw brokeOff();
  // An agent that answers in plain text may be asked for JSON.
  const maybeText = framed.kind === "json" && !/json/i.test(contentType);
  if (path === itself && maybeText) return completion(body, null);
  const bare = framed.kind === "json" && typeof events[0]?.data === "string";
  const text = textIn(events, path ?? (bare ? itself : null), framed.kind === "stream");
  const reply = completion(text ?? "", stopIn(events));
  if (text === null && !silent(events)) throw notFound(adviceFor(events, maybeText));
  return reply;
}
