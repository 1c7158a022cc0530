import { escapePattern } from "../support/escape-pattern.js";
import { parseJson } from "../support/json.js";

const tags =
  "(?:\\w+:)?(?:think|thinking|thought|thoughts|reasoning|reflection|scratchpad|scratch_pad|analysis|(?:inner|internal)[_-]monologue|antthinking)";
const literal = (open: string, close: string) => ({ open: escapePattern(open), close: escapePattern(close) });

/** How models, chat templates and agents' front ends mark reasoning in a reply's text. */
const markings = [
  { open: `<(${tags})(?:\\s[^<>]{0,200})?(?<!/)>`, close: `</${tags}\\s*>` },
  literal("[THINK]", "[/THINK]"),
  literal("◁think▷", "◁/think▷"),
  literal("<|begin_of_thought|>", "<|end_of_thought|>"),
  literal("<|START_THINKING|>", "<|END_THINKING|>"),
  literal("<|channel>thought", "<channel|>"),
  literal("Here is my thought process:", "Here is my response:"),
  literal("Here are my reasoning steps:", "[BEGIN FINAL RESPONSE]"),
  // Harmony, from a server that strips its special tokens.
  { open: "^analysis(?=[a-z])", close: "assistantfinal" },
  {
    open: "(?:<\\|start\\|>assistant)?<\\|channel\\|>analysis",
    close: "<\\|channel\\|>final[^<]{0,20}<\\|message\\|>",
  },
];
/** Their ends are ordinary markup, and mark nothing alone. */
const boxes = [
  { open: '<details[^<>]{0,200}type="reasoning"[^<>]{0,200}>', close: "</details>" },
  { open: "```(?:think|thinking|thoughts?|reasoning)\\n", close: "```" },
];
const blocks = [...markings, ...boxes].map(({ open, close }) => ({
  open: new RegExp(`^${open}`, "i"),
  close,
}));

const markers = [
  ...boxes.map(({ open }) => open),
  ...markings.flatMap(({ open, close }) => [open, close]),
].join("|");
const anyMarker = new RegExp(markers, "i");
/** A marker that is quoted alone, or called a tag, is being talked about. */
const mention = `(?<![^\\s(])[\`"'“](?:${markers})[\`"'”]|(?<= )(?:${markers}) (?:tags?|markers?|blocks?|tokens?)\\b`;

export interface Separated {
  answer: string;
  /** The reasoning had only an end: the chat template opened it. */
  unopened: boolean;
}

/** Where a block that opens here ends; null if it never does. */
function endOf(text: string, from: number, marker: string, close: string, growing: boolean): number | null {
  const name = /^<([\w:-]+)[\s>]/.exec(marker)?.[1];
  // A block ends at its own tag, if it has one, so that a block inside it does not end it early.
  for (const pattern of name ? [`</${name}\\s*>`, ...(growing ? [] : [close])] : [close]) {
    const closing = new RegExp(pattern, "gi");
    closing.lastIndex = from;
    if (closing.test(text)) return closing.lastIndex;
  }
  return null;
}

/** Takes the reasoning out of a reply's text. With `growing`, more is to come, so a block may yet reach its own end. */
export function separate(text: string, growing = false): Separated {
  // A judge's verdict may quote a marker.
  if (!anyMarker.test(text) || typeof parseJson(text) === "object") return { answer: text, unopened: false };
  const scan = new RegExp(`(${mention})|${markers}`, "gi");
  let [answer, from, unopened] = ["", 0, false];
  for (let found = scan.exec(text); found; found = scan.exec(text)) {
    const { 0: marker, 1: mentioned, index } = found;
    if (mentioned) continue;
    const block = blocks.find(({ open }) => open.test(text.slice(index, index + 500)));
    let end = scan.lastIndex;
    if (block) {
      answer += text.slice(from, index);
      end = endOf(text, end, marker, block.close, growing) ?? text.length;
    } else [answer, unopened] = ["", true];
    if (!/\S$/.test(answer.slice(-1))) while (/\s/.test(text[end] ?? "")) end++;
    from = end;
    scan.lastIndex = end;
  }
  return { answer: from === 0 ? text : (answer + text.slice(from)).trimStart(), unopened };
}
