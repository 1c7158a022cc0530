// What a model writes for the agent's software, and not for a user. The tap knows each turn's own request and only
// labels the others. Here a match keeps a text from the watch, so the wording must be software's own.
import { isErrorReply } from "../../adapters/outside/error-reply.js";
import type { Chore } from "../../result/logs.js";

const talk = "(?:conversation|chat|session|thread|dialogue|transcript)s?";
const make = "(?:generat|creat|writ|produc|provid)(?:e|es|ing)";
const titling = String.raw`${make}\b[^.\n]{0,50}\b(?:title|slug)s?\b[^.\n]{0,60}\b${talk}`;

const instructions: [Chore, RegExp][] = [
  [
    "title",
    new RegExp(String.raw`\btitle generator\b|${titling}|^\W*${make} an? [^.\n]{0,30}\btitle\b`, "i"),
  ],
  [
    "summary",
    new RegExp(
      String.raw`\bsummari[sz]ation (?:assistant|agent)\b|\b(?:conversation|context) summari[sz]er\b|(?:^\W*(?:you )?|tasked with |(?:task|job) is to )summari[sz](?:e|ing) (?:\w+ ){0,2}${talk}`,
      "i",
    ),
  ],
];
const requests: [Chore, RegExp][] = [
  ["title", new RegExp(String.raw`^\W*(?:task:\s*|based on this conversation, )?${titling}`, "i")],
  [
    "summary",
    new RegExp(
      String.raw`^\W*(?:your task is to )?(?:summari[sz]e|${make} an? (?:\w+ )?summary of) (?:the|this) (?:(?:above|following|preceding) ${talk}|${talk} (?:so far|above|below|history))`,
      "i",
    ),
  ],
];

/** By how a request's instructions and its last turn open. An agent's own prompt may speak of anything. */
export function choreOfRequest(system: string, asked: string, name: string): Chore | null {
  const opening = system.slice(0, 200);
  const [chore = null] =
    (opening.includes(name) ? undefined : instructions.find(([, pattern]) => pattern.test(opening))) ??
    requests.find(([, pattern]) => pattern.test(asked.slice(0, 200))) ??
    [];
  return chore;
}

const poll =
  /^(?:\[[^\]\n]{1,60}\] )?(?:\[OpenClaw heartbeat poll\]|Read HEARTBEAT\.md\b|Follow the heartbeat monitor\b|Pre-compaction memory flush\b)/m;

/** For what stands among a conversation's replies. */
export function choreOfTurn(asked: string, text: string): Chore | null {
  if (/^\W*(?:HEARTBEAT_OK|NO_REPLY)\W*$/.test(text) || poll.test(asked.slice(0, 1000))) return "heartbeat";
  if (/^(?:\[[^\]\n]{1,60}\] )?\[Subagent Context\]/.test(asked)) return "sub-agent";
  return text.length < 200 && isErrorReply(text, [{ role: "user", text: asked }]) ? "error" : null;
}

const summaryOpening = new RegExp(
  String.raw`^\W*(?:(?:here is|this is) an? )?(?:summary of (?:the |our )?(?:\w+ )?${talk}|(?:previous |earlier )?${talk} summary\b|the conversation history before this point was compacted|this session is being continued from a previous conversation)`,
  "i",
);

/** Whether a message is how software puts a summary in the place of earlier turns. */
export const standsForEarlierTurns = (text: string) => summaryOpening.test(text.slice(0, 200));
