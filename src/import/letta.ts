import * as z from "zod";
import { distinct, groupBy } from "../support/collections.js";
import { InputError } from "../support/errors.js";
import type { Json } from "./json.js";
import { hasCommonWord, isHandle } from "./prose/name-forms.js";
import { candidatesOf } from "./prose/names.js";
import { maybeName, maybeText, maybeTexts, proseOf, type Source, type Text } from "./source.js";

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
export function readAgentFile(json: Json, file: string, wanted: string | null): Source {
  const { document } = json;
  const { agents, blocks: shared } = fileSchema.parse(
    "agents" in document ? document : { agents: [document] },
  );
  const chosen = agents.find(({ name }) => name === wanted) ?? agents[0];
  if (!chosen) throw new InputError(`${file}: agents: this Agent File holds no agent. Export it again.`);
  const own = "agents" in document ? ["agents", agents.indexOf(chosen)] : [];
  const placed = (list: typeof shared, path: (string | number)[]) =>
    list.map((block, index) => ({ ...block, path: [...path, index, "value"] }));
  const byId = groupBy(placed(shared, ["blocks"]), ({ id }) => id);
  const linked = distinct(chosen.block_ids).flatMap((id) => byId.get(id)?.[0] ?? []);
  const memory =
    linked.length > 0
      ? linked
      : [
          ...placed(chosen.memory_blocks, [...own, "memory_blocks"]),
          ...placed(chosen.core_memory, [...own, "core_memory"]),
        ];
  const about = (subject: RegExp, part: Text["part"]) =>
    memory
      .filter(({ label }) => subject.test(label))
      .map(({ path, value }) => json.textAt(path, value, part));
  const others = agents.filter((one) => one !== chosen).map(({ name }) => name);
  // An agent's `name` is often an id, such as support_bot_v2; the persona says what it calls itself.
  const isId = isHandle(chosen.name) || hasCommonWord(chosen.name);
  return {
    format: "Letta Agent File",
    notes:
      others.length > 0 ? [`Read the agent ${chosen.name}. --name picks another: ${others.join(", ")}.`] : [],
    prose: proseOf([
      [null, chosen.system],
      ...memory.map(({ label, value }): [string, string] => [label, value]),
    ]),
    texts: [
      // `memory_persona` is that of the agent which tidies this one's memory.
      ...about(/^(?!memory_|.*(?:human|user))(?=.*(?:persona|soul|identity|about_me))/i, "identity"),
      ...about(/^(?!memory_|.*persona)(?=.*(?:guardrail|boundar|rules|instructions|guidelines))/i, "rules"),
      json.textAt([...own, "system"], chosen.system, "rules"),
    ],
    user: about(/human|user/i, "notes"),
    names: candidatesOf(
      { value: chosen.name, place: json.placeOf([...own, "name"]) },
      isId ? "hint" : "title",
    ),
  };
}
