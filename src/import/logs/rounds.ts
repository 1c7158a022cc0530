// A logged call to a model, and the answers in it.
import type { Prompt } from "../../model/tap/prompt.js";
import type { Place } from "./conversations.js";
import { keyOf } from "./spool.js";

export interface Call extends Place {
  /** Tells it from another call with the very same text. */
  id: string | null;
  /** Where the logs name it. */
  conversation: string | null;
  model: string;
  messages: Prompt["messages"];
  /** Null for a transcript, whose replies are all among its messages, and for a call that failed. */
  answer: { text: string; aside: boolean } | null;
  /** How much of the prompt the log holds. A transcript may leave out the system turn, and a provider may keep it. */
  prompt: { kind: "request"; file: string } | { kind: "transcript" | "unknown" };
  /** These are the next messages of the last call, which was too long to hold. */
  continues: boolean;
}

/** An answer, with what the user said since the one before. */
export interface Round {
  asked: string;
  text: string;
  /** It calls a tool. */
  aside: boolean;
  /** The key of all the talk up to here. System turns and tools' results are left out, since software rewrites them. */
  chain: string;
}

export function roundsOf(
  { messages, answer }: Call,
  start: string,
): { rounds: Round[]; unanswered: string[] } {
  const rounds: Round[] = [];
  const asked: string[] = [];
  let open: Round | null = null;
  const add = (text: string, aside: boolean) => {
    const round = { asked: asked.splice(0).join("\n\n"), text, aside, chain: "" };
    rounds.push(round);
    return round;
  };
  for (const { role, text } of messages) {
    if (role === "user") asked.push(text);
    else if (role === "tool" && open) open.aside = true;
    else if (role === "tool" && asked.length > 0) add("", true);
    if (role !== "assistant") open = null;
    else if (open) open.text += `\n${text}`;
    else open = add(text, false);
  }
  if (answer) add(answer.text, answer.aside);
  let chain = start;
  for (const round of rounds) {
    if (round.asked !== "" || round.text !== "") chain = keyOf(chain, round.asked, round.text.trim());
    round.chain = chain;
  }
  return { rounds, unanswered: asked };
}

/** Software may join an answer's parts in another way when it sends them back. */
export const replyKey = (text: string) => keyOf("reply", text.replace(/\s+/g, ""));
