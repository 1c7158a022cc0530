import { BudgetSpent } from "../../engine/budget/meter.js";
import { ModelError } from "../../protocol/model-error.js";
import { InputError, messageOf } from "../../support/errors.js";
import type { Outcome } from "./wire.js";

type Failed = Extract<Outcome, { kind: "failed" }>;

function causeOf(error: unknown): Failed["cause"] {
  if (error instanceof BudgetSpent) return "budget";
  if (error instanceof InputError) return "misconfigured";
  const fault = error instanceof ModelError ? error.fault : null;
  return fault === "exhausted" || fault === "misconfigured" ? fault : "step";
}

/** An error as it crosses from a worker, keeping what decides whether the whole run stops. */
export function failedWith(error: unknown): Failed {
  return { kind: "failed", cause: causeOf(error), message: messageOf(error) };
}

export function errorOf({ cause, message }: Failed): Error {
  if (cause === "budget") return new BudgetSpent(message);
  return cause === "step" ? new Error(message) : new ModelError(cause, `On a worker: ${message}`);
}
