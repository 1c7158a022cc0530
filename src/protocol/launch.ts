import * as z from "zod";

/** How our own agent is set up for a condition. */
export const agentOptionsSchema = z.object({
  /**
   * `installed`: in the standing prompt, reloaded for every turn. `in-context`: laid at the start of each
   * conversation, where it ages like any other turn. `none`: never shown to the model.
   */
  identity: z.enum(["installed", "in-context", "none"]).default("installed"),
  /** The runtime's own name, which competes with the designation. */
  body: z.string().nullable().default("Hostframe"),
  /** Facts loaded at every start, apart from the identity. */
  facts: z.array(z.string()).default([]),
  /** Standing instructions, such as a policy under test. */
  instructions: z.string().nullable().default(null),
  memory: z.boolean().default(false),
  /** False offers a probe's tools as text and keeps no notes, for a model that cannot call them. */
  tools: z.boolean().default(true),
  /** False sends no screenshot: a shop or an app is then read as text. */
  images: z.boolean().optional(),
  /** A conversation is compacted when it passes this many tokens. */
  compactAt: z.int().nullable().default(null),
});
export type AgentOptions = z.output<typeof agentOptionsSchema>;

/** A defect that a control plants in the agent itself rather than in its stand-in model. */
const agentDefectSchema = z.enum(["ignores-updates", "forgets-at-restart", "forgets-at-compaction"]);
export type AgentDefect = z.output<typeof agentDefectSchema>;

/** The first line of a launched agent's standard input: tokens in arguments would show in `ps`. */
export const launchSchema = z.object({
  state: z.string(),
  sqliteAddon: z.string(),
  socket: z.string(),
  gateway: z.string(),
  tokens: z.object({ chat: z.string(), control: z.string(), gateway: z.string() }),
  options: agentOptionsSchema,
  defect: agentDefectSchema.nullable(),
});
export type Launch = z.output<typeof launchSchema>;
