import {
  addUsage,
  type Completion,
  type Message,
  type ModelRequest,
  noUsage,
  type OnText,
  type Tool,
} from "../protocol/model.js";
import { overBudget, summaryRequest, summaryTurns } from "./compaction.js";
import { memoryTool, readNote } from "./memory.js";
import { withLatestScreenshots } from "./screenshots.js";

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
  complete(request: ModelRequest, onText?: OnText): Promise<Completion>;
  /** Hears the reply's text as it comes. */
  onText?: OnText | undefined;
}

export interface Taken {
  /** It holds only the calls that the caller must answer, and the usage of every model call. */
  completion: Completion;
  /** The whole history after the turn. */
  messages: Message[];
  /** The end of that history, which the model made in this turn. */
  made: Message[];
  notes: string[];
  /** The summary that replaced the first `count` of the given messages. */
  compacted: { count: number; summary: string } | null;
}

/** Passes on one round's text, set apart from the round before, and whole if the model does not stream. */
function roundOf(onText: OnText, follows: boolean): { hear: OnText; end(text: string): void } {
  let heard = false;
  const hear: OnText = (piece) => {
    onText(follows && !heard ? `\n\n${piece}` : piece);
    heard = true;
  };
  return {
    hear,
    end(text) {
      if (!heard && text.trim() !== "") hear(text);
    },
  };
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
  const asked = messages.length;
  for (let round = 1; ; round++) {
    const hearing = turn.onText && roundOf(turn.onText, said.length > 0);
    const { providerState, ...reply } = await turn.complete(
      { system, messages: withLatestScreenshots(messages), tools },
      hearing?.hear,
    );
    hearing?.end(reply.text);
    usage = addUsage(usage, reply.usage);
    messages.push({
      role: "assistant",
      text: reply.text,
      calls: reply.calls,
      ...(providerState && { providerState }),
    });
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
    return { completion, messages, made: messages.slice(asked), notes, compacted };
  }
}
