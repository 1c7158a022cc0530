import { createServer, type Server } from "node:http";
import { getRequestListener } from "@hono/node-server";
import type { Contract } from "../../contract/contract.js";
import type { Environment } from "../../model/endpoint.js";
import type { AgentDefect, AgentOptions } from "../../protocol/launch.js";
import type { Model } from "../../protocol/model.js";
import { codeOf, InputError, messageOf, present } from "../../support/errors.js";
import { listen } from "../../support/listen.js";
import { Agent } from "../agent.js";
import { openState, type State } from "../state.js";
import { standaloneApp } from "./app.js";
import { occupy } from "./folder.js";
import { settleTokens, type Tokens } from "./tokens.js";

export interface Setup {
  folder: string;
  /** Installed at the first start only. */
  contract: Contract;
  model: Model;
  options: AgentOptions;
  defect: AgentDefect | null;
  port: number;
  env: Environment;
}

export interface Standalone {
  url: string;
  inForce: Contract;
  made: Tokens["made"];
  close(): Promise<void>;
}

function listenOn(server: Server, port: number): Promise<string> {
  return listen(server, port).catch((error: unknown) => {
    const why = codeOf(error) === "EADDRINUSE" ? "is in use" : `cannot be used (${messageOf(error)})`;
    throw new InputError(`--port: ${port} ${why}. Choose another, or 0 for any free one.`);
  });
}

/** Runs one agent in this process, on loopback. */
export async function startStandalone(setup: Setup): Promise<Standalone> {
  const folder = occupy(setup.folder);
  const server = createServer();
  let state: State | undefined;

  async function close(): Promise<void> {
    await new Promise((closed) => server.close(closed).closeAllConnections());
    state?.close();
    folder.release();
  }

  try {
    // The port comes first: a start that fails must not use up the one showing of a new token.
    const url = await listenOn(server, setup.port);
    state = openState(setup.folder);
    const agent = new Agent(state, setup.model, setup.options, setup.defect);
    const { tokens, made } = settleTokens(state, setup.env);
    if (!agent.contracts.current) agent.contracts.install(setup.contract);
    const app = standaloneApp(agent, tokens, setup.contract.id);
    server.on("request", getRequestListener(app.fetch, { overrideGlobalObjects: false }));
    folder.announce(url);
    return { url, inForce: present(agent.contracts.current, "installed contract"), made, close };
  } catch (error) {
    await close();
    throw error;
  }
}
