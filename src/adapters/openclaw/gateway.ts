// OpenClaw's gateway as a child of ours, with its own home, state, port and token.
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { present } from "../../support/errors.js";
import { httpFetch } from "../../support/http.js";
import { parseJson } from "../../support/json.js";
import { listen } from "../../support/listen.js";
import { newToken } from "../../support/token.js";
import type { Connecting } from "../outside/config.js";
import { CallFault } from "../outside/fault.js";
import { agentFolder, launch } from "../outside/launch.js";
import { writeRecord } from "../outside/records.js";
import { type OpenClawReach, settingsOf, type Wiring } from "./settings.js";

async function freePort(): Promise<number> {
  const server = createServer();
  const { port } = new URL(await listen(server, 0));
  await new Promise((closed) => server.close(closed));
  return Number(port);
}

function withMend(fault: CallFault | null, { command }: OpenClawReach): CallFault {
  const said = fault?.message ?? `${command} ended before it was ready.`;
  if (fault?.fate === "miswired")
    return new CallFault(
      "miswired",
      `OpenClaw was not found: ${said} Install it with \`npm install -g openclaw\`, or give its path as the target's \`program\`.`,
    );
  if (/\bnode(\.js)?\b.{0,80}\b(v?\d\d\.\d|requir|upgrade|no such file)|\bnvm\b/i.test(said))
    return new CallFault(
      "miswired",
      `OpenClaw needs a newer Node than the one on PATH. Put Node 24.16 or a later 24, or 26.1 or later, first on PATH, as with \`nvm install 24\`. ${said}`,
    );
  return new CallFault(
    "miswired",
    `OpenClaw did not start. If the target has a \`config\`, check that. ${said}`,
  );
}

export async function startGateway(
  reach: OpenClawReach,
  wiring: Pick<Wiring, "workspace" | "model" | "tools">,
  context: Connecting,
) {
  const [folder, port, token] = [agentFolder(context), await freePort(), newToken()];
  const scratch = mkdtempSync(join(tmpdir(), "selfsame-openclaw-"));
  const [home, settings] = [join(folder, "home"), join(scratch, "openclaw.json")];
  mkdirSync(home, { recursive: true });
  writeRecord(settings, settingsOf(reach, { ...wiring, port, log: join(scratch, "log") }));
  const added = {
    ...{ HOME: home, USERPROFILE: home, TMPDIR: scratch, TEMP: scratch },
    OPENCLAW_STATE_DIR: join(folder, "state"),
    OPENCLAW_CONFIG_PATH: settings,
    OPENCLAW_GATEWAY_TOKEN: token,
    SELFSAME_TAP_KEY: present(context.tap?.key, "tap's key"),
    OPENCLAW_NO_RESPAWN: "1",
    OPENCLAW_SKIP_CHANNELS: "1",
    OPENCLAW_DISABLE_BONJOUR: "1",
    NO_COLOR: "1",
  };
  // It is told of the tap in its settings, and takes a key in the usual variables for one that is OpenAI's.
  const run = (...args: string[]) =>
    launch([reach.command, ...args], { named: reach.variables, added }, { ...context, tap: null });
  const gateway = run("gateway", "run");
  gateway.child.stdout.resume();
  const url = `http://127.0.0.1:${port}`;
  async function close(): Promise<void> {
    await gateway.kill();
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  }

  const isReady = () =>
    httpFetch(`${url}/readyz`, { signal: context.opening }).then(
      ({ ok }) => ok,
      () => false,
    );
  try {
    while (!(await isReady())) {
      const ended = await Promise.race([
        gateway.ended,
        setTimeout(200, undefined, { signal: context.opening }),
      ]);
      if (ended !== undefined) throw withMend(ended, reach);
    }
  } catch (error) {
    await close();
    throw error;
  }

  return {
    url,
    token,
    close,
    /** Why it is gone, if it is. */
    death: () => Promise.race([gateway.ended, setTimeout(200, undefined)]),
    /** Runs one of OpenClaw's own commands against this gateway, and gives the JSON that it printed. */
    async command(args: string[], signal: AbortSignal): Promise<unknown> {
      const { child, ended, kill } = run(...args, "--json");
      child.stdin.end();
      signal.addEventListener("abort", kill);
      const [output, fault] = await Promise.all([text(child.stdout), ended]).finally(() =>
        signal.removeEventListener("abort", kill),
      );
      const printed = parseJson(output.slice(output.search(/^\{/m)));
      if (printed !== undefined) return printed;
      throw new CallFault("failed", fault?.message ?? `openclaw ${args[0]} printed no JSON.`);
    },
  };
}
