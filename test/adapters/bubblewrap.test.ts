import { chmodSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { folderWith, start, user } from "../helpers/cli.js";
import { smallCampaign } from "../helpers/small-campaign.js";
import { clientOf, token, until } from "../service/helpers.js";

/** A folder for PATH, with a `bwrap` that fails in these words. */
function failing(words, mode = 0o755) {
  const folder = folderWith({ bwrap: `#!/bin/sh\necho "${words}" >&2\nexit 1\n` });
  chmodSync(join(folder, "bwrap"), mode);
  return folder;
}

const appArmor = "bwrap: setting up uid map: Permission denied";
const lift = "sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0";

async function noticesWith(PATH) {
  vi.resetModules();
  vi.stubEnv("PATH", PATH);
  onTestFinished(() => void vi.unstubAllEnvs());
  const notices = [];
  (await import("../../src/support/notice.js")).sendNoticesTo((message) => notices.push(message));
  expect((await import("../../src/adapters/outside/masking.js")).canMask()).toBe(false);
  expect((await import("../../src/adapters/launched/sandbox.js")).findSandbox()).toBe(null);
  return notices;
}

describe.runIf(process.platform === "linux")("a bubblewrap that cannot run", () => {
  it.each([
    [appArmor, lift],
    ["bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted", lift],
    ["bwrap: No permissions to create a new namespace, likely because", "kernel.unprivileged_userns_clone=1"],
    ["bwrap: Creating new namespace failed: Operation not permitted", "seccomp=unconfined"],
    ["bwrap: Can't mount proc on /newroot/proc: Operation not permitted", "Mounting is forbidden"],
    ["bwrap: Failed to make / slave: Permission denied", "Mounting is forbidden"],
    [
      "bwrap: Creating new namespace failed: nesting depth or /proc/sys/user/max_*_namespaces exceeded (ENOSPC)",
      "user.max_user_namespaces=15000",
    ],
    [
      "bwrap: Creating new namespace failed, likely because the kernel does not support user namespaces.",
      "WSL 2",
    ],
    ["bwrap: Unknown option --cap-drop", "Upgrade it"],
    ["bwrap: something new", "to see whether it works by itself"],
  ])("is explained once for both kinds of sandbox: %s", async (words, mend) => {
    const [notice, ...more] = await noticesWith(failing(words));
    expect(notice).toContain(`"${words}"`);
    expect(notice).toContain(mend);
    expect(notice.includes("AppArmor")).toBe(mend === lift);
    expect(more).toEqual([]);
  });

  it("is explained when it says nothing, or may not be started", async () => {
    expect(await noticesWith(failing(""))).toEqual([expect.stringContaining('"ended with 1"')]);
    expect(await noticesWith(failing("", 0o644))).toEqual([expect.stringContaining("EACCES")]);
  });

  it("is not spoken of where there is none", async () => {
    expect(await noticesWith(folderWith())).toEqual([]);
  });

  const files = smallCampaign({ targets: ["control:faithful"], repeats: 2 });

  it("leaves a run its result, and says why on standard error", async () => {
    const { code, stdout, stderr } = await user(files, { PATH: failing(appArmor) }).selfsame(
      "run",
      "c.yaml",
      "--json",
    );
    expect([code, JSON.parse(stdout).targets[0].isolation]).toEqual([0, "process"]);
    expect(stderr.split("\n").filter((line) => line.includes(appArmor))).toEqual([
      expect.stringContaining(lift),
    ]);
  });

  it("is one warning in a service's log, which stays JSON", async () => {
    const env = { PATH: failing(appArmor), SELFSAME_TOKEN: token };
    const { output } = start(["serve", "--port", "0", "--json"], { cwd: folderWith(files), env });
    const api = clientOf(await until(() => JSON.parse(output.stdout).url));
    for (const _ of [1, 2]) await api.reaches(await api.start({ campaign: "c.yaml" }), "complete");
    const log = output.stderr
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(log.filter(({ msg }) => msg.includes(appArmor))).toMatchObject([
      { level: 40, msg: expect.stringContaining(lift) },
    ]);
  });
});
