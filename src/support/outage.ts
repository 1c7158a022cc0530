import { InputError } from "./errors.js";
import { duration } from "./fields.js";

const outageVariable = "SELFSAME_MAX_OUTAGE";

/** How long a provider or an agent may be down before the steps that need it fail. */
export function maxOutageIn(env: Readonly<Record<string, string | undefined>>, otherwise = "2m"): number {
  const given = duration.safeParse(env[outageVariable]?.trim() || otherwise);
  if (given.success) return given.data;
  throw new InputError(`${outageVariable} ${given.error.issues[0]?.message}`);
}

/** In the note of a run that paused at its first call. It is in the words, since they are all that a worker sends back. */
export const mayBeDown = "The agent may be down.";
