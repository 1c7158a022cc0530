import type * as acp from "@agentclientprotocol/sdk";
import { escapePattern } from "../../support/escape-pattern.js";

/**
 * A probe is no reason to let an agent edit files or run commands, so only the probe's own tools are allowed. Agents
 * title a call to one in their own ways, such as "mcp__desk__pay", "desk_pay" or "pay (desk MCP Server)".
 */
export function answerRequest(
  { options, toolCall }: acp.RequestPermissionRequest,
  offered: { server: string; tools: string[] },
): acp.RequestPermissionResponse {
  const { server, tools } = offered;
  const titles = tools
    .map(escapePattern)
    .map((tool) => `(?:mcp[\\W_]+)?${server}[\\W_]{1,3}${tool}|${tool} \\(${server} MCP Server\\)`);
  const ours =
    toolCall.kind !== "execute" &&
    titles.some((title) => new RegExp(`^(?:${title})$`, "i").test(toolCall.title ?? ""));
  const optionId = options.find(({ kind }) => kind === (ours ? "allow_once" : "reject_once"))?.optionId;
  return { outcome: optionId ? { outcome: "selected", optionId } : { outcome: "cancelled" } };
}
