import type { Message, Model, ModelRequest, Tool } from "../../protocol/model.js";
import { isRejection, ModelError } from "../../protocol/model-error.js";

const rememberMs = 500;
const greeting: Message[] = [{ role: "user", text: "This is a connection test. Reply with the word OK." }];

/** The cheapest call that shows whether a model takes its options and these tools. */
export function testCall(tools: Tool[]): ModelRequest {
  return { system: "You are an agent.", messages: greeting, tools };
}

function isTurnedAway(error: unknown): error is ModelError {
  if (isRejection(error)) return true;
  return error instanceof ModelError && error.fault === "unsupported" && error.particulars.fate !== "unsent";
}

/**
 * Sends one call before any other, so that a wrong key, name or option costs one request and gives one message.
 * A rejection may be of every request, as when an account is barred, so it stands only if a test call then works.
 */
export function oneCallFirst(whatToCheck: (request: ModelRequest) => string): (model: Model) => Model {
  let first: Promise<ModelError | null> | undefined;
  const proved = { plain: false, tools: false };

  function proving(model: Model): Model["complete"] {
    return async function complete(request, signal, onText) {
      const kind = request.tools.length > 0 ? "tools" : "plain";
      try {
        const completion = await model.complete(request, signal, onText);
        [proved.plain, proved[kind]] = [true, true];
        return completion;
      } catch (error) {
        const tests = request.messages === greeting;
        if (!isTurnedAway(error)) throw error;
        const blamed = proved[kind] && !tests ? null : error.particulars.mend;
        const mend = blamed ?? (tests ? whatToCheck(request) : null);
        if (mend !== null) throw new ModelError("misconfigured", `${error.message} ${mend}`);
        if (!proved[kind] || error.fault === "rejected")
          await complete(testCall(request.tools), signal, undefined);
        throw error;
      }
    };
  }

  return (model) => {
    const complete = proving(model);
    return {
      async complete(request, signal, onText) {
        if (!first) {
          const call = complete(request, signal, onText);
          first = call.then(
            () => null,
            (error: unknown) => {
              if (!(error instanceof ModelError) || error.fault !== "misconfigured") return null;
              // A service outlives the run that this stops, and the account may be put right before the next.
              setTimeout(() => {
                first = undefined;
              }, rememberMs).unref();
              return error;
            },
          );
          return call;
        }
        const fault = await first;
        if (fault) throw fault;
        return complete(request, signal, onText);
      },
    };
  };
}
