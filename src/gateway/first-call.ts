import type { Model } from "../model/model.js";
import { ModelError } from "../model/model-error.js";

const rememberMs = 500;

/** Sends one call before any other, so that a wrong key or model name costs one request and gives one message. */
export function oneCallFirst(): (model: Model) => Model {
  let first: Promise<ModelError | null> | undefined;
  return (model) => ({
    async complete(request, signal) {
      if (!first) {
        const call = model.complete(request, signal);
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
      return model.complete(request, signal);
    },
  });
}
