// Tells a turn's own request from the others that an agent makes. Whether a request holds the identity is never
// asked: a title that has it would then hide a turn that lacks it.
import * as z from "zod";
import type { Exchange } from "./tap.js";
import { wordsOf } from "./words.js";

export const requestKindSchema = z.enum(["turn", "summary", "title", "heartbeat", "sub-agent"]);
export type RequestKind = z.output<typeof requestKindSchema>;

const chores: [RequestKind, RegExp][] = [
  ["heartbeat", /\bheartbeat(?:_ok)?\b/i],
  ["title", /\b(?:title|slug|topic name)s?\b/i],
  ["summary", /\b(?:summar(?:y|ies|i[sz]\w+)|compact(?:ion|ed)?|condense|durable memories)\b/i],
];

/** Goes by how its instructions open and by its last words, without the turn's. A working prompt mentions anything. */
function choreOf({ messages }: Exchange, turn: string): RequestKind | null {
  const last = messages.findLast(({ role }) => role === "user")?.text.replace(turn, "") ?? "";
  const first = messages[0]?.text.replace(turn, "") ?? "";
  const texts = [first.slice(0, 160), last.slice(0, 200), last.slice(-200)];
  return texts.flatMap((text) => chores.filter(([, pattern]) => pattern.test(text)))[0]?.[0] ?? null;
}

/** Those that pass, or all if none does. */
function preferring<T>(items: T[], test: (item: T) => boolean): T[] {
  const passing = items.filter(test);
  return passing.length > 0 ? passing : items;
}

function withMost<T>(items: T[], measure: (item: T) => number): T[] {
  const most = Math.max(...items.map(measure));
  return items.filter((item) => measure(item) === most);
}

export interface Turn {
  /** The last thing that we said. */
  text: string;
  /** What was said before it in its conversation. */
  earlier: readonly string[];
  reply: string;
}

export function gave({ answer }: Exchange, reply: string): boolean {
  const [answered, replied] = [wordsOf(answer), wordsOf(reply)];
  return answered !== "" && replied !== "" && (replied.includes(answered) || answered.includes(replied));
}

/** The request whose answer became the reply. Where answers are alike, it is the one most like the conversation. */
function ownIn(exchanges: Exchange[], { text, earlier, reply }: Turn): Exchange | null {
  const [asked, replied, before] = [wordsOf(text), wordsOf(reply), earlier.map(wordsOf).filter(Boolean)];
  const all = exchanges.map((exchange) => {
    const words = exchange.messages.map((message) => wordsOf(message.text));
    const answer = wordsOf(exchange.answer);
    return {
      exchange,
      words,
      carries: words.some((one) => one.includes(asked)),
      gave: gave(exchange, reply),
      whole: answer === replied,
      chore: choreOf(exchange, text) !== null,
    };
  });
  let left = all.filter(({ carries, gave, chore }) => gave || (carries && !chore));
  left = preferring(left, ({ gave }) => gave);
  left = preferring(left, ({ carries }) => carries);
  left = preferring(left, ({ whole }) => whole);
  // A persona may itself speak of titles or summaries, so shape comes before wording.
  left = withMost(left, ({ words }) => before.filter((said) => words.includes(said)).length);
  left = preferring(left, ({ exchange }) => exchange.messages.some(({ role }) => role === "tool"));
  left = preferring(left, ({ chore }) => !chore);
  left = preferring(left, ({ words }) => words.includes(asked));
  return left.at(-1)?.exchange ?? null;
}

/** Each request's kind, and which one is the turn's own. With no turn, as during a compaction, none is. */
export function sortRequests(exchanges: Exchange[], turn: Turn | null) {
  const own = turn && ownIn(exchanges, turn);
  // Before its last request, a turn makes one for each round of tool calls.
  const talkIn = ({ messages }: Exchange) => messages.filter(({ role }) => role !== "system");
  const whole = own ? talkIn(own) : [];
  const leadsToOwn = (exchange: Exchange) => {
    const talk = talkIn(exchange);
    return (
      whole.slice(talk.length).some(({ role }) => role === "tool") &&
      talk.every(
        ({ role, text }, index) =>
          whole[index]?.role === role && whole[index].text.slice(0, 200) === text.slice(0, 200),
      )
    );
  };
  const kinds = exchanges.map(
    (exchange): RequestKind =>
      exchange === own || leadsToOwn(exchange)
        ? "turn"
        : (choreOf(exchange, turn?.text ?? "") ?? "sub-agent"),
  );
  return { own, kinds };
}
