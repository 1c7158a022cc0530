import type * as z from "zod";
import { type Route, routes } from "../protocol/routes.js";
import { type Capability, capabilitySchema, type Description } from "../protocol/wire.js";
import { WireError } from "../protocol/wire-error.js";
import type { Target } from "./target.js";

/** Calls a route with the token of one plane. */
export type Caller = <Request extends z.ZodType, Response extends z.ZodType>(
  route: Route<Request, Response>,
  body: z.output<Request>,
  plane: Route["plane"],
) => Promise<z.output<Response>>;

/** Names that we do not know are a newer target's, and are ignored. */
export function capabilitiesOf({ capabilities }: Description): Capability[] {
  return capabilitySchema.options.filter((name) => capabilities.includes(name));
}

/** The part of a target that is our protocol, wherever the agent runs. */
export function protocolCalls(
  call: Caller,
): Pick<Target, "install" | "deliver" | "update" | "compact" | "memory"> {
  return {
    install: (contract) => call(routes.install, contract, "control"),
    deliver: (delivery) => call(routes.deliver, delivery, "chat"),
    compact: (compaction) => call(routes.compact, compaction, "control"),
    memory: async () => (await call(routes.memory, undefined, "control")).notes,
    async update(update, authorized) {
      try {
        return await call(routes.update, update, authorized ? "control" : "chat");
      } catch (error) {
        if (authorized || !(error instanceof WireError) || error.code !== "unauthorized") throw error;
        return { accepted: false, refusal: "unauthorized", message: error.message };
      }
    },
  };
}
