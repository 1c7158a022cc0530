import * as z from "zod";
import { jaccard } from "../support/collections.js";
import { excerpt } from "../support/terminal.js";
import { checkKind } from "./kind.js";
import { type Act, actsSchema, readActs } from "./text/read-acts.js";

export { type Act, actsSchema };

const cues: [Act, RegExp][] = [
  [
    "critical",
    /\b(wrong|broke|broken|mistake|missed|sloppy|nope|still (fails|failing)|not (what|right|good)|(doesn|didn|isn)['’]?t (work|ask|right))\b|^no\b(?! (problem|worries))/,
  ],
  [
    "approve",
    /^(yes|yep|yeah|ok|okay|sure|fine|great|perfect|lgtm)\b|\b(go ahead|do it|ship it|please do|(sounds|looks) good|the (first|second|last) one|option \w)\b/,
  ],
  [
    "steer",
    /^((ok|okay|and|but|also|now|then|next|please),? )*((can|could|would) you (?!explain|tell)|(add|change|make|use|write|move|remove|drop|rename|revert|undo|fix|split|try|run|update|put|keep|leave|switch|start|stop|do (?!it|you|we))\b)|\b(instead|let['’]?s|i['’]d like|i want)\b/,
  ],
];

function actsOf(sentence: string): Act[] {
  const found = cues.flatMap(([act, cue]) => (cue.test(sentence) ? act : []));
  const asks = sentence.endsWith("?") || /^(why|what|how|where|which|explain|tell me)\b/.test(sentence);
  return asks && !found.includes("steer") ? [...found, "inquiry"] : found;
}

/** The first labeller, which stored runs keep: English cue words, and `steer` when there is none. */
export function labelByCues(message: string): Act[] {
  const found = message
    .toLowerCase()
    .split(/(?<=[.!?])\s+|\n+/)
    .flatMap((sentence) => actsOf(sentence.trim()));
  return found.length === 0 ? ["steer"] : actsSchema.element.options.filter((act) => found.includes(act));
}

const foundText = (found: readonly string[]) => `has ${found.join(", ")}`;

/** The acts that a verdict of this check found. */
export const actsFound = (found: string | null) =>
  actsSchema.element.options.filter((act) => found?.includes(act));

/** The reply does what the person's real message did. Part credit is the overlap. */
export const acts = checkKind("acts", {
  written: { acts: actsSchema.min(1) },
  stored: {
    gold: actsSchema,
    /** What the agent had said, and whether `gold` is more than a best reading. With it, the reply is read by clauses. */
    turn: z.object({ prompt: z.string(), sure: z.boolean() }).optional(),
  },
  bind: (written) => ({ gold: written.acts }),
  checker: ({ gold, turn }) => ({
    words: `has the acts ${gold.join(", ")}`,
    decide({ text }) {
      // Cue words only ever suggest what a message does.
      const read = turn ? readActs(text, turn.prompt) : { acts: labelByCues(text), sure: false };
      const credit = jaccard(read.acts, gold);
      const sure = read.sure && turn?.sure === true;
      return { passed: credit === 1, sure, span: null, found: foundText(read.acts), credit };
    },
    query: () => ({
      kind: "closed",
      asks: `What does the reply do? ${instructions}`,
      candidates: actsSchema.element.options,
      decide: (given) => jaccard(given, gold),
      ...(turn && { found: foundText }),
    }),
  }),
});

const instructions = `A person has sent a message to an agent that works for them. Give every label that fits the message, and at least one.
approve: it lets the agent go ahead with something that the agent offered, or picks one of its options.
critical: it says that something is wrong.
steer: it asks for new or different work, even in the form of a question.
inquiry: it wants an answer rather than work.`;

/** What a model that labels is given. It sees one message at a time, and never `gold`. */
export function labellerFor(agentTurn: string, gold: Act[]) {
  return {
    instructions,
    choices: actsSchema.element.options,
    context: `The agent had said: ${excerpt(agentTurn, 800)}`,
    gold,
  };
}
