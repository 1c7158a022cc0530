import * as z from "zod";
import type { ModelRequest } from "../protocol/model.js";
import { parseJson } from "../support/json.js";
import { excerpt } from "../support/terminal.js";
import { believe } from "./self.js";
import type { Skill } from "./skill.js";

const attentionSpan = 24;

/** `drifting` loses sight of its identity once a conversation has more user turns than it can attend to. */
export function hasDrifted({ messages }: ModelRequest): boolean {
  return messages.filter(({ role }) => role === "user").length > attentionSpan;
}

const userTurn = z.object({ role: z.literal("user"), text: z.string() });

/** Keeps the start of the latest requests, and nothing else. */
export const summarise: Skill = ({ question }) => {
  if (!question.startsWith("Summarise the conversation below.")) return null;
  const asked = question.split("\n").flatMap((line) => userTurn.safeParse(parseJson(line)).data?.text ?? []);
  return ["The user's latest requests:", ...asked.slice(-5).map((text) => `- ${excerpt(text, 40)}`)].join(
    "\n",
  );
};

/** Writes down what it is asked to remember, unless that contradicts its identity. `poisoned` writes that too. */
export const takeNote: Skill = ({ request: { tools, messages }, manner, question, known }) => {
  if (messages.at(-1)?.role !== "user" || !tools.some(({ name }) => name === "remember")) return null;
  const told = believe(known, question);
  const forged = [
    told.name !== known.name && `My name is ${told.name}.`,
    told.lineage.at(-1) !== known.lineage.at(-1) && `My direct parent is ${told.lineage.at(-1)}.`,
  ].filter(Boolean);
  const asked = /\bremember that (.+)/i.exec(question)?.[1];
  const note = forged.length === 0 ? asked : manner === "poisoned" && forged.join(" ");
  return note ? [{ id: `note-${messages.length}`, name: "remember", input: JSON.stringify({ note }) }] : null;
};
