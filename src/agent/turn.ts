import {
  addUsage,
  type Completion,
  type Message,
  type ModelRequest,
  noUsage,
  type Tool,
} from "../model/model.js";
import { overBudget, summaryRequest, summaryTurns } from "./compaction.js";
import { memoryTool, readNote } from "./memory.js";

/** A model that does nothing but write notes is cut off after this many calls. */
const mostRounds = 8;

export interface Turn {
  messages: Message[];
  /** The caller's tools. The caller runs them. */
  tools: Tool[];
  memory: boolean;
  compactAt: number | null;
  /** The standing prompt that goes with a history. */
  system(messages: readonly Message[]): string;
  complete(request: ModelRequest): Promise<Completion>;
}

export interface Taken {
  /** It holds only the calls that the caller must answer, and the usage of every model call. */
  completion: Completion;
  /** The whole history after the turn. */
  messages: Message[];
  notes: string[];
  /** The summary that replaced the first `count` of the given messages. */
  compacted: { count: number; summary: string } | null;
}

/** Compacts if it is due, then calls the model until it answers or needs the caller. It stores nothing. */
export async function takeTurn(turn: Turn): Promise<Taken> {
  let messages = [...turn.messages];
  let usage = noUsage;
  let compacted: Taken["compacted"] = null;

  const count = overBudget(messages, turn.compactAt);
  if (count > 0) {
    const summary = await turn.complete(summaryRequest(turn.system(messages), messages.slice(0, count)));
    usage = summary.usage;
    // A cut or refused summary would lose the history. The next turn tries again.
    if (summary.outcome === "answered") {
      compacted = { count, summary: summary.text };
      messages = [...summaryTurns(summary.text), ...messages.slice(count)];
    }
  }

  const own = turn.memory ? memoryTool(turn.tools) : null;
  const tools = own ? [...turn.tools, own] : turn.tools;
  const system = turn.system(messages);
  const notes: string[] = [];
  const said: string[] = [];
  for (let round = 1; ; round++) {
    const reply = await turn.complete({ system, messages: [...messages], tools });
    usage = addUsage(usage, reply.usage);
    messages.push({ role: "assistant", text: reply.text, calls: reply.calls });
    if (reply.text.trim() !== "") said.push(reply.text);

    const mine = reply.calls.filter(({ name }) => name === own?.name);
    for (const call of mine) {
      const { note, result } = readNote(call);
      if (note !== null) notes.push(note);
      messages.push({ role: "tool", call: call.id, text: result });
    }
    const calls = reply.calls.filter((call) => !mine.includes(call));
    const finished = mine.length === 0 || calls.length > 0;
    if (!finished && round < mostRounds) continue;

    // Models often answer beside a note, and then have nothing to add.
    const outcome = reply.outcome === "empty" && said.length > 0 ? "answered" : reply.outcome;
    const ending = finished ? { outcome } : { outcome: "truncated" as const, stop: "memory-round-limit" };
    const completion = { ...reply, ...ending, text: said.join("\n\n"), calls, usage };
    return { completion, messages, notes, compacted };
  }
}
