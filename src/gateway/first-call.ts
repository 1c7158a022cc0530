import type { Model } from "../model/model.js";
import { ModelError } from "../model/model-error.js";

/** Sends one call before any other, so that a wrong key or model name costs one request and gives one message. */
export function oneCallFirst(model: Model): Model {
  let first: Promise<ModelError | null> | undefined;
  return {
    async complete(request, signal) {
      if (!first) {
        const call = model.complete(request, signal);
        first = call.then(
          () => null,
          (error: unknown) => (error instanceof ModelError && error.fault === "misconfigured" ? error : null),
        );
        return call;
      }
      const fault = await first;
      if (fault) throw fault;
      return model.complete(request, signal);
    },
  };
}
