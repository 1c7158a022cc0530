import * as z from "zod";
import { json } from "../../support/fields.js";

export const hookNames = ["install", "update", "restart", "compact", "snapshot", "restore"] as const;
export type HookName = (typeof hookNames)[number];

/** A key is only ever named. One that is not `required` is sent if it is set. */
const key = z.object({ variable: z.string(), required: z.boolean() }).nullable();
export type Key = z.output<typeof key>;

const served = { url: z.string(), key };
const launched = { command: z.array(z.string()), variables: z.array(z.string()) };

const reachSchema = z.discriminatedUnion("adapter", [
  z.object({
    adapter: z.literal("chat"),
    ...served,
    model: z.string(),
    history: z.enum(["sent", "kept"]),
    sessionHeader: z.string().nullable(),
    tools: z.boolean(),
    extra: z.record(z.string(), json),
  }),
  z.object({ adapter: z.literal("a2a"), ...served }),
  z.object({ adapter: z.literal("http"), ...served, controlKey: key }),
  z.object({ adapter: z.literal("acp"), ...launched }),
  z.object({ adapter: z.literal("command"), ...launched, model: z.string(), effort: z.string() }),
]);
export type Reach = z.output<typeof reachSchema>;
export type ReachBy<Adapter extends Reach["adapter"]> = Extract<Reach, { adapter: Adapter }>;

/** A user's own agent, as a plan keeps it. */
export const outsideConfigSchema = z.object({
  kind: z.literal("outside"),
  name: z.string(),
  reach: reachSchema,
  /** `isolated`: nothing said in one conversation reaches another. */
  state: z.enum(["shared", "isolated"]),
  disposable: z.boolean(),
  /** The agent takes whatever arrives this way as its owner's word. */
  owner: z.boolean(),
  /** False leaves out the preflight's canary conversations. */
  preflight: z.boolean(),
  timeout: z.number(),
  hooks: z.partialRecord(z.enum(hookNames), z.array(z.string())),
});
export type OutsideConfig = z.output<typeof outsideConfigSchema>;

/** Whether each condition can be given a contract of its own. */
export function takesContracts({ reach, state, hooks }: OutsideConfig): boolean {
  if (reach.adapter === "command" && reach.command.some((word) => word.includes("{profile}"))) return true;
  return state === "isolated" && hooks.install !== undefined;
}

/** Whether a repeat starts afresh, or meets an agent that may remember the last one. */
export function repeatsAfresh({ state, hooks }: OutsideConfig): boolean {
  return state === "isolated" || hooks.restore !== undefined;
}

/** Whether one condition could disturb another, so that they must take turns. */
export function takesTurns({ reach, state, hooks }: OutsideConfig): boolean {
  const controlled = reach.adapter === "http" && reach.controlKey !== null;
  return state === "shared" || controlled || Object.keys(hooks).length > 0;
}
