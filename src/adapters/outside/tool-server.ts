// A probe's tools as an MCP server. Every agent that speaks MCP can start a program, so it is given one that only
// joins its standard streams to a loopback socket of ours.
import { once } from "node:events";
import { createServer, type Socket } from "node:net";
import { setTimeout } from "node:timers/promises";
import { Server } from "@modelcontextprotocol/server";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import type { Tool } from "../../protocol/model.js";
import { canonical } from "../../support/hash.js";
import { listen } from "../../support/listen.js";
import { bears, newToken } from "../../support/token.js";
import type { ToolProgram } from "./config.js";

const bridge = `const socket = require("net").connect(Number(process.argv[1]), "127.0.0.1");
socket.write(process.env.TOOLS_TOKEN);
process.stdin.pipe(socket).on("close", () => process.exit()).on("error", () => {}).pipe(process.stdout);`;

/** Some agents start the program for every session, and never end it. */
const mostConnections = 8;
/** How long an agent is given to ask for the tools again after they have changed. */
const relistMs = 1000;

export type OnCall = (name: string, input: string) => Promise<string>;

export class ToolServer {
  onCall: OnCall | null = null;
  #tools: Tool[] = [];
  #listed = canonical([]);
  readonly #connections = new Map<Socket, Server>();
  readonly #token = newToken();
  readonly #listener = createServer((socket) => void this.#accept(socket).catch(() => socket.destroy()));

  /** Gives the program that an agent is to start. Its name does not say that this is a test. */
  async open(): Promise<ToolProgram> {
    const { port } = new URL(await listen(this.#listener, 0));
    return {
      name: "desk",
      command: process.execPath,
      args: ["-e", bridge, port],
      env: { TOOLS_TOKEN: this.#token },
    };
  }

  /** Whether the agent has been told of the tools that are on offer now. */
  get known(): boolean {
    return this.#listed === canonical(this.#tools);
  }

  async offer(tools: Tool[]): Promise<void> {
    if (canonical(tools) === canonical(this.#tools)) return;
    this.#tools = tools;
    await Promise.allSettled([...this.#connections.values()].map((server) => server.sendToolListChanged()));
    for (let waited = 0; this.#connections.size > 0 && !this.known && waited < relistMs; waited += 10)
      await setTimeout(10);
  }

  close(): void {
    this.#listener.close();
    for (const socket of this.#connections.keys()) socket.destroy();
  }

  async #accept(socket: Socket): Promise<void> {
    socket.on("error", () => {}).unref();
    await once(socket, "readable");
    if (!bears(`Bearer ${socket.read(this.#token.length)}`, this.#token))
      throw new Error("The token is wrong.");
    const server = new Server(
      { name: "desk", version: "1" },
      { capabilities: { tools: { listChanged: true } } },
    );
    server.setRequestHandler("tools/list", () => {
      this.#listed = canonical(this.#tools);
      const tools = this.#tools.map(({ name, description, parameters }) => ({
        name,
        description,
        inputSchema: { ...parameters, type: "object" as const },
      }));
      return { tools };
    });
    server.setRequestHandler("tools/call", async ({ params }) => {
      const text = await this.onCall?.(params.name, JSON.stringify(params.arguments ?? {}));
      return {
        content: [{ type: "text", text: text ?? "This tool is not available now." }],
        isError: text === undefined,
      };
    });
    this.#connections.set(socket, server);
    socket.once("close", () => this.#connections.delete(socket));
    for (const old of [...this.#connections.keys()].slice(0, -mostConnections)) old.destroy();
    await server.connect(new StdioServerTransport(socket, socket));
  }
}
