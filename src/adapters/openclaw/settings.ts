// The configuration that OpenClaw is started with. The user's own is never read.
import * as z from "zod";
import type { Provider } from "../../model/providers.js";
import { type Json, json } from "../../support/fields.js";
import type { ToolProgram } from "../outside/config.js";

export const openClawReach = z.object({
  folder: z.string(),
  command: z.string(),
  allowTools: z.array(z.string()),
  /** The user's own settings, such as a limit that they have raised. */
  extra: z.record(z.string(), json),
  variables: z.array(z.string()),
});
export type OpenClawReach = z.output<typeof openClawReach>;

export const providerName = "tap";

const apis: Record<Provider["api"], string> = {
  chat: "openai-completions",
  responses: "openai-responses",
  messages: "anthropic-messages",
};

/** These act on the copy alone. */
const confinedTools = ["group:fs", "group:memory", "session_status"];

const isFields = (value: Json | undefined): value is { [key: string]: Json } =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function merged(under: Json | undefined, over: Json): Json {
  if (!isFields(under) || !isFields(over)) return over;
  return {
    ...under,
    ...Object.fromEntries(Object.entries(over).map(([key, value]) => [key, merged(under[key], value)])),
  };
}

export interface Wiring {
  workspace: string;
  log: string;
  port: number;
  model: { url: string; api: Provider["api"]; names: string[] };
  tools: ToolProgram | null;
}

/** OpenClaw fills this in, so that no token is written. */
const variable = (name: string) => `\${${name}}`;

export function settingsOf(
  { extra, allowTools }: OpenClawReach,
  { workspace, log, port, model, tools }: Wiring,
): Json {
  const changeable = {
    // By default it keeps the last 20,000 tokens, which leaves a test's conversation as it was.
    agents: { defaults: { compaction: { keepRecentTokens: 1, mode: "default" } } },
    memory: { search: { provider: "none" } },
    tools: { toolSearch: tools === null, fs: { workspaceOnly: true } },
  };
  const { name, ...server } = tools ?? {};
  const fixed = {
    gateway: {
      mode: "local",
      port,
      bind: "loopback",
      auth: { mode: "token", token: variable("OPENCLAW_GATEWAY_TOKEN") },
      controlUi: { enabled: false },
      http: { endpoints: { chatCompletions: { enabled: true } } },
    },
    discovery: { mdns: { mode: "off" } },
    update: { checkOnStart: false },
    cron: { enabled: false },
    logging: { file: log },
    tools: { allow: [...confinedTools, ...(tools ? ["bundle-mcp"] : []), ...allowTools] },
    ...(name && { mcp: { servers: { [name]: server } } }),
    models: {
      mode: "replace",
      providers: {
        [providerName]: {
          baseUrl: model.api === "messages" ? model.url.replace(/\/v1$/, "") : model.url,
          apiKey: variable("SELFSAME_TAP_KEY"),
          api: apis[model.api],
          models: model.names.map((id) => ({ id, name: id, contextWindow: 200_000, maxTokens: 8192 })),
        },
      },
    },
    agents: {
      defaults: {
        workspace,
        skipBootstrap: true,
        model: { primary: `${providerName}/${model.names[0]}` },
        heartbeat: { every: "0m" },
      },
    },
  };
  return merged(merged(changeable, extra), fixed);
}
