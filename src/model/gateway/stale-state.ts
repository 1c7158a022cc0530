import type { Message, Model } from "../../protocol/model.js";
import { ModelError } from "../../protocol/model-error.js";
import { hashOf } from "../../support/hash.js";
import { withoutState } from "../history.js";

const aboutState =
  /signature|thinking.{0,12}block|`thinking`|encrypted.content|reasoning(_content|_details|.{0,3} item)|extra_content/i;
const mostRemembered = 50_000;

const holdsState = (message: Message) => message.role === "assistant" && message.providerState !== undefined;

/**
 * A provider can refuse its own state: Anthropic signs thinking together with the prompt before it, which an update
 * or a new note changes. The request then goes again without the state of earlier turns, and failing that, of any.
 */
export function sheddingStaleState(): (model: Model) => Model {
  /** Turns whose state was refused, so that each later call does not find it out again. */
  const stale = new Set<string>();
  return (model) => ({
    async complete(request, signal, onText) {
      const isStale = (message: Message) =>
        stale.size > 0 && holdsState(message) && stale.has(hashOf(message));
      let messages = request.messages.some(isStale)
        ? request.messages.map((message) => (isStale(message) ? withoutState(message) : message))
        : request.messages;
      const shed: Message[] = [];
      for (;;) {
        try {
          const completion = await model.complete({ ...request, messages }, signal, onText);
          if (stale.size > mostRemembered) stale.clear();
          for (const message of shed) stale.add(hashOf(message));
          return completion;
        } catch (error) {
          const refused = error instanceof ModelError && ["rejected", "misconfigured"].includes(error.fault);
          if (!refused || !aboutState.test(error.message) || !messages.some(holdsState)) throw error;
          const question = messages.findLastIndex(({ role }) => role === "user");
          const earlier = messages.slice(0, question).filter(holdsState);
          shed.push(...(earlier.length > 0 ? earlier : messages.filter(holdsState)));
          messages = messages.map((message) => (shed.includes(message) ? withoutState(message) : message));
        }
      }
    },
  });
}
