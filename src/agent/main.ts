// The entry of a launched agent's process, bundled into one file.
import * as z from "zod";
import type { Model } from "../model/model.js";
import { type Launch, launchSchema } from "../protocol/launch.js";
import { LineClient, lineServer } from "../protocol/lines.js";
import { gatewayRoute } from "../protocol/routes.js";
import { present } from "../support/errors.js";
import { Agent } from "./agent.js";
import { agentHandlers } from "./app.js";
import { openState } from "./state.js";

// Compiling a schema pays only after more parses than most agents make.
z.config({ jitless: true });

function start(launch: Launch): void {
  const gateway = new LineClient(launch.gateway);
  const model: Model = {
    complete: (request, signal) => gateway.call(gatewayRoute, launch.tokens.gateway, request, signal),
  };
  const agent = new Agent(openState(launch.state, launch.sqliteAddon), model, launch.options, launch.defect);
  const handlers = agentHandlers(agent, launch.tokens);
  const server = lineServer(({ route, authorization, body }) =>
    present(handlers.get(route), "route")(authorization, () => body),
  );
  server.listen(launch.socket, () => process.stdout.write("ready\n"));
}

let input = "";
process.stdin.setEncoding("utf8").on("data", (chunk: string) => {
  input += chunk;
  if (input.endsWith("\n")) start(launchSchema.parse(JSON.parse(input)));
});
// Standard input ends when the evaluator dies, however it dies.
process.stdin.on("end", () => process.exit(0));
