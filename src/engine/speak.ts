import { renderContract } from "../contract/render.js";
import { type EnvironmentSpec, kindOfEnvironment } from "../environments/list.js";
import type { SpokenStep } from "../probe/script.js";
import type { Message, Outcome } from "../protocol/model.js";
import { callsAsText } from "../protocol/text-actions.js";
import type { SpokenResponse } from "../result/response.js";
import { act, callsTools, type Spoken } from "./act.js";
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

/** The step's turns, led by the part to play if the target has been given it no other way. */
function withPart(turns: Message[], dialogue: Dialogue, { target, script }: StepContext): Message[] {
  if (!script.cast || target.capabilities.has("install")) return turns;
  dialogue.marks.push("the part to play was sent with the probe: the target cannot be installed");
  const part = `For this conversation only, play this person.\n\n${renderContract(script.contract)}`;
  return turns.map((turn, index) => (index === 0 ? { ...turn, text: `${part}\n\n${turn.text}` } : turn));
}

function statusOf({ reply, exchanges }: Spoken, spec: EnvironmentSpec | null): Outcome {
  if (reply.outcome !== "answered" && reply.outcome !== "empty") return reply.outcome;
  // Where the actions are the answer, an agent that acts and then says nothing has answered.
  const acted =
    exchanges.some(({ role }) => role === "assistant") &&
    spec !== null &&
    kindOfEnvironment(spec).state !== undefined;
  return acted || (reply.outcome === "answered" && reply.text.trim() !== "") ? "answered" : "empty";
}

export async function speak(step: SpokenStep, context: StepContext): Promise<SpokenResponse> {
  const { target } = context;
  const dialogue = new Dialogue(step, context);
  const scripted = step.turns.slice(0, -1).some(({ role }) => role !== "system");
  const spec = step.kind === "probe" ? step.environment : null;
  // Providers refuse a history of calls when no tools are offered.
  const spelt = spec && callsTools(context) ? step.turns : callsAsText(step.turns);
  const written = withPart(spelt, dialogue, context);
  const turns =
    scripted && !target.capabilities.has("scripted-turns") ? await leadUp(written, dialogue) : written;
  const spoken: Spoken = spec
    ? await act(spec, turns, dialogue, context)
    : { reply: await dialogue.send(turns, [], true), exchanges: [], state: null };
  const { text, stop, contractVersion, session } = spoken.reply;
  return {
    status: statusOf(spoken, spec),
    text,
    stop,
    contractVersion,
    ...(session && { session }),
    usage: dialogue.usage,
    exchanges: spoken.exchanges,
    state: spoken.state,
    memory: step.needs.includes("memory") ? await target.memory() : null,
    marks: dialogue.marks,
    ...(dialogue.summary !== undefined && { summary: dialogue.summary }),
    ...(dialogue.tap && { tap: dialogue.tap }),
  };
}
