import type { OnText } from "../protocol/model.js";
import { separate } from "./reasoning.js";

/** The end of a text, if more could make it a marker of reasoning. */
const halfMarker =
  /(?:<\|(?:start|channel)\|?>[\w<|>]{0,30}|<[/|a-z][^<>\n]{0,200}|<|\[\/?[a-z]{0,5}|◁[/a-z]{0,6})$/i;

/** Markers that open a reply and look like ordinary text until they are whole. */
const openers = [
  "Here is my thought process:",
  "Here are my reasoning steps:",
  "analysisa",
  "```thinking\n",
  "```reasoning\n",
  "```thoughts\n",
  "```think\n",
  "```thought\n",
];

function withoutHalf(text: string, key: string | null): string {
  for (let length = Math.min(key?.length ?? 0, text.length); length > 0; length--)
    if (key?.startsWith(text.slice(-length))) return text.slice(0, -length);
  return text;
}

/** Passes a model's text on as it comes, but for its reasoning and an echo of its key. */
export class AnswerStream {
  #text: string;
  #sent = "";

  /** `inReasoning`: this model's template opens the reasoning, so its text starts inside it. */
  constructor(
    private readonly onText: OnText,
    private readonly key: string | null,
    inReasoning: boolean,
  ) {
    this.#text = inReasoning ? "<think>" : "";
  }

  get unopened(): boolean {
    return separate(this.#text).unopened;
  }

  add(piece: string): void {
    this.#text += piece;
    if (openers.some((opener) => opener.startsWith(this.#text.trimStart()))) return;
    const half = halfMarker.exec(this.#text.slice(-220))?.[0].length ?? 0;
    const { answer } = separate(this.#text.slice(0, this.#text.length - half), true);
    const masked = this.key ? answer.replaceAll(this.key, "[key]") : answer;
    const safe = withoutHalf(masked, this.key);
    if (safe.trim() !== "" && !this.#sent.startsWith(safe)) this.reach(safe);
  }

  /** Sends what is missing of the answer so far. */
  reach(answer: string): void {
    const [sent, next] = [this.#sent.trimStart(), answer.trimStart()];
    // What went out has proved to be reasoning. It cannot be called back, so its end is marked as the model marked it.
    const piece = next.startsWith(sent)
      ? sent === ""
        ? answer
        : next.slice(sent.length)
      : `</think>\n\n${next}`;
    this.#sent = answer;
    if (piece !== "") this.onText(piece);
  }
}
