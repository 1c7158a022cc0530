import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import * as z from "zod";
import { shipped } from "../../support/package-root.js";
import { workingBubblewrap } from "../bubblewrap.js";

export const agentBundle = shipped("dist", "agent.cjs");

export function sqliteAddon(): string {
  return createRequire(import.meta.url).resolve("better-sqlite3/build/Release/better_sqlite3.node");
}

/** Where a confined agent finds its files. */
export const inside = {
  bundle: "/app/agent.cjs",
  addon: "/app/sqlite.node",
  state: "/state",
  sockets: "/sockets",
};

/** The libraries that Node itself has loaded. Binding all of /usr would expose a store or oracles kept there. */
function nodeFiles(): string[] {
  Object.assign(process.report, { excludeNetwork: true });
  const { sharedObjects } = z
    .object({ sharedObjects: z.array(z.string()) })
    .parse(process.report.getReport());
  const libraries = sharedObjects.filter((file) => file.startsWith("/") && !file.endsWith(".node"));
  // Debian's Node keeps some of its built-in modules in /usr/share/nodejs.
  return [process.execPath, ...libraries, "/etc/ld.so.cache", "/usr/share/nodejs"].filter(existsSync);
}

export interface Sandbox {
  /** The command that runs Node with `nodeArguments`, with these two folders and no network. */
  command(folders: { state: string; sockets: string }, nodeArguments: string[]): [string, ...string[]];
}

function confinement(): string[] {
  return [
    ...["--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"],
    ...["--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp", "--chdir", "/"],
    ...nodeFiles().flatMap((file) => ["--ro-bind", file, file]),
    ...["--ro-bind", agentBundle, inside.bundle, "--ro-bind", sqliteAddon(), inside.addon],
  ];
}

function detect(): Sandbox | null {
  let flags: string[] = [];
  const bwrap = workingBubblewrap(() => {
    flags = confinement();
    return [...flags, process.execPath, "-e", `require("${inside.addon}")`];
  });
  if (!bwrap) return null;
  return {
    command: ({ state, sockets }, nodeArguments) => [
      bwrap,
      ...flags,
      ...["--bind", state, inside.state, "--bind", sockets, inside.sockets],
      process.execPath,
      ...nodeArguments,
    ],
  };
}

let detected: Sandbox | null | undefined;

/** Null where bubblewrap is missing or cannot run. */
export function findSandbox(): Sandbox | null {
  if (detected === undefined) detected = detect();
  return detected;
}
