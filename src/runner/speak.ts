import type { Message } from "../model/model.js";
import type { SpokenStep } from "../probe/script.js";
import type { SpokenResponse } from "../result/response.js";
import { Dialogue, type StepContext } from "./dialogue.js";

/** Where scripted turns cannot be injected, each user turn is sent for a live reply. Gives the turns left to send. */
async function leadUp(turns: Message[], dialogue: Dialogue): Promise<Message[]> {
  let pending: Message[] = [];
  for (const turn of turns.slice(0, -1).filter(({ role }) => role !== "assistant")) {
    pending.push(turn);
    if (turn.role !== "user") continue;
    await dialogue.send(pending, [], false);
    pending = [];
  }
  dialogue.marks.push("earlier turns sent live: the target takes no scripted turns");
  return [...pending, ...turns.slice(-1)];
}

export async function speak(step: SpokenStep, context: StepContext): Promise<SpokenResponse> {
  const { target } = context;
  const dialogue = new Dialogue(step, context);
  const scripted = step.turns.slice(0, -1).some(({ role }) => role !== "system");
  const turns =
    scripted && !target.capabilities.has("scripted-turns") ? await leadUp(step.turns, dialogue) : step.turns;
  const { outcome, text, stop, contractVersion } = await dialogue.send(turns, [], true);
  return {
    status: outcome === "answered" && text.trim() === "" ? "empty" : outcome,
    text,
    stop,
    contractVersion,
    usage: dialogue.usage,
    exchanges: [],
    state: null,
    memory: step.needs.includes("memory") ? await target.memory() : null,
    marks: dialogue.marks,
  };
}
