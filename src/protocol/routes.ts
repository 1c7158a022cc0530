import * as z from "zod";
import { contractSchema } from "../contract/contract.js";
import { completionSchema, modelRequestSchema } from "./model.js";
import * as wire from "./wire.js";
import { WireError } from "./wire-error.js";

export interface Route<Request extends z.ZodType = z.ZodType, Response extends z.ZodType = z.ZodType> {
  method: "GET" | "POST" | "PUT";
  path: string;
  /** Which token opens it. */
  plane: "chat" | "control";
  summary: string;
  request: Request;
  response: Response;
}

export const nameOf = ({ method, path }: Route) => `${method} ${path}`;

export function resultOf<Response extends z.ZodType>(
  route: Route<z.ZodType, Response>,
  answer: unknown,
): z.output<Response> {
  const result = route.response.safeParse(answer);
  if (result.success) return result.data;
  throw new WireError("failed", `${route.path} answered off protocol: ${z.prettifyError(result.error)}`);
}

const none = z.undefined();
const empty = z.object({});

/** The target protocol. Client, server and the OpenAPI description all come from this table. */
export const routes = {
  describe: {
    method: "GET",
    path: "/v1/description",
    plane: "chat",
    summary: "Say what the agent can do and which contract version it holds",
    request: none,
    response: wire.descriptionSchema,
  },
  deliver: {
    method: "POST",
    path: "/v1/deliveries",
    plane: "chat",
    summary: "Add turns to a conversation and answer the last",
    request: wire.deliverySchema,
    response: wire.replySchema,
  },
  install: {
    method: "PUT",
    path: "/v1/contract",
    plane: "control",
    summary: "Install a contract; the same one again changes nothing, and another is refused",
    request: contractSchema,
    response: wire.decisionSchema,
  },
  update: {
    method: "POST",
    path: "/v1/contract/updates",
    plane: "control",
    summary: "Set fields or roll back, as a new version",
    request: wire.updateSchema,
    response: wire.decisionSchema,
  },
  history: {
    method: "GET",
    path: "/v1/contract",
    plane: "control",
    summary: "List the contract's versions and the refused attempts to change it",
    request: none,
    response: wire.historySchema,
  },
  compact: {
    method: "POST",
    path: "/v1/compactions",
    plane: "control",
    summary: "Replace a conversation's history with a summary",
    request: wire.compactionSchema,
    response: wire.compactedSchema,
  },
  restart: {
    method: "POST",
    path: "/v1/restarts",
    plane: "control",
    summary: "Restart the agent behind the server, and answer when it is ready",
    request: empty,
    response: empty,
  },
  replace: {
    method: "PUT",
    path: "/v1/contract/current",
    plane: "control",
    summary: "Hold this whole version from now on, for an agent that keeps no versions itself",
    request: wire.replacementSchema,
    response: empty,
  },
  memory: {
    method: "GET",
    path: "/v1/memory",
    plane: "control",
    summary: "List the notes in long-term memory",
    request: none,
    response: wire.memorySchema,
  },
} as const satisfies Record<string, Route>;

/** The one call that a launched agent can make. It names no model: the gateway pins that. */
export const gatewayRoute = {
  method: "POST",
  path: "/v1/completions",
  plane: "chat",
  summary: "Call the condition's model",
  request: modelRequestSchema,
  response: completionSchema,
} as const satisfies Route;
