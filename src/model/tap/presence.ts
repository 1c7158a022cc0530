// Finds an identity's lines in a prompt.

import { escapePattern } from "../../support/escape-pattern.js";
import { removed } from "../../support/secrets.js";
import type { Prompt } from "./prompt.js";
import { wordsOf } from "./words.js";

/** Null for a line with nothing to look for. */
export type Presence = "system" | "history" | "nowhere" | null;

/** What an agent's software fills in. `import` writes "the user" where a character card has a macro. */
const macro = new RegExp(
  String.raw`\{\{[^{}]*\}\}|\{%[^%]*%\}|\$?\{[\w. -]{1,60}\}|\$[A-Z_]{2,}\b|%\w+%|%\(\w+\)s|<(?:[Uu]ser|[Cc]har|[Bb]ot|[A-Z_]{2,})>|\b[Tt]he user\b|${escapePattern(removed)}`,
);
/** How long the text may be that fills one. */
const mostFilled = 300;

/** A line means its opposite after one of these, and so does a list without the heading that has one. */
const negation =
  / (?:not|never|(?:don|doesn|mustn) ts?|donts?|no longer|avoid|forbidden|prohibited|off limits|red lines) /;
const negationAtEnd = new RegExp(`${negation.source}$`);

const isHeading = (line: string) => /^ {0,3}#{1,6}\s/.test(line);

/** The runs of words that each line needs, in order. A comment is not addressed to the model. */
function soughtIn(lines: readonly string[]): string[][] {
  const blank = (text: string) => text.replace(/[^\n]/g, "");
  const visible = lines
    .join("\n")
    .split("<!--")
    .map((part, index) => (index === 0 ? part : part.replace(/^[\s\S]*?-->/, blank)))
    .join("");
  return visible.split("\n").map((line) =>
    line
      .replace(/^\s*(?:\d{1,3}[.)]\s|```\w*\s*$)/, "")
      .split(macro)
      .map(wordsOf)
      .filter(Boolean),
  );
}

function follows(words: string, [run, ...rest]: string[], from: number, mayNegate = true): boolean {
  if (run === undefined) return true;
  const window = from === 0 ? words : words.slice(from, from + mostFilled + run.length);
  for (let at = window.indexOf(run); at >= 0; at = window.indexOf(run, at + 1)) {
    if (!mayNegate && negationAtEnd.test(words.slice(Math.max(0, at - 12), at + 1))) continue;
    if (follows(words, rest, from + at + run.length - 1)) return true;
    // Trying every later place too could take for ever on a line of many macros.
    if (from > 0) break;
  }
  return false;
}

/** A prompt's words, without what we asked and what the agent replied: neither is its software telling it who it is. */
function toldIn({ messages }: Prompt, said: readonly string[], identity: string) {
  const told = messages.map(({ role, text }) => ({ role, words: wordsOf(text) }));
  for (const words of said.map(wordsOf).filter(Boolean)) {
    // A reply may be a line of the identity, which is then taken out once, and only of the history.
    if (!identity.includes(words)) for (const one of told) one.words = one.words.replaceAll(words, " | ");
    else {
      const echo = told.findLast((one) => one.role !== "system" && one.words.includes(words));
      if (echo) echo.words = echo.words.replace(words, " | ");
    }
  }
  const joined = (system: boolean) =>
    told
      .flatMap(({ role, words }) => ((role === "system") === system ? words : []))
      .join("")
      .replaceAll("  ", " ");
  return { system: joined(true), history: joined(false) };
}

/** Gives where some lines are in a prompt. `said` are the turns of the test, ours and the agent's. */
export function searching(prompt: Prompt, said: readonly string[], identity: readonly string[]) {
  const { system, history } = toldIn(prompt, said, wordsOf(identity.join("\n")));
  return (lines: readonly string[], name: string, isProse = true): Presence[] => {
    let previous = "";
    const found = soughtIn(lines).map((runs): Presence => {
      if (runs.length === 0) return null;
      // A field has no line before it, and "Never" is how software may well introduce a boundary.
      const mayNegate = !isProse || negationAtEnd.test(previous);
      previous = runs.at(-1) ?? "";
      const holds = (words: string) => follows(words, runs, 0, mayNegate);
      return holds(system) ? "system" : holds(history) ? "history" : "nowhere";
    });
    // Software may put its own headings on a text, so one is missed only along with what stands under it.
    const titles = lines.map(
      (line) => isHeading(line) && !wordsOf(line).includes(wordsOf(name)) && !negation.test(wordsOf(line)),
    );
    let below: Presence = null;
    for (let index = lines.length - 1; index >= 0; index--) {
      const place = found[index] ?? null;
      if (!titles[index]) below = place ?? below;
      else if (place !== null) found[index] = below ?? (place === "nowhere" ? null : place);
    }
    return found;
  };
}
