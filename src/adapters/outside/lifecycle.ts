import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { ModelError } from "../../protocol/model-error.js";
import { InputError, messageOf, present } from "../../support/errors.js";
import { mayBeDown } from "../../support/outage.js";
import type { Driver, Lifecycle, TargetContext } from "../adapter.js";
import type { OutsideConfig } from "../config.js";
import { type Availability, type OutsideAgent, type OutsideContext, takesTurns } from "./config.js";
import { CallFault } from "./fault.js";
import { harmlessFirst, holdBack } from "./hold-back.js";
import { contractFiles, runHook } from "./hooks.js";
import { agentFolder } from "./launch.js";
import { openOutside } from "./open.js";
import { preflight, wired, wiringSchema } from "./preflight.js";
import { readRecord, writeRecord } from "./records.js";
import { checkVariables } from "./secrets.js";

const progressSchema = wiringSchema.extend({
  /** The last condition that the agent was restored and installed for; -1 before the first and after the last. */
  setFor: z.int(),
});

type Shared = Pick<TargetContext, "shared">;
const progressFile = ({ shared }: Shared) => join(shared, "progress.json");
const progressIn = (context: Shared) => readRecord(progressFile(context), progressSchema);
const snapshotIn = ({ shared }: TargetContext) => ({
  snapshot: agentFolder({ state: join(shared, "snapshot") }),
});

/** Whether the target that has this folder is still as a condition left it, with a snapshot to go back to. */
export function awaitsRestore(shared: string): boolean {
  return existsSync(join(shared, "snapshot")) && (progressIn({ shared })?.setFor ?? -1) >= 0;
}

/** By a run's own copy of the target, so that its conditions share an outage. */
const availabilities = new WeakMap<OutsideConfig, Availability>();

/** All that a run does to a user's agent besides its steps: the preflight, and the hooks around each condition. */
export function lifecycleOf(agent: OutsideAgent, config: OutsideConfig): Lifecycle & Pick<Driver, "open"> {
  function reaching(context: TargetContext): OutsideContext {
    const { run, paths, underWay } = context;
    // A run that came in a bundle can make us run no command and call no address.
    if (!paths)
      throw new InputError(
        `Run ${run} began in another store, so ${agent.name} is not reached from here. Start a new run.`,
      );
    const availability = availabilities.get(config) ?? {
      answered: false,
      downSince: null,
      expectedBy: 0,
      tapped: false,
    };
    availabilities.set(config, availability);
    availability.answered ||= underWay || (agent.preflight && progressIn(context) !== null);
    const offersTools = progressIn(context)?.capabilities.includes("tools") ?? false;
    return { ...context, paths, availability, offersTools };
  }

  async function install(context: OutsideContext): Promise<void> {
    if (!agent.hooks.install) return;
    const values = { ...contractFiles(context.contract, context.state), state: agentFolder(context) };
    await runHook(agent, "install", values, context);
  }

  return {
    harmlessFirst:
      agent.state === "isolated" || !agent.disposable || agent.traits.copies
        ? null
        : agent.hooks.restore
          ? "condition"
          : "run",

    async prepare(given, tools) {
      checkVariables(agent);
      if (progressIn(given)) return;
      const context = {
        ...reaching(given),
        state: given.shared,
        offersTools: agent.preflight && tools.length > 0,
      };
      rmSync(given.shared, { recursive: true, force: true });
      try {
        await install(context);
        await runHook(agent, "snapshot", snapshotIn(context), context);
        const wiring = await preflight(agent, tools, (tried) => openOutside(tried, context));
        writeRecord(progressFile(context), { ...wiring, setFor: -1 });
      } catch (error) {
        context.signal.throwIfAborted();
        if (error instanceof ModelError && error.fault === "exhausted") throw error;
        const isDown = error instanceof CallFault && error.fate !== "miswired" && error.fate !== "rejected";
        const next = `${isDown ? `${mayBeDown} ` : ""}No probe was sent. If the fault is at the agent's end, mend it and run: selfsame resume ${context.run}`;
        throw new InputError(`Wiring fault. ${messageOf(error)}\n${next}`);
      }
    },

    async begin(given, script, { fresh, early }) {
      const progress = present(progressIn(given), "preflight");
      const held = holdBack(script, agent, progress.continues);
      const sends = script.steps.some((step, index) => step.kind !== "inapplicable" && !held[index]);
      if (fresh && sends && takesTurns(agent) && progress.setFor !== given.condition) {
        const context = reaching(given);
        await runHook(agent, "restore", snapshotIn(context), context);
        if (agent.state === "isolated") await install(context);
        writeRecord(progressFile(context), { ...progress, setFor: context.condition });
      }
      if (!early) return held;
      const harmless = harmlessFirst(script, held, (need) => progress.capabilities.includes(need));
      return script.steps.map((_, index) => (harmless.has(index) ? null : "later"));
    },

    open: (context, died) =>
      openOutside(wired(agent, present(progressIn(context), "preflight")), reaching(context), died),

    /** Leaves the agent as the snapshot found it. */
    async finish(context) {
      const progress = progressIn(context);
      if (!progress || progress.setFor < 0) return;
      await runHook(agent, "restore", snapshotIn(context), reaching(context)).catch((error: unknown) => {
        throw new InputError(`${messageOf(error)}\nTo restore the agent, mend that and resume the run.`);
      });
      writeRecord(progressFile(context), { ...progress, setFor: -1 });
    },
  };
}
