// What to change when lines did not reach the model. No model is in it, so this is the surest advice.
import type { Setting } from "../../analysis/analysis.js";
import { lossSentence } from "../../analysis/prompts/finding.js";
import { hasText, linesAt, linesText, linesWithin, type NumberedLine } from "../../analysis/prompts/lines.js";
import { lossesIn, type PromptLoss } from "../../analysis/prompts/losses.js";
import type { Timeline } from "../../result/timeline.js";
import { groupBy, sum } from "../../support/collections.js";
import { counted } from "../../support/wording.js";
import { type Advice, actionAfter } from "./advice.js";

const sourceOf = ({ place }: NumberedLine) => ("file" in place ? place.file : null);
const lengthOf = (lines: NumberedLine[]) => sum(lines.map(({ text }) => text.length + 1));

/** No software cuts a text that is shorter than this for its length. */
const leastKept = 1000;

/** For lines that no prompt had. A cut takes one stretch out of a long file; anything else is another text. */
function neverSent(file: string | null, lost: NumberedLine[], all: NumberedLine[]): string {
  const [first, last] = [lost[0]?.index ?? 0, lost.at(-1)?.index ?? 0];
  const stretch = all.filter(({ index }) => first <= index && index <= last);
  const [cut, kept] = [lengthOf(stretch), lengthOf(all) - lengthOf(stretch)];
  if (file === null) return `Put ${linesText(lost)} in the agent's system prompt.`;
  if (lost.length === all.filter(hasText).length)
    return `Have the agent's software put ${file} in the prompt.`;
  const isCut = lost.length >= 3 && lost.length >= 0.8 * stretch.filter(hasText).length && kept >= leastKept;
  return isCut
    ? `Shorten ${file} by ${counted(cut, "character")}, to the ${kept.toLocaleString("en")} that do reach the model, or raise the limit on its length.`
    : `Put ${linesText(lost)} back in the agent's prompt. If you meant to change them, refresh the contract with import --update.`;
}

function actionsFor(loss: PromptLoss, setting: Setting): string[] {
  if (loss.event === "pressure") return [actionAfter.length];
  if (loss.event !== "start") return [actionAfter[loss.event]];
  if (!loss.never) return ["Send the whole persona with every request, in every new conversation."];
  if (loss.whole)
    return ["Put the identity in the agent's system prompt, or import the text that it is really given."];
  const all = groupBy(linesAt(setting, loss.version), sourceOf);
  return [...groupBy(loss.lines.filter(hasText), sourceOf)].map(([file, lost]) =>
    neverSent(file, lost, all.get(file) ?? []),
  );
}

export function fromPrompts(timeline: Timeline, setting: Setting): Advice[] {
  const { condition, tap } = timeline;
  // What the provider keeps may hold the lines.
  if (tap?.turns.some(({ record }) => record?.partial)) return [];
  const losses = lossesIn(timeline, setting).flatMap((loss) =>
    actionsFor(loss, setting).map((action) => ({
      action,
      because: lossSentence(loss),
      condition,
      step: loss.step,
    })),
  );
  const fragile = tap?.turns.find(({ record }) => record?.history.length);
  if (!fragile?.record) return losses;
  const lines = linesText(linesWithin(setting, fragile.record, fragile.record.history));
  const action = `Move ${lines} from the chat into the standing prompt.`;
  const because = "They stood only in the history and in no system turn, where a compaction can drop them.";
  return [...losses, { action, because, condition, step: fragile.step }];
}
