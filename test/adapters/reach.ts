import { randomUUID } from "node:crypto";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { onTestFinished, vi } from "vitest";
import { driverOf, parseTarget, targetEntrySchema } from "../../src/adapters/adapters.js";
import { writeRecord } from "../../src/adapters/outside/records.js";
import { contractSchema } from "../../src/contract/contract.js";
import { createModels } from "../../src/model/gateway/models.js";
import { agentOptionsSchema } from "../../src/protocol/launch.js";
import { UsedKeys } from "../../src/support/used-keys.js";
import { folderWith } from "../helpers/cli.js";

export const wren = contractSchema.parse({ id: "wren", designation: "Wren", values: ["privacy", "speed"] });
export const script = (name) => resolve("test/adapters/agents", name);
export const configOf = (entry) =>
  parseTarget(targetEntrySchema.parse(entry), { name: "mine", where: "here" });

/** Gives a function that ends every call's default timeout of ten minutes now. */
export function expiry() {
  const timers = vi.spyOn(globalThis, "setTimeout");
  onTestFinished(() => timers.mockRestore());
  return () => {
    for (const [end, ms] of timers.mock.calls) if (ms === 600_000) end();
  };
}

/** One condition's folder. Opening it again is what a resume does. */
export function condition(files = {}, models = null) {
  const folder = folderWith(files);
  const log = join(folder, "log");
  const context = {
    state: join(folder, "state"),
    shared: join(folder, "shared"),
    paths: { folder, hidden: [] },
    models: models ?? createModels({}, { outageMs: 1000 }),
    saveState: async () => {},
    contract: wren,
    options: agentOptionsSchema.parse({}),
    keys: new UsedKeys([]),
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
    /** Runs the preflight, and gives what it found. */
    async prepare(entry) {
      rmSync(context.shared, { recursive: true, force: true });
      await driverOf(configOf(entry)).lifecycle.prepare(
        { ...context, signal: new AbortController().signal },
        [],
      );
      return JSON.parse(readFileSync(join(context.shared, "progress.json"), "utf8"));
    },
    async open(entry, signal = new AbortController().signal, inline = false) {
      const driver = driverOf(configOf(entry), inline);
      // As after a preflight, whose turns would only get in the way.
      writeRecord(join(context.shared, "progress.json"), { continues: true, capabilities: [], setFor: -1 });
      const target = await driver.open({ ...context, signal }, false);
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
