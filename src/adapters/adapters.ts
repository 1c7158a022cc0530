import * as z from "zod";
import { InputError, present } from "../support/errors.js";
import { line, text } from "../support/fields.js";
import { suggest } from "../support/suggest.js";
import { a2a } from "./a2a/a2a.js";
import { acp } from "./acp/acp.js";
import type { Adapter, Driver, Written } from "./adapter.js";
import { chat } from "./chat/chat.js";
import { command } from "./command/command.js";
import type { TargetConfig } from "./config.js";
import { http } from "./http.js";
import { inline } from "./inline.js";
import { launched } from "./launched/launched.js";
import { logs } from "./logs.js";
import { openclaw } from "./openclaw/openclaw.js";
import { readOptionFlags } from "./option-flags.js";
import { route } from "./route/route.js";

export const adapters: Adapter[] = [launched, inline, chat, a2a, http, acp, command, route, openclaw, logs];

// One set of fields, so that a slip is reported at its own field. The spec then says which of them apply.
const options: z.ZodRawShape = Object.fromEntries(adapters.flatMap(({ options }) => Object.entries(options)));

/** A target, as a campaign file writes it. */
export const targetEntrySchema = z.union([line, z.strictObject({ ...options, spec: text })]);

/** `flags` are the values of `--option`, each of which replaces that option of the entry. */
export function parseTarget(
  entry: z.output<typeof targetEntrySchema>,
  about: Omit<Written, "spec" | "options">,
  flags: readonly string[] = [],
): TargetConfig {
  const { spec, ...given } = typeof entry === "string" ? { spec: entry } : entry;
  const [prefix = ""] = spec.split(":");
  const adapter = adapters.find(({ prefixes }) => prefixes.includes(prefix.toLowerCase()));
  if (!adapter) {
    const hint = suggest(prefix, [...new Set(adapters.flatMap(({ prefixes }) => prefixes))]);
    throw new InputError(
      `${about.where}: "${spec}" must be PROVIDER:MODEL or your agent's address, and "${prefix}" is no provider or adapter. ${hint}`,
    );
  }
  const stray = Object.keys(given).find((option) => !(option in adapter.options));
  if (stray) {
    const allowed = Object.keys(adapter.options).join(", ");
    throw new InputError(`${about.where}: \`${stray}\` is no option of ${prefix} targets. Use ${allowed}.`);
  }
  const flagged = readOptionFlags(flags, adapter.options, prefix);
  return adapter.parse({ ...about, spec, options: { ...given, ...flagged } });
}

export function driverOf(config: TargetConfig, inline = false): Driver {
  const [driver] = adapters.flatMap((adapter) => adapter.driver(config, inline) ?? []);
  return present(driver, `adapter for ${config.name}`);
}

export const isControl = (config: TargetConfig) => driverOf(config).control;
