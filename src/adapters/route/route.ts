import * as z from "zod";
import { InputError } from "../../support/errors.js";
import { json } from "../../support/fields.js";
import { outsideAdapter } from "../outside/adapter.js";
import { parseUrl, urlOptions } from "../outside/address.js";
import type { Traits } from "../outside/config.js";
import { checkBody, defaultBody, placesIn } from "./body.js";
import { routeChannel, routeReach } from "./channel.js";
import { headersOption } from "./headers.js";
import { pathOption } from "./path.js";

/** An agent behind a team's own endpoint, whose request and reply the campaign describes. */
export const route = outsideAdapter({
  prefixes: ["route"],
  options: {
    ...urlOptions,
    body: json.optional(),
    reply: pathOption.optional(),
    headers: headersOption.optional(),
    history: z.enum(["sent", "kept"]).optional(),
  },
  reach: routeReach,
  parse(rest, options, written) {
    const refuse = (why: string) => new InputError(`${written.where}: ${why}`);
    const { body = defaultBody, reply = null, headers = {} } = options;
    if (/[{}]/.test(rest)) throw refuse("nothing is filled into the address. Put the placeholder in `body`.");
    const { key } = parseUrl(rest, options, written);
    if (options.keyVariable && Object.keys(headers).some((name) => /^authorization$/i.test(name)))
      throw refuse("`keyVariable` and `headers` both set the authorization header. Keep one of them.");
    checkBody(body, written.where);
    const places = placesIn(body);
    const history = options.history ?? (places.messages ? "sent" : "kept");
    if (history === "sent" && !places.messages)
      throw refuse('`history: sent` needs a place for the history. Put "{messages}" in `body`.');
    if (history === "kept" && !places.session)
      throw refuse('`history: kept` needs a place for the session. Put "{session}" in `body`.');
    // A slash at the end stays: to many servers, that is another route.
    const { origin, pathname } = new URL(rest);
    return { url: origin + pathname, key, body, history, reply, headers };
  },
  traits(reach) {
    const variables = Object.values(reach.headers);
    const common: Partial<Traits> = {
      keys: [reach.key],
      variables,
      secrets: variables,
      systemIsOwners: true,
      lacks: ["update", "compact", "restart", "memory"],
    };
    if (reach.history === "kept")
      return { ...common, resends: "never", keepsHistoryBy: 'the field of `body` that holds "{session}"' };
    const asKept = { ...reach, adapter: "route", history: "kept" };
    return { ...common, resends: "isolated", asKeepingHistory: placesIn(reach.body).session ? asKept : null };
  },
  connect: async (reach, { availability }) => routeChannel(reach, () => availability.answered),
});
