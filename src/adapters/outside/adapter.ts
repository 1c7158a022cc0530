import * as z from "zod";
import { identityOf } from "../../contract/contract.js";
import type { Script } from "../../probe/script.js";
import { distinct, own } from "../../support/collections.js";
import { InputError } from "../../support/errors.js";
import { duration } from "../../support/fields.js";
import { canonical } from "../../support/hash.js";
import type { Adapter, Driver, Written } from "../adapter.js";
import { type HookName, hookNames, type OutsideConfig } from "../config.js";
import { isOffline, parseTap, tapOptions } from "../tap/config.js";
import type { Channel } from "./channel.js";
import { checkPlaceholders } from "./command-line.js";
import { type Connecting, type OutsideAgent, type Traits, takesContracts, takesTurns } from "./config.js";
import { holdBack } from "./hold-back.js";
import { lifecycleOf } from "./lifecycle.js";
import { checkVariables, missingVariable, secretsOf } from "./secrets.js";

const hookPlaceholders: Record<HookName, string[]> = {
  install: ["contract", "identity", "state"],
  update: ["contract", "identity", "state"],
  restart: ["state"],
  compact: ["session", "state"],
  branch: ["parent", "session", "state"],
  memory: ["state"],
  snapshot: ["snapshot"],
  restore: ["snapshot"],
};
const hook = z.array(z.string()).min(1).optional();

const commonOptions = tapOptions.extend({
  state: z.enum(["shared", "isolated"]).optional(),
  disposable: z.boolean().optional(),
  owner: z.boolean().optional(),
  preflight: z.boolean().optional(),
  timeout: duration.optional(),
  hooks: z
    .strictObject({
      install: hook,
      update: hook,
      restart: hook,
      compact: hook,
      branch: hook,
      memory: hook,
      snapshot: hook,
      restore: hook,
    })
    .optional(),
  worker: z.boolean().optional(),
});

function parseCommon(written: Written, launches: boolean): Omit<OutsideConfig, "reach"> {
  const { name, options, where, ...flags } = written;
  const tap = parseTap(written, launches);
  // The campaign's schema has read these already.
  const given = options as z.output<typeof commonOptions>;
  const { state = "shared", owner = false, preflight = true, timeout = 600_000, hooks = {}, worker } = given;
  for (const hook of hookNames)
    checkPlaceholders(hooks[hook] ?? [], hookPlaceholders[hook], `${where}.hooks.${hook}`);
  if (hooks.snapshot && !hooks.restore)
    throw new InputError(`${where}.hooks: nothing would use the snapshot. Add a \`restore\` hook.`);
  if (timeout <= 0 || timeout > 864e5) throw new InputError(`${where}.timeout: must be from 1ms to 24h.`);
  const disposable = flags.disposable || given.disposable || false;
  return {
    kind: "outside",
    name,
    state,
    disposable,
    owner,
    preflight,
    timeout,
    hooks,
    ...(worker !== undefined && { worker }),
    ...(tap && { tap }),
  };
}

function checkContracts(agent: OutsideAgent, all: readonly Script[]): void {
  const scripts = all.filter(({ contract }) => !contract.id.endsWith("~twin"));
  const contracts = distinct(scripts.map(({ contract }) => canonical(identityOf(contract))));
  // An agent that cannot be installed at all is given each part to play with its probes.
  const playsParts =
    scripts.every(({ cast }) => cast) && !agent.hooks.install && agent.traits.installs !== "first";
  if (contracts.length === 1 || takesContracts(agent) || playsParts) return;
  throw new InputError(
    `The agent at ${agent.name} has one identity, and the campaign has ${contracts.length} contracts. ` +
      "Name its own with --contract, or give it `state: isolated` and an `install` hook.",
  );
}

function driverOf(agent: OutsideAgent, config: OutsideConfig): Driver {
  const { reach, state, disposable, hooks, traits, tap } = agent;
  const { open, ...lifecycle } = lifecycleOf(agent, config);
  return {
    control: false,
    models: [],
    outside: { adapter: reach.adapter, state, disposable, copy: traits.copies },
    tap: tap ? { offline: isOffline(tap) } : null,
    independent: state === "isolated" || hooks.restore !== undefined || traits.copies,
    takesTurns: takesTurns(agent),
    get secrets() {
      return secretsOf(agent);
    },
    // It often lives where only the service can reach it, unless its key is elsewhere too.
    onWorkers: () => agent.worker ?? missingVariable(agent) !== null,
    check(scripts, here) {
      if (here) checkVariables(agent);
      checkContracts(agent, scripts);
    },
    held: (script) => holdBack(script, agent),
    lacks: [...traits.lacks, ...(tap?.secondModel ? [] : ["switch-model" as const])].filter(
      (need) => !own(hooks, need),
    ),
    open,
    lifecycle,
  };
}

const plainTraits: Traits = {
  keys: [],
  variables: [],
  secrets: [],
  resends: "unopened",
  installs: null,
  updates: null,
  launches: false,
  copies: false,
  mcp: false,
  lacks: [],
  controlled: false,
  takesArms: false,
  systemIsOwners: false,
  keepsHistoryBy: null,
  asKeepingHistory: null,
};

/** One protocol for a user's own agent. The preflight, hooks, retries and records come with `outsideAdapter`. */
interface Protocol<Options extends z.ZodRawShape, Reach extends z.ZodObject> {
  /** The first is its name in a plan. */
  prefixes: [string, ...string[]];
  /** Its own options in a campaign file. */
  options: Options;
  /** How a plan keeps the way to the agent. */
  reach: Reach;
  /** We start the agent, and tell it where the tap is. */
  launches?: true;
  /** `rest` is the spec after its prefix. */
  parse(rest: string, options: z.output<z.ZodObject<Options>>, written: Written): z.output<Reach>;
  traits(reach: z.output<Reach>): Partial<Traits>;
  connect(reach: z.output<Reach>, context: Connecting): Promise<Channel>;
}

export function outsideAdapter<Options extends z.ZodRawShape, Reach extends z.ZodObject>(
  protocol: Protocol<Options, Reach>,
): Adapter {
  const {
    prefixes: [adapter],
    launches = false,
  } = protocol;

  function agentOf(config: OutsideConfig): OutsideAgent {
    const reach = protocol.reach.parse(config.reach);
    return {
      ...config,
      traits: { ...plainTraits, launches, ...protocol.traits(reach) },
      connect: (context) => protocol.connect(reach, context),
      withReach: (other) => agentOf({ ...config, reach: other }),
    };
  }

  return {
    prefixes: protocol.prefixes,
    options: { ...commonOptions.shape, ...protocol.options },
    parse(written) {
      const rest = written.spec.slice(written.spec.indexOf(":") + 1).trim();
      const options = written.options as z.output<z.ZodObject<Options>>;
      return {
        ...parseCommon(written, launches),
        reach: { adapter, ...protocol.parse(rest, options, written) },
      };
    },
    driver: (config) =>
      config.kind === "outside" && config.reach.adapter === adapter
        ? driverOf(agentOf(config), config)
        : null,
  };
}
