import { mkdirSync } from "node:fs";
import { ownAdapter } from "./own-agent.js";

/** Our own agent inside the evaluator's process: the same routes and the same state, with no process to start. */
export const inline = ownAdapter({
  inline: true,
  async start({ state: folder, options, defect }, model, signal) {
    const [{ Agent }, { answer }, { openState }] = await Promise.all([
      import("../agent/agent.js"),
      import("../agent/answer.js"),
      import("../agent/state.js"),
    ]);
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const state = openState(folder);
    const agent = new Agent(state, model, options, defect);
    return {
      isolation: "inline",
      call: (route, body, plane) =>
        answer(agent, route, { admitted: plane === route.plane, body: () => body, signal }),
      kill: async () => void state.close(),
    };
  },
});
