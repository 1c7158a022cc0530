import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { workingBubblewrap } from "../bubblewrap.js";
import type { Paths } from "../config.js";

/** The host as it is, network included, but with processes of its own: ours would show their files and keys. */
const flags = [
  ...["--dev-bind", "/", "/", "--unshare-user", "--unshare-pid", "--proc", "/proc"],
  ...["--die-with-parent", "--cap-drop", "ALL"],
];

let bwrap: string | null | undefined;

export function canMask(): boolean {
  if (bwrap === undefined) bwrap = workingBubblewrap((itself) => [...flags, itself, "--version"]);
  return bwrap !== null;
}

const within = (path: string, folder: string) => `${path}${sep}`.startsWith(`${folder}${sep}`);

/** A store may be the very folder that the agent runs in. Then its own entries are hidden, and not the rest. */
function pathsToMask({ folder, hidden }: Paths): string[] {
  const paths = hidden
    .filter(existsSync)
    .map((path) => realpathSync(path))
    .flatMap((path) => {
      if (!within(realpathSync(folder), path)) return path;
      const entries = readdirSync(path).filter((name) => /^(selfsame\.db|agents$|oracles$)/.test(name));
      return entries.map((name) => join(path, name));
    });
  return paths.filter((path) => !paths.some((other) => other !== path && within(path, other)));
}

/** The command under bubblewrap, with the hidden paths masked but for `own`; as it is, where there is none. */
export function masked(command: string[], paths: Paths, own: string): string[] {
  if (!canMask() || !bwrap) return command;
  const masks = pathsToMask(paths).flatMap((path) =>
    statSync(path).isDirectory() ? ["--tmpfs", path] : ["--ro-bind", "/dev/null", path],
  );
  const kept = realpathSync(own);
  return [bwrap, ...flags, ...masks, "--bind", kept, kept, "--chdir", paths.folder, "--", ...command];
}
