import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { notice } from "../support/notice.js";
import { shipped } from "../support/package-root.js";
import { excerpt } from "../support/terminal.js";

const container =
  "start the container with `--security-opt seccomp=unconfined --security-opt apparmor=unconfined " +
  "--security-opt systempaths=unconfined`, which loosens its own confinement";

/** By bubblewrap's own words. The first that fits is given. */
const mends: [RegExp, string][] = [
  [
    /(uid map|namespace failed): Permission denied|RTM_NEWADDR: Operation not permitted/,
    "Ubuntu 24.04 and later, as on GitHub's runners, forbid its user namespace through AppArmor. Give bwrap an " +
      "AppArmor profile that allows `userns`, or lift the rule for every program until the next boot: " +
      "`sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0`.",
  ],
  [
    /max_\*_namespaces|namespace failed: No space left/,
    "The kernel allows no more namespaces. Raise the limit: `sudo sysctl -w user.max_user_namespaces=15000`.",
  ],
  [/kernel does not support/, "This kernel lacks namespaces. Use one that has them; on Windows, WSL 2."],
  [
    /No permissions to creat|namespace failed: Operation not permitted/,
    `User namespaces are forbidden here. In Docker, ${container}. ` +
      "Outside a container, try `sudo sysctl -w kernel.unprivileged_userns_clone=1`.",
  ],
  [
    /Can't mount proc|Failed to make \/ slave|pivot_root/,
    `Mounting is forbidden here, as in most containers. In Docker, ${container}.`,
  ],
  [/Unknown option/, "This bubblewrap is too old. Upgrade it."],
];
const otherwise =
  "Run `bwrap --unshare-all --ro-bind / / true` to see whether it works by itself, and reinstall it if not.";

let told = false;

function explain(bwrap: string, said: string): void {
  if (told) return;
  told = true;
  const mend = mends.find(([cause]) => cause.test(said))?.[1] ?? otherwise;
  notice(
    `Agents run as plain processes, which could read the expected answers, because bubblewrap (${bwrap}) ` +
      `cannot make a sandbox here: "${excerpt(said, 400)}". ${mend} More: ${shipped("docs", "isolation.md")}`,
  );
}

/** The path of bubblewrap, if it succeeds with the arguments of `trial`. If it is there but fails, we say why, once. */
export function workingBubblewrap(trial: (bwrap: string) => string[]): string | null {
  if (process.platform !== "linux") return null;
  const folders = (process.env.PATH ?? "").split(delimiter).filter((folder) => folder.startsWith("/"));
  const bwrap = folders.map((folder) => join(folder, "bwrap")).find(existsSync);
  if (!bwrap) return null;
  const { status, signal, error, stderr } = spawnSync(bwrap, trial(bwrap), { env: {}, encoding: "utf8" });
  if (status === 0) return bwrap;
  explain(bwrap, error?.message ?? (stderr.trim() || `ended with ${status ?? signal}`));
  return null;
}
