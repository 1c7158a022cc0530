import type * as z from "zod";
import { complete } from "../model/completion.js";
import { variableName } from "../model/config.js";
import { WireClient } from "../protocol/client.js";
import { routes } from "../protocol/routes.js";
import type { Capability } from "../protocol/wire.js";
import { WireError } from "../protocol/wire-error.js";
import { distinct } from "../support/collections.js";
import type { Adapter } from "./adapter.js";
import { declaredControl, eventsAt, withDeclared } from "./declared.js";
import { outsideAdapter } from "./outside/adapter.js";
import { keyNamed, parseUrl, urlOptions, urlReach } from "./outside/address.js";
import type { Channel } from "./outside/channel.js";
import { type Connecting, keySchema } from "./outside/config.js";
import { readKey } from "./outside/secrets.js";
import { capabilitiesOf, protocolCalls } from "./protocol-calls.js";

const controlPlane: Capability[] = ["install", "update", "compact", "memory"];
/** These happen to an agent from outside. An agent may list `restart` and have no route for it, so only its address can offer one. */
const notRouted: Capability[] = ["restart", "switch-model"];

const reachSchema = urlReach.extend({ controlKey: keySchema });

/** An address that declares events gets those alone. Any other gets the control plane, if it has the token. */
function lacksAt({ url, controlKey }: z.output<typeof reachSchema>): Capability[] {
  const events: Capability[] = eventsAt(url);
  if (events.length === 0 && controlKey !== null) return notRouted;
  return [...notRouted, ...controlPlane].filter((name) => !events.includes(name));
}

const protocol = outsideAdapter({
  prefixes: ["http", "https"],
  options: { ...urlOptions, controlKeyVariable: variableName.optional() },
  reach: reachSchema,
  parse: (_rest, options, written) => ({
    ...parseUrl(written.spec, options, written),
    controlKey: keyNamed(options.controlKeyVariable),
  }),
  traits: (reach) => ({
    keys: [reach.key, reach.controlKey],
    // It answers a delivery id once.
    resends: "always",
    installs: "first",
    updates: lacksAt(reach).includes("update")
      ? null
      : eventsAt(reach.url).length > 0
        ? "trusted"
        : "guarded",
    controlled: reach.controlKey !== null || eventsAt(reach.url).length > 0,
    lacks: lacksAt(reach),
  }),
  connect,
});

/** Our own protocol, at a URL. */
export const http: Adapter = { ...protocol, parse: (written) => protocol.parse(withDeclared(written)) };

async function connect(reach: z.output<typeof reachSchema>, context: Connecting): Promise<Channel> {
  const { opening, guard } = context;
  const client = new WireClient(reach.url);
  const tokens = { chat: readKey(reach.key), control: readKey(reach.controlKey) };
  const describe = (signal: AbortSignal) => client.call(routes.describe, tokens.chat, undefined, signal);
  const description = await describe(opening).catch((error: unknown) => {
    if (!(error instanceof WireError) || ["unauthorized", "unsupported"].includes(error.code)) throw error;
    const advice = `A bare address must speak Selfsame's own protocol. For another, write chat:${reach.url} or a2a:${reach.url}.`;
    throw new WireError("failed", `${error.message} ${advice}`);
  });
  const callsUnder = (signal: AbortSignal) =>
    protocolCalls((route, body, plane) => client.call(route, tokens[plane], body, signal));
  if (tokens.control !== null && description.capabilities.includes("update")) {
    // A wrong control token shows now, and not at the first update.
    await client.call(routes.history, tokens.control, undefined, opening).catch((error: unknown) => {
      if (!(error instanceof WireError) || error.code === "unauthorized") throw error;
    });
  }
  const events = eventsAt(reach.url);
  const lacks = lacksAt(reach);
  const channel: Channel = {
    isolation: "external",
    instance: description.instance,
    capabilities: distinct([...capabilitiesOf(description), ...events]).filter(
      (name) => !lacks.includes(name),
    ),
    async send({ id, conversation, branchOf, turns, tools }, signal) {
      const delivery = { id, conversation, branchOf, turns, tools };
      const given = await client.call(routes.deliver, tokens.chat, delivery, signal);
      const reply = { ...given, ...complete(given.outcome === "empty" ? "answered" : given.outcome, given) };
      return { reply, handle: { session: conversation, task: null } };
    },
    control: {
      compact: (compaction) => guard((signal) => callsUnder(signal).compact(compaction)),
      memory: () => guard((signal) => callsUnder(signal).memory()),
      /** An agent that has a contract keeps it. */
      async install(contract) {
        const held = (await guard(describe)).contract;
        return held ? { accepted: true, ...held } : guard((signal) => callsUnder(signal).install(contract));
      },
      async update(update, authorized) {
        const based = { ...update, base: (await guard(describe)).contract?.hash ?? update.base };
        // Inside the guard, so that the refusal of an unauthorized update is an answer and no fault of wiring.
        return guard((signal) => callsUnder(signal).update(based, authorized));
      },
    },
    close: async () => {},
  };
  if (events.length === 0) return channel;
  return {
    ...channel,
    ...(await declaredControl(events, client, description, tokens.control ?? tokens.chat, context)),
  };
}
