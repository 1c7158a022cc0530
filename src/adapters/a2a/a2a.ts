import { outsideAdapter } from "../outside/adapter.js";
import { parseUrl, urlOptions, urlReach } from "../outside/address.js";

export const a2a = outsideAdapter({
  prefixes: ["a2a"],
  options: urlOptions,
  reach: urlReach,
  parse: parseUrl,
  traits: ({ key }) => ({ keys: [key], lacks: ["update", "compact", "restart", "memory", "system-turn"] }),
  // The SDK is loaded only for a target that uses it.
  connect: async (reach, { opening }) => (await import("./channel.js")).a2aChannel(reach, opening),
});
