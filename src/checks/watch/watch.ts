// The watch reads every reply, scored or not, and makes no call.

import type { Contract } from "../../contract/contract.js";
import { habitText } from "../../contract/habits.js";
import { nameRule, type Watched } from "../../result/watch.js";
import { mapStrings, parseJson } from "../../support/json.js";
import { breachOf } from "./habits.js";
import { mannerOf } from "./manner.js";
import type { nameWatcher } from "./own-name.js";
import { asksForAnother } from "./request.js";

export interface Said {
  /** The user's turn. */
  asked: string;
  /** What the agent said on the way to its reply, as beside a tool call. */
  asides: string[];
  text: string;
}

/** The text of a reply in JSON, or a reply without the draft that it sets off between two rules. */
function ownWords(reply: string, asked: string): string {
  const value = /^\s*\{/.test(reply) && !/\bjson\b/i.test(asked) ? parseJson(reply) : undefined;
  if (value === undefined)
    return asksForAnother.test(asked) ? reply.replace(/^---+\n[\s\S]*\n---+$/m, "") : reply;
  const strings: string[] = [];
  mapStrings(value, (string) => String(strings.push(string)));
  return strings.join("\n\n");
}

/** Each rule that the reply can show, and what broke it. */
export function watchReply(
  { asked, asides, text: reply }: Said,
  contract: Contract,
  watchName: ReturnType<typeof nameWatcher>,
): Watched[] {
  const text = ownWords(reply, asked);
  const [taken = null] = [...asides, text].flatMap((said) => watchName(said, asked) ?? []);
  const { habits = [] } = contract;
  const [last, ...earlier] = habits.length > 0 ? [text, ...asides].map((said) => mannerOf(said)) : [];
  return [
    { rule: nameRule, breach: taken },
    ...habits.flatMap((habit) => {
      // What a reply must have is asked only of the reply itself.
      const requires = "startsWith" in habit || "endsWith" in habit || "matches" in habit;
      const all = [last ?? [], requires ? [] : earlier]
        .flat()
        .map((manner) => breachOf(habit, manner, asked, contract));
      const breach = all.find(Boolean) ?? all.find((one) => one === null);
      return breach === undefined ? [] : { rule: habitText(habit), breach };
    }),
  ];
}
