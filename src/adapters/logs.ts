import { InputError } from "../support/errors.js";
import type { Adapter } from "./adapter.js";

function refuse(): never {
  throw new InputError(
    "This run was read from logs, so it has no agent to call. To add a judge, use: selfsame replay RUN --judge SPEC",
  );
}

/** An agent that is known only by its logs. No spec names it, and it can never be reached. */
export const logs: Adapter = {
  prefixes: [],
  options: {},
  parse: refuse,
  driver: (config) =>
    config.kind !== "logs"
      ? null
      : {
          control: false,
          models: [],
          outside: { adapter: "logs", state: "shared", disposable: false, copy: false },
          tap: config.prompts ? { offline: false } : null,
          independent: false,
          takesTurns: false,
          secrets: [],
          onWorkers: () => false,
          check: refuse,
          held: refuse,
          lacks: [],
          open: refuse,
          lifecycle: null,
        },
};
