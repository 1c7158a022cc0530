import { WireError } from "../../protocol/wire-error.js";
import { messageOf } from "../../support/errors.js";
import { ownAdapter } from "../own-agent.js";
import { TargetDied } from "../target.js";
import { startAgent } from "./process.js";

/** Our own agent in a process of its own, in a sandbox where there is one. */
export const launched = ownAdapter({
  inline: false,
  async start(setup, model, signal) {
    const { isolation, client, tokens, gateway, kill } = await startAgent(setup, model);
    return {
      isolation,
      kill,
      call: (route, body, plane) =>
        client.call(route, tokens[plane], body, signal).catch((error: unknown) => {
          signal.throwIfAborted();
          if (error instanceof WireError) throw gateway.takeFailure() ?? error;
          throw new TargetDied(`The agent's process stopped answering (${messageOf(error)}).`);
        }),
    };
  },
});
