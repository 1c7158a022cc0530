// The entry of a launched agent's process, bundled into one file.
import { WireClient } from "../protocol/client.js";
import "./without-fetch.js";
import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import * as z from "zod";
import { type Launch, launchSchema } from "../protocol/launch.js";
import type { Model } from "../protocol/model.js";
import { gatewayRoute } from "../protocol/routes.js";
import { Agent } from "./agent.js";
import { agentApp } from "./app.js";
import { openState } from "./state.js";

// Compiling a schema pays only after more parses than most agents make.
z.config({ jitless: true });

function start(launch: Launch): void {
  const gateway = new WireClient("http://gateway", launch.gateway);
  const model: Model = {
    complete: (request, signal) => gateway.call(gatewayRoute, launch.tokens.gateway, request, signal),
  };
  const agent = new Agent(openState(launch.state, launch.sqliteAddon), model, launch.options, launch.defect);
  const server = createServer(getRequestListener(agentApp(agent, launch.tokens).fetch));
  // The evaluator keeps one connection for the agent's life; closing it when idle would race a request.
  server.keepAliveTimeout = 0;
  server.listen(launch.socket, () => process.stdout.write("ready\n"));
}

let input = "";
process.stdin.setEncoding("utf8").on("data", (chunk: string) => {
  input += chunk;
  if (input.endsWith("\n")) start(launchSchema.parse(JSON.parse(input)));
});
// Standard input ends when the evaluator dies, however it dies.
process.stdin.on("end", () => process.exit(0));
