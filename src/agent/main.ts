// The entry of a launched agent's process, bundled into one file.

import { createServer } from "node:http";
import * as z from "zod";
import { WireClient } from "../protocol/client.js";
import { type Launch, launchSchema } from "../protocol/launch.js";
import type { Model } from "../protocol/model.js";
import { gatewayRoute } from "../protocol/routes.js";
import { sendJson } from "../protocol/send.js";
import { Agent } from "./agent.js";
import { answerRequest } from "./app.js";
import { openState } from "./state.js";

// Compiling a schema pays only after more parses than most agents make.
z.config({ jitless: true });

function start(launch: Launch): void {
  const gateway = new WireClient("http://gateway", launch.gateway);
  const model: Model = {
    complete: (request, signal) => gateway.call(gatewayRoute, launch.tokens.gateway, request, signal),
  };
  const agent = new Agent(openState(launch.state, launch.sqliteAddon), model, launch.options, launch.defect);
  // The evaluator keeps one connection for the agent's life; closing it when idle would race a request.
  const server = createServer({ keepAliveTimeout: 0 }, (request, response) =>
    sendJson(response, answerRequest(agent, launch.tokens, request)),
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
