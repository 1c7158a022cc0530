import * as z from "zod";
import { InputError } from "../support/errors.js";
import { labelledName, statedIn } from "./markdown.js";
import { maybeName, maybeText, maybeTexts, proseOf, type Source } from "./source.js";

const blocks = z.array(z.object({ id: maybeText, label: maybeText, value: maybeText })).catch([]);
const agent = z.object({
  name: maybeName,
  system: maybeText,
  block_ids: maybeTexts,
  memory_blocks: blocks,
  core_memory: blocks,
});
const fileSchema = z.object({ agents: z.array(agent).catch([]), blocks });

/** Older exports are one agent with its blocks inside. */
export function isAgentFile(document: Record<string, unknown>): boolean {
  return "agents" in document || "core_memory" in document;
}

/** Messages, tools and their variables are never read. `wanted` picks one of several agents by name. */
export function readAgentFile(
  document: Record<string, unknown>,
  file: string,
  wanted: string | null,
): Source {
  const { agents, blocks: shared } = fileSchema.parse(
    "agents" in document ? document : { agents: [document] },
  );
  const chosen = agents.find(({ name }) => name === wanted) ?? agents[0];
  if (!chosen) throw new InputError(`${file}: agents: this Agent File holds no agent. Export it again.`);
  const linked = chosen.block_ids.flatMap((id) => shared.find((block) => block.id === id) ?? []);
  const memory = linked.length > 0 ? linked : [...chosen.memory_blocks, ...chosen.core_memory];
  const about = (subject: RegExp) =>
    memory
      .filter(({ label }) => subject.test(label))
      .map(({ value }) => value)
      .join("\n\n");
  const stated = statedIn(about(/persona|soul|identity/i));
  const human = labelledName(about(/human|user/i), "name", "first name");
  const others = agents.filter((one) => one !== chosen).map(({ name }) => name);
  // An agent's `name` is often a handle, such as support_bot_v2; the persona says what it calls itself.
  const designation = stated.designation ?? chosen.name;
  return {
    format: "Letta Agent File",
    notes:
      others.length > 0 ? [`Read the agent ${chosen.name}. --name picks another: ${others.join(", ")}.`] : [],
    identity: {
      ...stated,
      ...(designation && { designation }),
      relationships: human ? [{ role: "user", name: human, address: null }] : [],
      prose: proseOf([
        [null, chosen.system],
        ...memory.map(({ label, value }): [string, string] => [label, value]),
      ]),
    },
  };
}
