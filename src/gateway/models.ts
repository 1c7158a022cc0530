import pLimit from "p-limit";
import type { ModelConfig } from "../model/config.js";
import { type Environment, resolveEndpoint } from "../model/endpoint.js";
import type { Model } from "../model/model.js";
import { providerModel } from "../model/provider.js";
import { canonical } from "../support/hash.js";
import { controlNamed } from "./control/controls.js";
import { standIn } from "./control/stand-in.js";
import { oneCallFirst } from "./first-call.js";
import { defaultRetry, type RetryPolicy, withRetries } from "./retry.js";

/** Hands out models. It alone reads keys, and it does all retrying and rate limiting. */
export interface Models {
  /** Throws an InputError, before any call, when a key is missing. `guard` sees each attempt, retries included. */
  get(config: ModelConfig, guard?: (attempts: Model) => Model): Model;
}

export function createModels(env: Environment, retry: RetryPolicy = defaultRetry): Models {
  const models = new Map<string, Model>();

  function create(config: ModelConfig): Model {
    if (config.provider === "control") return standIn(controlNamed(config.model).manner);
    const provider = providerModel(config, resolveEndpoint(config, config.provider, env));
    const limit = pLimit(config.concurrency ?? Number.POSITIVE_INFINITY);
    const limited: Model = { complete: (request, signal) => limit(() => provider.complete(request, signal)) };
    return oneCallFirst(limited);
  }

  return {
    get(config, guard = (attempts) => attempts) {
      const key = canonical(config);
      const model = models.get(key) ?? create(config);
      models.set(key, model);
      return config.provider === "control" ? guard(model) : withRetries(guard(model), retry);
    },
  };
}
