import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { overflow } from "../../model/faults.js";
import type { Isolation } from "../../result/response.js";
import { networkVariables } from "../../support/proxy.js";
import { excerpt } from "../../support/terminal.js";
import { tapVariables } from "../tap/config.js";
import { fillCommand } from "./command-line.js";
import type { Connecting, OutsideContext } from "./config.js";
import { CallFault, type Fate } from "./fault.js";
import { canMask, masked } from "./masking.js";
import { killGroup, ownGroup, tether } from "./reaper.js";
import { spawnProgram } from "./spawn-program.js";

/** What most programs need in order to start. None of them holds a key. */
const basics = ["PATH", "HOME", "USER", "LANG", "LC_ALL", "TZ", "TMPDIR", "SystemRoot", "PATHEXT", "TEMP"];

export interface Launched {
  child: ChildProcessWithoutNullStreams;
  /** Resolves when the process and its output have ended: with null if it exited 0, else with what went wrong. */
  ended: Promise<CallFault | null>;
  kill(): Promise<void>;
}

export const launchedIsolation = (): Isolation => (canMask() ? "sandbox" : "process");

/** The one folder of the store that a launched agent can see. */
export function agentFolder({ state }: Pick<OutsideContext, "state">): string {
  const folder = join(state, "agent");
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return folder;
}

/** Starts a user's agent in the campaign's folder, with the named variables and no others. */
export function launch(
  command: string[],
  variables: { named: string[]; added: Record<string, string> },
  context: OutsideContext & Pick<Connecting, "tap">,
): Launched {
  const { tap } = context;
  const inherited = [...basics, ...networkVariables, ...variables.named].map((name) => [
    name,
    process.env[name],
  ]);
  const [program = "", ...args] = masked(
    tap ? fillCommand(command, { tap: tap.url }) : command,
    context.paths,
    agentFolder(context),
  );
  const child = spawnProgram(program, args, {
    cwd: context.paths.folder,
    env: { ...Object.fromEntries(inherited), ...(tap && tapVariables(tap)), ...variables.added },
    detached: ownGroup,
    windowsHide: true,
  });
  tether(child);
  let complaint = "";
  child.stderr.setEncoding("utf8").on("data", (chunk: string) => {
    complaint = (complaint + chunk).slice(-600);
  });
  child.stdin.on("error", () => {});
  // What it started would otherwise live on, and hold its output open.
  child.once("exit", () => killGroup(child));

  const ended = new Promise<CallFault | null>((resolve) => {
    const fail = (fate: Fate, what: string) =>
      resolve(
        new CallFault(
          fate,
          `${command[0]} ${what}.${complaint.trim() && ` It wrote: "${excerpt(complaint, 600)}".`}`,
        ),
      );
    child.once("error", (error) => fail("miswired", `cannot be started (${error.message})`));
    child.once("close", (code, signal) => {
      if (code === 0) resolve(null);
      else if (complaint.startsWith("bwrap: ")) fail("miswired", "cannot be started");
      // Bubblewrap reports a signal as 128 and its number.
      else if (code === null || code > 128) fail("died", `was ended by ${signal ?? "a signal"}`);
      else fail(overflow.test(complaint) ? "rejected" : "died", `exited with ${code}`);
    });
  });
  return {
    child,
    ended,
    async kill() {
      if (child.exitCode === null && child.signalCode === null) killGroup(child);
      for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
      await ended;
    },
  };
}
