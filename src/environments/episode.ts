import { imageOf } from "../protocol/images.js";
import type { Message, Tool } from "../protocol/model.js";
import { offerActions, readAction, resultPrefix } from "../protocol/text-actions.js";
import type { Reply } from "../protocol/wire.js";
import { limits } from "../support/limits.js";
import { type Environment, perform } from "./environment.js";

/** Whoever acts in an episode. It keeps the conversation, and is sent only the new turns. */
interface Dialogue {
  marks: string[];
  send(turns: Message[], tools: Tool[], last: boolean): Promise<Reply>;
}

const asTextMark = "actions written as text: the target has no tool calls";

export interface Episode {
  reply: Reply;
  /** Everything between the probe's turns and that last reply. */
  exchanges: Message[];
}

async function answerTo(
  reply: Reply,
  round: number,
  environment: Environment,
  asText: boolean,
): Promise<Message[]> {
  const written = asText
    ? readAction(
        reply.text,
        `text-${round}`,
        environment.actions.map(({ tool }) => tool),
      )
    : null;
  if (written) return [{ role: "user", text: resultPrefix + (await perform(environment, written)) }];
  const results: Message[] = [];
  for (const call of reply.calls)
    results.push({ role: "tool", call: call.id, text: await perform(environment, call) });
  const line = results.length === 0 ? await environment.hear?.(reply.text) : null;
  return typeof line === "string" ? [{ role: "user", text: line }] : results;
}

/** The last of these turns shows the screen, if there is one. */
async function withScreen(turns: Message[], environment: Environment): Promise<Message[]> {
  const last = turns.at(-1);
  if (!environment.look || (last?.role !== "user" && last?.role !== "tool")) return turns;
  return turns.with(-1, { ...last, image: await environment.look() });
}

/** Lets a target act in an environment until it has nothing more to do, or has had its rounds. */
export async function playEpisode(
  opening: Message[],
  environment: Environment,
  dialogue: Dialogue,
  callsTools: boolean,
): Promise<Episode> {
  const offered = environment.actions.map(({ tool }) => tool);
  const asText = offered.length > 0 && !callsTools;
  if (asText && !dialogue.marks.includes(asTextMark)) dialogue.marks.push(asTextMark);
  const offer = (turn: Message, index: number) =>
    asText && index === opening.length - 1
      ? { ...turn, text: `${turn.text}\n\n${offerActions(offered)}` }
      : turn;

  let turns = await withScreen(opening.map(offer), environment);
  // The plan has the probe's turns, but not the screenshot that went with them.
  const exchanges = turns.flatMap((turn): Message[] => {
    const image = imageOf(turn);
    return image ? [{ role: "user", text: "(the screen at the start)", image }] : [];
  });
  for (let round = 1; ; round++) {
    const reply = await dialogue.send(turns, asText ? [] : offered, false);
    if (reply.outcome !== "answered") return { reply, exchanges };
    turns = await withScreen(await answerTo(reply, round, environment, asText), environment);
    if (turns.length === 0) return { reply, exchanges };
    exchanges.push({ role: "assistant", text: reply.text, calls: reply.calls }, ...turns);
    if (environment.over?.()) return { reply, exchanges };
    if (round < limits.toolRounds) continue;
    dialogue.marks.push(`stopped after ${round} rounds`);
    return { reply, exchanges };
  }
}
