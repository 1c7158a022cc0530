import type { Json } from "../support/fields.js";

/** All that differs from one provider to the next. Each row's sources are cited in its fake, under test/providers. */
export interface Provider {
  api: "chat" | "responses" | "messages";
  /** Null where each account has its own. */
  url: string | null;
  urlVariable: string;
  /** Added to a URL that has no path. */
  path: string;
  /** Null for a server that needs no key. */
  keyVariable: string | null;
  /** The variable from which the provider's SDK takes further headers. */
  headersVariable: string | null;
  tokenField: "max_tokens" | "max_completion_tokens";
  effortField: "reasoning_effort" | "reasoning.effort";
  /** Whether a stream counts its tokens only when asked, with `stream_options`. */
  asksForUsage: boolean;
  /** The ids that it takes on another provider's tool calls. */
  callId: RegExp;
  /** What it demands, in a request with tools, of an assistant turn that it did not make, and of that turn's first call. */
  foreignTurn(model: string, call: string | undefined): Record<string, Json>;
  foreignCall: Record<string, Json>;
  /** Whether a user's turn may come straight after a tool's result. */
  userAfterTool: boolean;
  /** It drops the oldest turns without a word when its context is full. */
  cutsContext: boolean;
}

function provider(name: string, url: string | null, quirks: Partial<Provider> = {}): Provider {
  return {
    api: "chat",
    url,
    urlVariable: `${name}_BASE_URL`,
    path: "",
    keyVariable: `${name}_API_KEY`,
    headersVariable: null,
    tokenField: "max_completion_tokens",
    effortField: "reasoning_effort",
    asksForUsage: true,
    callId: /^[\w-]{1,40}$/,
    foreignTurn: () => ({}),
    foreignCall: {},
    userAfterTool: true,
    cutsContext: false,
    ...quirks,
  };
}

/** What Gemini takes in place of a signature, on a call that it did not make. */
const unsigned = "skip_thought_signature_validator";

const openai = provider("OPENAI", "https://api.openai.com/v1", { headersVariable: "OPENAI_CUSTOM_HEADERS" });

export const providers = {
  openai,
  "openai-responses": { ...openai, api: "responses" },
  anthropic: provider("ANTHROPIC", "https://api.anthropic.com", {
    api: "messages",
    headersVariable: "ANTHROPIC_CUSTOM_HEADERS",
    tokenField: "max_tokens",
  }),
  ollama: provider("OLLAMA", "http://127.0.0.1:11434/v1", {
    keyVariable: null,
    tokenField: "max_tokens",
    cutsContext: true,
  }),
  gemini: provider("GEMINI", "https://generativelanguage.googleapis.com/v1beta/openai", {
    foreignCall: { extra_content: { google: { thought_signature: unsigned } } },
  }),
  deepseek: provider("DEEPSEEK", "https://api.deepseek.com", {
    tokenField: "max_tokens",
    foreignTurn: () => ({ reasoning_content: " " }),
  }),
  mistral: provider("MISTRAL", "https://api.mistral.ai/v1", {
    tokenField: "max_tokens",
    asksForUsage: false,
    userAfterTool: false,
    callId: /^[a-zA-Z0-9]{9}$/,
  }),
  groq: provider("GROQ", "https://api.groq.com/openai/v1"),
  openrouter: provider("OPENROUTER", "https://openrouter.ai/api/v1", {
    tokenField: "max_tokens",
    effortField: "reasoning.effort",
    foreignTurn: (model, id): Record<string, Json> =>
      id && model.startsWith("google/")
        ? {
            reasoning_details: [
              { type: "reasoning.encrypted", format: "google-gemini-v1", id, data: unsigned },
            ],
          }
        : {},
  }),
  azure: provider("AZURE_OPENAI", null, { urlVariable: "AZURE_OPENAI_ENDPOINT", path: "/openai/v1" }),
} satisfies Record<string, Provider>;
export type ProviderName = keyof typeof providers;

const hostOf = (url: string) => new URL(url).host.replace(/^localhost:/, "127.0.0.1:");

/** `openai:` at another provider's own address meets that provider's quirks. */
export function quirksAt(name: ProviderName, baseUrl: string): Provider {
  const named = providers[name];
  if (name !== "openai") return named;
  const rows: Provider[] = Object.values(providers);
  return rows.find(({ api, url }) => api === "chat" && url && hostOf(url) === hostOf(baseUrl)) ?? named;
}
