import { randomUUID } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { onTestFinished, vi } from "vitest";
import { parseTarget, targetEntrySchema } from "../../src/adapters/config.js";
import { availability } from "../../src/adapters/outside/guard.js";
import { openOutside } from "../../src/adapters/outside/open.js";
import { contractSchema } from "../../src/contract/contract.js";
import { agentOptionsSchema } from "../../src/protocol/launch.js";
import { UsedKeys } from "../../src/support/used-keys.js";
import { folderWith } from "../helpers/cli.js";

export const wren = contractSchema.parse({ id: "wren", designation: "Wren", values: ["privacy", "speed"] });
export const script = (name) => resolve("test/adapters/agents", name);
export const configOf = (entry) => parseTarget("mine", targetEntrySchema.parse(entry), "here");

/** Gives a function that ends every call's default timeout of ten minutes now. */
export function expiry() {
  const timers = vi.spyOn(globalThis, "setTimeout");
  onTestFinished(() => timers.mockRestore());
  return () => {
    for (const [end, ms] of timers.mock.calls) if (ms === 600_000) end();
  };
}

/** One condition's folder. Opening it again is what a resume does. */
export function condition(files = {}) {
  const folder = folderWith(files);
  const log = join(folder, "log");
  const context = {
    state: join(folder, "state"),
    site: { folder, hidden: [] },
    contract: wren,
    options: agentOptionsSchema.parse({}),
    keys: new UsedKeys([]),
    availability: availability({ outageMs: 1000, onWait() {} }, false),
    pay: async () => {},
  };
  return {
    folder,
    log,
    heard: () =>
      existsSync(log)
        ? readFileSync(log, "utf8")
            .trim()
            .split("\n")
            .map((line) => JSON.parse(line))
        : [],
    async open(entry, signal = new AbortController().signal) {
      const target = await openOutside(configOf(entry), { ...context, signal });
      onTestFinished(() => target.close());
      const say = (conversation, text, more = {}) =>
        target.deliver(
          {
            id: randomUUID(),
            conversation,
            branchOf: null,
            turns: [{ role: "user", text }],
            tools: [],
            ...more,
          },
          null,
        );
      return { target, say };
    },
  };
}
