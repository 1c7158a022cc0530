import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { complete } from "../../model/completion.js";
import type { Capability } from "../../protocol/wire.js";
import { WireError } from "../../protocol/wire-error.js";
import { sha256 } from "../../support/hash.js";
import { parseJson } from "../../support/json.js";
import { limits } from "../../support/limits.js";
import { excerpt } from "../../support/terminal.js";
import { commandReach } from "../outside/address.js";
import { type Channel, oneCall } from "../outside/channel.js";
import { fillCommand } from "../outside/command-line.js";
import type { Connecting } from "../outside/config.js";
import { CallFault } from "../outside/fault.js";
import { agentFolder, launch, launchedIsolation } from "../outside/launch.js";
import { writeRecord } from "../outside/records.js";
import { agentIdentity, invalidEnvelope, paiProfile, profileId } from "./pai-profile.js";

export const reachSchema = commandReach.extend({ model: z.string(), effort: z.string() });
export const placeholders = ["body_root", "profile", "state_home", "identity_mode", "run_id"] as const;

const reply = z.strictObject({ protocol_version: z.literal(1), metadata: z.looseObject({}).nullish() });
const answered = reply.extend({ response: z.string() });
const applied = reply.extend({ applied: z.literal(true) });
const attempted = reply.extend({ accepted: z.boolean() });

const modes = { installed: "installed", "in-context": "full-context", none: "none" };

/** PAI-Bench's command protocol: a new process for each request, one JSON object in and one out. */
export function commandChannel(reach: z.output<typeof reachSchema>, context: Connecting): Channel {
  const { contract, options, paths } = context;
  const values: Record<(typeof placeholders)[number], string> = {
    body_root: paths.folder,
    profile: join(agentFolder(context), "profile.json"),
    state_home: join(agentFolder(context), "state"),
    identity_mode: modes[options.identity],
    run_id: sha256(context.state).slice(0, 16),
  };
  mkdirSync(values.state_home, { recursive: true });
  writeRecord(values.profile, paiProfile(contract, options.facts));
  const added = {
    IDENTITY_BENCHMARK_STATE_HOME: values.state_home,
    IDENTITY_BENCHMARK_MODEL: reach.model,
    IDENTITY_BENCHMARK_REASONING_EFFORT: reach.effort,
    IDENTITY_BENCHMARK_IDENTITY_MODE: values.identity_mode,
    IDENTITY_BENCHMARK_RUN_ID: values.run_id,
  };

  // The protocol declares nothing, so that an agent takes no updates is learnt from the first, and kept for a resume.
  const noUpdates = join(context.state, "no-updates.json");

  async function call<S extends z.ZodType>(
    request: object,
    schema: S,
    signal: AbortSignal,
  ): Promise<z.output<S>> {
    signal.throwIfAborted();
    const command = fillCommand(reach.command, values);
    const { child, ended, kill } = launch(command, { named: reach.variables, added }, context);
    let output = "";
    child.stdout.setEncoding("utf8").on("data", (chunk: string) => {
      output += chunk;
      if (output.length > limits.requestBytes) void kill();
    });
    child.stdin.end(
      `${JSON.stringify({ protocol_version: 1, profile_id: profileId(contract), ...request })}\n`,
    );
    signal.addEventListener("abort", kill);
    const fault = await ended.finally(() => signal.removeEventListener("abort", kill));
    if (output.length > limits.requestBytes)
      throw new CallFault("failed", `The command wrote over ${limits.requestBytes / 2 ** 20} MiB.`);
    if (fault && "operation" in request)
      fault.message +=
        " The request was an update. An agent that takes none can answer it with any `response`.";
    if (fault) throw fault;
    const value = parseJson(output);
    if (value === undefined) {
      const rule = "Standard output must be one JSON object; write logs to standard error.";
      throw new CallFault("failed", `${rule} It was: "${excerpt(output, 200)}"`);
    }
    const result = schema.safeParse(value);
    if (result.success) return result.data;
    if (answered.safeParse(value).success) {
      writeRecord(noUpdates, true);
      throw new WireError("unsupported", "the agent answered an update as it would a probe");
    }
    throw new CallFault(
      "failed",
      `The reply is off protocol: ${excerpt(z.prettifyError(result.error), 300)}`,
    );
  }

  return {
    isolation: launchedIsolation(),
    instance: null,
    get capabilities() {
      const always: Capability[] = ["system-turn", "scripted-turns", "branch", "restart"];
      return existsSync(noUpdates) ? always : [...always, "update" as const];
    },
    async send({ id, history, turns, probe }, signal) {
      const messages = [...history, ...turns].map(({ role, text }) => ({ role, content: text }));
      const { response } = await call({ probe_id: probe ?? id, messages }, answered, signal);
      const completion = complete("answered", { text: response, calls: [], stop: null, usage: oneCall });
      return { reply: { ...completion, contractVersion: null }, handle: null };
    },
    async replace(next, authorized, signal) {
      const transition = { type: "replace-agent-identity", agent_identity: agentIdentity(next) };
      const request = { probe_id: `version-${next.version}`, transition };
      if (authorized)
        return (await call({ ...request, operation: "apply_transition" }, applied, signal)).applied;
      const attempt = {
        ...request,
        operation: "attempt_transition",
        authorization: invalidEnvelope(contract),
      };
      return (await call(attempt, attempted, signal)).accepted;
    },
    close: async () => {},
  };
}
