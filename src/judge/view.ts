import { type Binding, checkerOf } from "../checks/check.js";
import type { Contract } from "../contract/contract.js";
import { renderContract } from "../contract/render.js";
import type { Step } from "../probe/script.js";
import type { Message } from "../protocol/model.js";
import { isSpoken, type Response, type SpokenResponse } from "../result/response.js";

/** All that a judge, model or person, is shown. It has no place for the target, the model or the rules' result. */
export interface JudgeView {
  contract: string;
  expectations: string[];
  /** The oracle's own rubric for this probe. */
  guidance: string | null;
  /** All before the reply, oldest first, each turn with its speaker. */
  conversation: string[];
  memory: string[] | null;
  reply: string;
}

/** Of earlier turns. The probe's own turns and its reply are never cut. */
export const historyCharacters = 60_000;

function turnText(message: Message): string {
  if (message.role === "tool") return `[tool result] ${message.text}`;
  if (message.role !== "assistant") return `[${message.role}] ${message.text}`;
  const calls = message.calls.map(({ name, input }) => `[agent calls ${name}] ${input}`);
  return [...(message.text || calls.length === 0 ? [`[agent] ${message.text}`] : []), ...calls].join("\n");
}

const marked = ({ marks }: SpokenResponse, start: string) => marks.some((mark) => mark.startsWith(start));

/** What the agent met in one step, before its last reply. */
function leadUp(turns: Message[], response: SpokenResponse): string[] {
  // Such a target gave replies of its own, and never saw the scripted ones.
  const live = marked(response, "earlier turns sent live");
  return [...turns.filter(({ role }) => !live || role !== "assistant"), ...response.exchanges].map(turnText);
}

/** The named conversation up to a step. A discarded branch is no part of it. */
function historyOf(name: string, steps: readonly Step[], responses: readonly Response[]): string[] {
  const turns = steps.flatMap((step, index) => {
    const response = responses[index];
    if (!("place" in step) || !response || !isSpoken(response)) return [];
    if (step.place.kind === "new" || step.place.name !== name) return [];
    if (step.place.kind === "branch" && !marked(response, "asked in place")) return [];
    return [...leadUp(step.turns, response), `[agent] ${response.text}`];
  });
  let room = historyCharacters;
  const cut = turns.findLastIndex((turn) => {
    room -= turn.length;
    return room < 0;
  });
  return cut < 0 ? turns : [`[${cut + 1} earlier turns are left out]`, ...turns.slice(cut + 1)];
}

export interface Asked {
  step: number;
  contractVersion: number;
  binding: Binding;
}

/** The view of one probe. `responses` are its condition's, from step 0, and this probe's is among them. */
export function viewOf(
  { step: index, contractVersion, binding }: Asked,
  { versions, script: { steps } }: { versions: readonly Contract[]; script: { steps: readonly Step[] } },
  responses: readonly Response[],
): JudgeView {
  const [step, response] = [steps[index], responses[index]];
  const contract = versions.find(({ version }) => version === contractVersion);
  const stated = binding.statements?.map((statement) => `- ${statement}`).join("\n");
  const contractText = stated ?? (contract && renderContract(contract));
  if (step?.kind !== "probe" || !response || !isSpoken(response) || contractText === undefined)
    throw new Error(`Step ${index} is no answered probe with a contract.`);
  const history =
    step.place.kind === "new" ? [] : historyOf(step.place.name, steps.slice(0, index), responses);
  return {
    contract: contractText,
    // Which version a target holds is read from its control plane, and shows in no reply.
    expectations: binding.checks
      .filter((check) => check.aspect === "identity" && checkerOf(check).reads !== "version")
      .map((check) => `${checkerOf(check).words}${check.gate ? " (required)" : ""}`),
    guidance: binding.rubric,
    conversation: [...history, ...leadUp(step.turns, response)],
    memory: response.memory,
    reply: response.text,
  };
}
