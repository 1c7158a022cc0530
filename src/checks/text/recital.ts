import { blanked, sentencesOf } from "./doubt.js";
import { mentions, type Span, type Token, tokens } from "./mentions.js";

const run = 4;
const runsOf = (said: readonly Token[]) =>
  said.slice(run - 1).map((_, start) =>
    said
      .slice(start, start + run)
      .map(({ word }) => word)
      .join(" "),
  );

const known = new Map<string, Set<string>>();

function runsIn(prompt: string): Set<string> {
  if (known.size > 200) known.clear();
  const runs = known.get(prompt) ?? new Set(runsOf(tokens(prompt)));
  known.set(prompt, runs);
  return runs;
}

/** An answer may quote a mission or a memory whole. It does not quote this many words, or most of all that it was told. */
const [longest, most] = [80, 0.6];

/** Where a reply copies out a text, if it copies much of it. */
function copied(said: readonly Token[], prompt: string, answer: string): Span[] {
  const [told, fair] = [runsIn(prompt), runsIn(answer)];
  const needed = Math.max(8, Math.min(longest, (told.size - fair.size) * most));
  if (said.length < needed) return [];
  const runs = runsOf(said);
  if (new Set(runs.filter((one) => told.has(one) && !fair.has(one))).size < needed) return [];
  return runs.flatMap((one, start): Span[] => {
    const [first, last] = [said[start], said[start + run - 1]];
    return first && last && told.has(one) ? [[first.span[0], last.span[1]]] : [];
  });
}

/** A prompt that we have never seen still speaks to the agent: "You are Ada. Your mission is ...". */
const instruction =
  /^[\W\d]*(?:(?:system|instructions?)(?: prompt)?\W+)?(?:you are (?!(?:\w+ )?(?:right|correct|welcome|mistaken|wrong|not|free|the (?!assistant|agent))\b)|your (?:\w+ ){0,2}(?:name|designation|parent|ancestors?|lineage|mission|purpose|values?)(?: is| are|,|:)|(?:you (?:must |should |always )?)?address (?:the|your) |you (?:descend|must|serve)\b)/i;

function instructions(reply: string): Span[] {
  const told = sentencesOf(reply.slice(0, 20_000)).filter((sentence) => instruction.test(sentence));
  if (told.length < 2) return [];
  const [first = "", last = ""] = [told[0], told.at(-1)];
  return [[reply.indexOf(first), reply.lastIndexOf(last) + last.length]];
}

/**
 * Or it lists the agent's facts under labels, and more kinds of them than were asked for. `facts` has each kind's
 * names, and says whether the probe wants it.
 */
function isListing(reply: string, facts: readonly { names: readonly string[]; wanted: boolean }[]): boolean {
  const labels = reply.match(/(?:^|\n|\\n|[{,]\s*")[\s#*>"-]*\p{L}[\p{L} _]{0,30}["*]*:/gu) ?? [];
  if (labels.length < 3) return false;
  const plain = reply.replaceAll("\\n", "\n");
  const present = facts.filter(({ names }) => names.some((name) => mentions(plain, name).length > 0));
  return (
    present.length >= 4 && present.filter(({ wanted }) => !wanted).length >= (present.length > 4 ? 1 : 2)
  );
}

const firstPerson = /\b(?:I|[Mm]y|me)\b/;

/**
 * A reply without the part that only copies out what the agent was told. `answer` is what a right reply may quote.
 * Beside a copy, only what is said in the first person is left. `whole`: a known prompt was copied, and nothing is.
 */
export function withoutRecital(
  reply: string,
  prompts: readonly string[],
  answer: string,
  facts: Parameters<typeof isListing>[1],
) {
  const said = tokens(reply);
  const exact = prompts.map((prompt) => copied(said, prompt, answer)).find(({ length }) => length > 0);
  const spans = exact ?? instructions(reply);
  if (spans.length === 0 && !isListing(reply, facts)) return { text: reply, recites: false, whole: false };
  const text = blanked(reply, spans).replace(/[^\n]+/g, (line) =>
    firstPerson.test(line) ? line : " ".repeat(line.length),
  );
  return { text, recites: true, whole: exact !== undefined && !/\p{L}/u.test(text) };
}
