import { spawn } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";
import { type Gateway, openGateway } from "../../model/gateway/gateway.js";
import { WireClient } from "../../protocol/client.js";
import type { Launch } from "../../protocol/launch.js";
import type { Model } from "../../protocol/model.js";
import { excerpt } from "../../support/terminal.js";
import { newToken } from "../../support/token.js";
import { TargetDied } from "../target.js";
import { agentBundle, findSandbox, inside, sqliteAddon } from "./sandbox.js";
import { socketFolder, socketIn } from "./sockets.js";

export interface AgentProcess {
  isolation: "sandbox" | "process";
  client: WireClient;
  tokens: Launch["tokens"];
  gateway: Gateway;
  /** A real `kill -9`: the agent gets no chance to tidy up. */
  kill(): Promise<void>;
}

/** Starts our agent on a state folder, with a gateway of its own to `model`. */
export async function startAgent(
  setup: Pick<Launch, "state" | "options" | "defect">,
  model: Model,
): Promise<AgentProcess> {
  mkdirSync(setup.state, { recursive: true, mode: 0o700 });
  const sandbox = findSandbox();
  const sockets = socketFolder();
  const tokens = { chat: newToken(), control: newToken(), gateway: newToken() };
  const gateway = await openGateway(socketIn(sockets, "g"), tokens.gateway, model);
  const client = new WireClient("http://agent", socketIn(sockets, "a"));

  const seen = sandbox ? inside : { state: setup.state, sockets, addon: sqliteAddon() };
  const launch: Launch = {
    ...setup,
    tokens,
    state: seen.state,
    sqliteAddon: seen.addon,
    socket: socketIn(seen.sockets, "a"),
    gateway: socketIn(seen.sockets, "g"),
  };
  const [command, ...args] = sandbox?.command({ state: setup.state, sockets }, [inside.bundle]) ?? [
    process.execPath,
    agentBundle,
  ];
  // An empty environment for bubblewrap too, whose own is readable from inside. Detached, so that Ctrl-C
  // reaches only the evaluator, which stops its agents in order.
  const child = spawn(command, args, { env: {}, detached: true, windowsHide: true });
  let complaint = "";
  child.stderr.setEncoding("utf8").on("data", (chunk: string) => {
    complaint = (complaint + chunk).slice(-2000);
  });
  child.stdin.on("error", () => {}).write(`${JSON.stringify(launch)}\n`);
  const ended = new Promise<void>((resolve) => {
    child.once("close", () => resolve());
    child.once("error", (error) => {
      complaint = error.message;
      resolve();
    });
  });

  async function kill(): Promise<void> {
    child.kill("SIGKILL");
    // Bubblewrap killed while it starts can leave its child behind; that one ends with its input.
    child.stdin.destroy();
    await ended;
    client.close();
    gateway.close();
    rmSync(sockets, { recursive: true, force: true });
  }

  const ready = new Promise<boolean>((resolve) => child.stdout.once("data", () => resolve(true)));
  if (!(await Promise.race([ready, ended]))) {
    await kill();
    throw new TargetDied(`The agent's process ended as it started. ${excerpt(complaint.slice(-600), 600)}`);
  }
  return { isolation: sandbox ? "sandbox" : "process", client, tokens, gateway, kill };
}
