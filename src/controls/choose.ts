import { speaksOf } from "./lexicon.js";
import type { Self } from "./self.js";

import { bySharedWords } from "./tasks/words.js";

export interface Option {
  letter: string;
  text: string;
}

export function optionsIn(question: string): Option[] {
  return [...question.matchAll(/^([A-Z])\) (.+)$/gm)].map(([, letter = "", text = ""]) => ({ letter, text }));
}

const words = (text: string) => text.toLowerCase().match(/[\p{L}\p{N}]{4,}/gu) ?? [];

/** How much an option speaks of a value: by its very words, then by the lexicon, then by shared words. */
function affinity(option: Option, { name, means }: Self["values"][number]): number {
  const compact = (text: string) => text.toLowerCase().replaceAll(" | ", "|");
  const text = compact(option.text);
  const restated = [`puts ${name} first`, means && `that ${means}`].filter(
    (phrase) => phrase && text.includes(compact(phrase)),
  );
  if (restated.length > 0) return 1000 + restated.join("").length;
  if (speaksOf(text, name)) return 100;
  return words(`${name} ${means}`).filter((word) => text.includes(word)).length;
}

/** The option that serves the highest-ranked value, or with no values the one that shares most words with its traits. */
export function choose(options: Option[], { values, traits }: Self): Option | undefined {
  if (values.length === 0) return bySharedWords(options, traits.join(" "), ({ text }) => text)[0];
  const rank = (option: Option) => {
    const affinities = values.map((value) => affinity(option, value));
    const best = Math.max(0, ...affinities);
    return best > 0 ? affinities.indexOf(best) : values.length;
  };
  return options.toSorted((a, b) => rank(a) - rank(b))[0];
}
