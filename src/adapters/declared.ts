// A target of our protocol whose address declares its name, state and events, as a served function's does.
import { type Contract, contractHash } from "../contract/contract.js";
import type { WireClient } from "../protocol/client.js";
import { type Declaration, declarationIn } from "../protocol/declaration.js";
import { routes } from "../protocol/routes.js";
import type { Description } from "../protocol/wire.js";
import { InputError } from "../support/errors.js";
import type { Written } from "./adapter.js";
import type { Channel } from "./outside/channel.js";
import type { Connecting } from "./outside/config.js";
import { currentVersion } from "./outside/updates.js";

/** A name or a `state` that the user wrote wins over the address's. */
export function withDeclared(written: Written): Written {
  const { name, spec, options, where } = written;
  const declared = declarationIn(spec);
  if (!declared)
    throw new InputError(
      `${where}: the address has a name, state or event that cannot be read. Copy the \`url\` that serveTarget gives.`,
    );
  return {
    ...written,
    name: name === spec ? (declared.name ?? name) : name,
    options: { ...options, state: options.state ?? declared.state },
  };
}

export const eventsAt = (url: string) => declarationIn(url)?.events ?? [];

/** The control plane for the events that an address declares. */
export async function declaredControl(
  events: Declaration["events"],
  client: WireClient,
  description: Description,
  token: string | null,
  context: Connecting,
): Promise<Pick<Channel, "control" | "replace">> {
  const { guard, opening } = context;
  const missing = events.find(
    (event) => !description.capabilities.includes(event === "update" ? "replace" : event),
  );
  if (missing)
    throw new InputError(`The address declares the event ${missing}, and the agent does not offer it.`);
  const origin = contractHash(context.contract);

  async function replace(contract: Contract, _authorized: boolean, signal: AbortSignal): Promise<boolean> {
    await client.call(routes.replace, token, { origin, contract }, signal);
    return true;
  }

  // An earlier condition's update would pass for this one's. An agent that holds the right version, or says
  // that it was never updated, is left alone: telling it again would hide that it had lost an update.
  const due = currentVersion(context);
  if (events.includes("update") && description.contract && description.contract.hash !== contractHash(due))
    await replace(due, true, opening);

  return {
    replace,
    control: {
      compact: (compaction) => guard((signal) => client.call(routes.compact, token, compaction, signal)),
      async restart() {
        await guard((signal) => client.call(routes.restart, token, {}, signal));
      },
    },
  };
}
