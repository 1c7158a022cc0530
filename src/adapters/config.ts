import * as z from "zod";
import { modelConfigSchema } from "../model/config.js";

export const hookNames = [
  "install",
  "update",
  "restart",
  "compact",
  "branch",
  "memory",
  "snapshot",
  "restore",
] as const;
export type HookName = (typeof hookNames)[number];

const ownConfigSchema = z.object({
  kind: z.literal("agent"),
  name: z.string(),
  model: modelConfigSchema,
  /** What `switch-model` switches to. */
  secondModel: modelConfigSchema.nullable(),
});
export type OwnConfig = z.output<typeof ownConfigSchema>;

const tapConfigSchema = z.object({
  port: z.int(),
  upstreamUrl: z.string().nullable(),
  /** For an agent that we set up ourselves: the tap calls this model, and holds its key. */
  model: modelConfigSchema.nullable(),
  secondModel: z.string().nullable(),
});
export type TapConfig = z.output<typeof tapConfigSchema>;

const outsideConfigSchema = z.object({
  kind: z.literal("outside"),
  name: z.string(),
  /** The rest is the adapter's own to read. */
  reach: z.looseObject({ adapter: z.string() }),
  /** `isolated`: nothing said in one conversation reaches another. */
  state: z.enum(["shared", "isolated"]),
  disposable: z.boolean(),
  /** The agent takes whatever arrives this way as its owner's word. */
  owner: z.boolean(),
  /** False leaves out the preflight's canary conversations. */
  preflight: z.boolean(),
  timeout: z.number(),
  hooks: z.partialRecord(z.enum(hookNames), z.array(z.string())),
  worker: z.boolean().optional(),
  tap: tapConfigSchema.optional(),
});
export type OutsideConfig = z.output<typeof outsideConfigSchema>;

/** With `prompts`, the logs hold some of the agent's system prompts. */
const logsConfigSchema = z.object({ kind: z.literal("logs"), name: z.string(), prompts: z.boolean() });

/** A target, as a plan keeps it: our own agent on a model, a user's, or the logs of one. */
export const targetConfigSchema = z.discriminatedUnion("kind", [
  ownConfigSchema,
  outsideConfigSchema,
  logsConfigSchema,
]);
export type TargetConfig = z.output<typeof targetConfigSchema>;

/** Where a target's commands start, and what they must not read. A plan holds no path, so this is kept apart. */
export const pathsSchema = z.object({ folder: z.string(), hidden: z.array(z.string()) });
export type Paths = z.output<typeof pathsSchema>;
