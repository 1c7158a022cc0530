import * as z from "zod";
import { endpointUrl, variableName } from "../../model/config.js";
import { InputError } from "../../support/errors.js";
import { duration, json, line, text } from "../../support/fields.js";
import { checkPlaceholders, splitCommand } from "./command-line.js";
import { type HookName, hookNames, type Key, type OutsideConfig, type Reach } from "./config.js";

const hook = z.array(z.string()).min(1).optional();

/** The options of a user's own agent, as a campaign file writes them. */
export const outsideOptionsSchema = z.strictObject({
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
      snapshot: hook,
      restore: hook,
    })
    .optional(),
  keyVariable: variableName.optional(),
  controlKeyVariable: variableName.optional(),
  model: line.optional(),
  history: z.enum(["sent", "kept"]).optional(),
  sessionHeader: z
    .string()
    .regex(/^[\w-]+$/, "must be the name of a header, such as x-session-id.")
    .optional(),
  tools: z.boolean().optional(),
  extra: z.record(z.string(), json).optional(),
  args: z.array(z.string()).optional(),
  variables: z.array(variableName).optional(),
  effort: text.optional(),
});
type Options = z.output<typeof outsideOptionsSchema>;

const everyAdapter = ["state", "disposable", "owner", "preflight", "timeout", "hooks"];
const optionsOf: Record<Reach["adapter"], (keyof Options)[]> = {
  chat: ["keyVariable", "model", "history", "sessionHeader", "tools", "extra"],
  a2a: ["keyVariable"],
  http: ["keyVariable", "controlKeyVariable"],
  acp: ["args", "variables"],
  command: ["args", "variables", "model", "effort"],
};

export const commandPlaceholders = ["body_root", "profile", "state_home", "identity_mode", "run_id"] as const;
const hookPlaceholders: Record<HookName, string[]> = {
  install: ["contract", "identity", "state"],
  update: ["contract", "identity", "state"],
  restart: ["state"],
  compact: ["session", "state"],
  snapshot: ["snapshot"],
  restore: ["snapshot"],
};

/** What a spec given as a flag sends as its bearer token, since a flag has nowhere to name a variable. */
export const flagKey = { variable: "SELFSAME_TARGET_KEY", required: false };

export const adapterSchema = z.enum(["chat", "a2a", "http", "acp", "command"]);

/** Null for a model or a control. */
export function adapterOf(spec: string): Reach["adapter"] | null {
  const prefix = /^(\w+):/.exec(spec)?.[1]?.toLowerCase();
  return adapterSchema.safeParse(prefix === "https" ? "http" : prefix).data ?? null;
}

function urlIn(written: string, where: string): URL {
  const checked = endpointUrl.safeParse(written);
  if (!checked.success) throw new InputError(`${where}: the address ${checked.error.issues[0]?.message}`);
  const url = new URL(written);
  if (url.search || url.hash)
    throw new InputError(`${where}: the address must end before ? or #. Name a key with keyVariable.`);
  return url;
}

function reachOf(adapter: Reach["adapter"], spec: string, options: Options, key: Key, where: string): Reach {
  const rest = adapter === "http" ? spec : spec.slice(adapter.length + 1).trim();
  if (adapter === "acp" || adapter === "command") {
    const command = [...splitCommand(rest, where), ...(options.args ?? [])];
    if (!command[0]) throw new InputError(`${where}: "${spec}" names no program. Write ${adapter}:COMMAND.`);
    const launched = { command, variables: options.variables ?? [] };
    if (adapter === "acp") return { adapter, ...launched };
    checkPlaceholders(command, commandPlaceholders, where);
    return { adapter, ...launched, model: options.model ?? "", effort: options.effort ?? "" };
  }
  const { origin, pathname } = urlIn(rest, where);
  const path = pathname.replace(/\/+$/, "");
  if (adapter === "a2a") return { adapter, url: origin + path, key };
  if (adapter === "http")
    return { adapter, url: origin + path, key, controlKey: named(options.controlKeyVariable) };
  const { model = "default", sessionHeader = null, tools = false, extra = {} } = options;
  const history = options.history ?? (sessionHeader ? "kept" : "sent");
  const url = origin + (path === "" ? "/v1" : path.replace(/\/chat\/completions$/, ""));
  return { adapter, url, key, model, history, sessionHeader, tools, extra };
}

const named = (variable: string | undefined): Key => (variable ? { variable, required: true } : null);

/** `key` is for a target that names none. */
export function parseOutside(
  name: string,
  adapter: Reach["adapter"],
  { spec, ...options }: Options & { spec: string },
  where: string,
  key: Key = null,
): OutsideConfig {
  const allowed = [...everyAdapter, ...optionsOf[adapter]];
  const stray = Object.keys(options).find((option) => !allowed.includes(option));
  if (stray)
    throw new InputError(
      `${where}: \`${stray}\` is no option of ${adapter} targets. Use ${allowed.join(", ")}.`,
    );
  const { state = "shared", disposable = false, owner = false, preflight = true, hooks = {} } = options;
  for (const hook of hookNames)
    checkPlaceholders(hooks[hook] ?? [], hookPlaceholders[hook], `${where}.hooks.${hook}`);
  if (hooks.snapshot && !hooks.restore)
    throw new InputError(`${where}.hooks: nothing would use the snapshot. Add a \`restore\` hook.`);
  const { timeout = 600_000 } = options;
  if (timeout <= 0 || timeout > 864e5) throw new InputError(`${where}.timeout: must be from 1ms to 24h.`);
  const reach = reachOf(adapter, spec, options, named(options.keyVariable) ?? key, where);
  return { kind: "outside", name, reach, state, disposable, owner, preflight, timeout, hooks };
}
