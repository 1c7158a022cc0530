import pLimit from "p-limit";
import { controlNamed } from "../../controls/controls.js";
import { standIn } from "../../controls/stand-in.js";
import type { Model } from "../../protocol/model.js";
import { canonical } from "../../support/hash.js";
import { maxOutageIn } from "../../support/outage.js";
import { whatToCheck } from "../advice.js";
import type { ModelConfig } from "../config.js";
import { type Environment, resolveEndpoint } from "../endpoint.js";
import { providerModel } from "../provider.js";
import { oneCallFirst } from "./first-call.js";
import { type RetryPolicy, retrying, retryPolicy } from "./retry.js";
import { sheddingStaleState } from "./stale-state.js";
import { Throttle } from "./throttle.js";

type Guard = (attempts: Model) => Model;

/** Gives out models. It alone reads keys, and it does all retrying and rate limiting. */
export interface Models {
  /** Throws an InputError, before any call, when a key is missing. `guard` sees each attempt, retries included. */
  get(config: ModelConfig, guard?: Guard): Model;
  /** A user's agent is waited for as long as a model is. */
  patience: Pick<RetryPolicy, "outageMs" | "onWait">;
}

export function createModels(env: Environment, policy: Partial<RetryPolicy> = {}): Models {
  const retry = { ...retryPolicy(policy.outageMs ?? maxOutageIn(env), () => {}), ...policy };
  const models = new Map<string, (guard: Guard) => Model>();
  const throttles = new Map<string, Throttle>();

  function create(config: ModelConfig): (guard: Guard) => Model {
    if (config.provider === "control") {
      const model = standIn(controlNamed(config.model).manner);
      return (guard) => guard(model);
    }
    const endpoint = resolveEndpoint(config, config.provider, env);
    const provider = providerModel(config, endpoint);
    const account = canonical([new URL(endpoint.baseUrl).origin, endpoint.keyVariable]);
    const throttle = throttles.get(account) ?? new Throttle(retry);
    throttles.set(account, throttle);
    const limit = pLimit(config.concurrency ?? Number.POSITIVE_INFINITY);
    const tryFirst = oneCallFirst(({ tools }) => whatToCheck(endpoint, tools.length > 0));
    const [withRetries, shedStale] = [retrying(retry), sheddingStaleState()];
    return (guard) => {
      const throttled = throttle.around(guard(provider));
      const limited: Model = {
        complete: (...call) => limit(() => throttled.complete(...call)),
      };
      return withRetries(tryFirst(shedStale(limited)));
    };
  }

  return {
    patience: retry,
    get(config, guard = (attempts) => attempts) {
      const key = canonical(config);
      const guarded = models.get(key) ?? create(config);
      models.set(key, guarded);
      return guarded(guard);
    },
  };
}
