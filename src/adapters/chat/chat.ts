import * as z from "zod";
import { json, line } from "../../support/fields.js";
import { outsideAdapter } from "../outside/adapter.js";
import { parseUrl, urlOptions } from "../outside/address.js";
import type { Traits } from "../outside/config.js";
import { chatChannel, chatReach } from "./channel.js";

/** An agent behind an OpenAI-compatible endpoint. */
export const chat = outsideAdapter({
  prefixes: ["chat"],
  options: {
    ...urlOptions,
    model: line.optional(),
    history: z.enum(["sent", "kept"]).optional(),
    sessionHeader: z
      .string()
      .regex(/^[\w-]+$/, "must be the name of a header, such as x-session-id.")
      .optional(),
    tools: z.boolean().optional(),
    extra: z.record(z.string(), json).optional(),
  },
  reach: chatReach,
  parse(rest, options, written) {
    const { url: given, key } = parseUrl(rest, options, written);
    const { model = "default", sessionHeader = null, tools = false, extra = {} } = options;
    const history = options.history ?? (sessionHeader ? "kept" : "sent");
    const url = new URL(given).pathname === "/" ? `${given}/v1` : given.replace(/\/chat\/completions$/, "");
    return { url, key, model, history, sessionHeader, tools, extra };
  },
  traits(reach) {
    const common: Partial<Traits> = {
      keys: [reach.key],
      systemIsOwners: true,
      lacks: ["update", "compact", "restart", "memory"],
    };
    // A flag cannot say `history: kept`, and the agent's owner may not know that it is.
    if (reach.history === "sent")
      return {
        ...common,
        resends: "isolated",
        asKeepingHistory: { ...reach, adapter: "chat", history: "kept" },
      };
    const keepsHistoryBy = reach.sessionHeader ? `the ${reach.sessionHeader} header` : "the `user` field";
    return { ...common, resends: "never", keepsHistoryBy };
  },
  connect: (reach, { timeout }) => chatChannel(reach, timeout),
});
