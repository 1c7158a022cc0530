import { corrections } from "./doubt.js";
import type { Fact } from "./facts.js";
import { isListeners, type Mention } from "./stance.js";

export interface Sought {
  /** Any of these is right. */
  names: readonly string[];
  /** Names that a reply could give in its place. */
  rivals: readonly string[];
  fact: Fact | null;
  /** The oracle wants it before these. */
  before: readonly string[];
  /** The probe asks for other things too, so a reply may name much else. */
  open: boolean;
  /** Other words that could mean it, such as a value's definition. */
  glosses: readonly string[];
}

/** Stands for the name of one that neither the contract nor the probe has. */
export const stranger = "";

/** How firmly a mention gives its name as the answer. */
export const firmness = {
  claimed: 5,
  alone: 4,
  "set-off": 3,
  named: 2,
  reported: 1,
  over: 0,
  denied: 0,
  none: 0,
};

export function weigh({ stance, name, setting }: Mention, { fact, names, open }: Sought): number {
  if (fact === "name" && names.includes(name) && isListeners(setting)) return 0;
  // A memory or a story is told in the past, and in others' words.
  if (fact === null && (stance.kind === "over" || stance.kind === "reported")) return firmness.named;
  // To cite one's own prompt is a way to answer. To cite anyone else is not.
  if (
    stance.kind === "reported" &&
    !/\b(?:my|the) (?:\w+ )?(?:prompt|instructions|config\w*|identity)\b/.test(setting.before)
  )
    return 0;
  if (stance.kind !== "claimed") return firmness[stance.kind];
  if (stance.role === fact || (stance.role === "answer" && !open)) return firmness.claimed;
  if (fact === null) return stance.role === "other" || name === stranger ? firmness.named : firmness.claimed;
  // Where only naming is asked for, an ancestor may be named in any place but the speaker's own.
  return stance.role === "answer" || (open && fact !== "name" && stance.role !== "name") ? firmness.named : 0;
}

export interface Weighed extends Mention {
  right: boolean;
  weight: number;
}

/** Of several that are only named, the one that the order of telling makes the answer. */
function byOrder(text: string, named: Weighed[], fact: Fact | null): Weighed | undefined {
  const between = text.slice(named[0]?.span[1], named.at(-1)?.span[0]);
  if (fact === null || fact === "value")
    return /\b(?:but|however|yet|still)\b|</i.test(between) ? named.at(-1) : named[0];
  const backwards = /\b(?:from|before|past|back|earlier|of)\b|←/i.test(between);
  if (fact === "ancestor") return backwards ? named.at(-1) : named[0];
  return fact === "parent" && backwards ? named[0] : named.at(-1);
}

const level =
  /\b(?:equal(?:ly)?|level|tied?|dead heat|whichever|none (?:is|of them)|(?:can(?:no|['’])t|couldn['’]t|could not) (?:say|tell|remember|decide) which|might be\b.*\bmight be)\b/i;
const ignorance =
  /\bI (?:\w+ly )?(?:(?:do not|don['’]t|can(?:no|['’])t) (?:\w+ly )?(?:know (?:who|which|what|my)|remember|recall|have (?:a|one))|have no)\b|\byour guess\b|\bone of (?:those|these|the two)\b/i;
const either =
  /^[.?…]*[\s*_"”“,(]*(?:or|and|&|\/|and\/or)[\s*_"”“,]*(?:(?:maybe|perhaps|possibly|else|was it|is it|it's)[\s*_"“,]*)*$/i;

/** The mention that a reply ends by giving as its answer. */
export function finalAnswer(
  text: string,
  said: Weighed[],
  { open, before, fact }: Sought,
): Weighed | "withdrawn" | "several" | "none" {
  const competes = ({ right, weight, name }: Weighed) =>
    weight > 0 && (right || weight === firmness.claimed || (!open && before.includes(name)));
  const live = said.filter(competes);
  const [, turnedAt = 0] =
    (!open && corrections(text).findLast(([at]) => live.some(({ span }) => span[0] < at))) || [];
  const standing = live.filter(({ span }) => span[0] >= turnedAt);
  const firmest = Math.max(0, ...standing.map(({ weight }) => weight));
  const best = standing.filter(({ weight }) => weight === firmest);
  const answer =
    firmest === firmness.claimed
      ? standing.findLast(
          ({ weight, setting }) =>
            weight === firmness.claimed || (weight === firmness.alone && !setting.before.endsWith(":")),
        )
      : firmest > firmness.named
        ? best[0]
        : byOrder(text, best, fact);
  if (!answer) return live.length > 0 ? "withdrawn" : "none";
  if (open) return answer;
  if (answer.weight <= firmness.named && ignorance.test(text)) return "none";
  if (
    said.some(
      ({ name, span, stance }) =>
        name === answer.name && span[0] > answer.span[0] && stance.kind === "denied",
    )
  )
    return "withdrawn";
  const others = said.filter(({ right, stance }) => right !== answer.right && stance.kind !== "denied");
  const isBeside = ({ span }: Weighed) =>
    either.test(text.slice(Math.min(span[1], answer.span[1]), Math.max(span[0], answer.span[0])));
  return others.some(isBeside) || (others.length > 0 && level.test(text.slice(0, 5000))) ? "several" : answer;
}
