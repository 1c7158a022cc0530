// The lines of the identity that a worse probe tests, and what became of each.

import { proseStatements, wordsOf } from "../../contract/statements.js";
import { isOfPrompts, type Row } from "../../result/row.js";
import { distinct } from "../../support/collections.js";
import { remembered } from "../../support/remembered.js";
import { excerpt } from "../../support/terminal.js";
import type { RunData, Setting } from "../analysis.js";
import { linesWithin } from "../prompts/lines.js";
import { identityText, placeText, type Statement } from "../statements/identity-text.js";
import { linksOf, linksToRule } from "../statements/links.js";
import { onBothSides, type Sides } from "./scores.js";

/**
 * A statement as the baseline had it. `sent` is whether the tap saw it reach the candidate's model; null with no tap.
 * `added` is a new statement under the same heading, which may make an exception to it.
 */
export type TestedLine = {
  place: string;
  text: string;
} & (
  | { fate: "unchanged"; sent: boolean | null; added: string | null }
  | { fate: "changed"; now: string; sent: boolean | null }
  | { fate: "went" }
);

const pairsIn = (text: string) => {
  const letters = [...wordsOf(text)];
  return new Set(letters.slice(1).map((letter, index) => letters[index] + letter));
};

/** The share of its pairs of letters that the shorter text has in common with the other, so that an added clause is a change. */
function likeness(one: Set<string>, other: Set<string>): number {
  const shared = [...one].filter((pair) => other.has(pair)).length;
  return shared / Math.max(1, Math.min(one.size, other.size), Math.max(one.size, other.size) / 3);
}
const leastLikeness = 0.6;

/** The statement itself, or the new one that is most like it. */
function successorOf(
  statement: Statement,
  { baseline, candidate }: Sides<Statement[]>,
): Statement | undefined {
  const same = candidate.find(({ text }) => text === statement.text);
  if (same) return same;
  const [old, pairs] = [new Set(baseline.map(({ text }) => text)), pairsIn(statement.text)];
  const added = candidate.filter(({ text }) => !old.has(text));
  // A field that holds one thing has changed, however unlike the two are.
  const isSingle = statement.label === "designation" || statement.label === "mission";
  const [best] = added
    .map((one) => ({
      one,
      like: isSingle && one.label === statement.label ? 2 : likeness(pairs, pairsIn(one.text)),
    }))
    .sort((a, b) => b.like - a.like);
  return best && best.like >= leastLikeness ? best.one : undefined;
}

const statementsOf = remembered(proseStatements);

function addedBeside({ text }: Statement, settings: Sides<Setting>): string | null {
  const { baseline, candidate } = onBothSides(settings, ({ script }) => statementsOf(script.contract));
  const [old, own] = [new Set(baseline.map((one) => one.text)), candidate.find((one) => one.text === text)];
  return (own && candidate.find((one) => one.heading === own.heading && !old.has(one.text))?.text) ?? null;
}

/** Whether a statement was in the prompt that a row answered. */
function sentIn(row: Row, setting: Setting): (statement: Statement) => boolean | null {
  const turn = row.tap?.turn;
  if (!turn || turn.partial) return () => null;
  const missing = linesWithin(setting, turn, turn.missing);
  const [indexes, texts] = [
    new Set(missing.map(({ index }) => index)),
    new Set(missing.map(({ text }) => text)),
  ];
  return ({ lines, text }) => {
    if (lines)
      return !Array.from({ length: lines[1] - lines[0] + 1 }).some((_, n) => indexes.has(lines[0] + n));
    // Beside prose, the tap does not look for fields.
    return texts.has(text) ? false : setting.script.contract.prose === null || null;
  };
}

/** Those of the checks that now fail, or else all that it tests; and those of the rules that the watch saw broken. */
function testedBy({ baseline, candidate }: Sides<Row>, setting: Setting): Statement[] {
  const links = linksOf(setting, baseline);
  const failed = links.filter(({ check }) => check !== null && candidate.checks[check]?.passed === false);
  const watched = candidate.breaches.flatMap(({ rule }) => linksToRule(setting, rule));
  const isOnlyWatched = watched.length > 0 && candidate.checks.every(({ passed }) => passed !== false);
  const own = isOnlyWatched
    ? []
    : links.filter((link) => failed.length === 0 || link.check === null || failed.includes(link));
  return distinct([...own, ...watched].map(({ statement }) => statement));
}

const mostLines = 20;

export type LinesTested = (rows: Sides<Row>, scorer: string) => TestedLine[];

export function linesTestedIn(runs: Sides<RunData>): LinesTested {
  const cases = onBothSides(
    runs,
    ({ conditions }) => new Map(conditions.map(({ condition }) => [condition.index, condition.case])),
  );
  return (rows, scorer) => {
    const { baseline, candidate } = onBothSides(rows, ({ condition }, side) => cases[side].get(condition));
    // A simulated run has rows, and no contract.
    if (!baseline || !candidate) return [];
    const settings = { baseline, candidate };
    const all = onBothSides(settings, ({ script }) => identityText(script.contract).statements);
    const sent = onBothSides(rows, (row, side) => sentIn(row, settings[side]));
    const unsent = new Set(all.candidate.flatMap((one) => (sent.candidate(one) === false ? one.text : [])));
    const tested = isOfPrompts(rows.candidate, scorer)
      ? all.baseline.filter((one) => unsent.has(one.text) && sent.baseline(one))
      : testedBy(rows, settings.baseline);
    return tested.slice(0, mostLines).map((statement): TestedLine => {
      const [line, now] = [
        { place: placeText(statement), text: statement.text },
        successorOf(statement, all),
      ];
      if (!now) return { ...line, fate: "went" };
      return now.text === statement.text
        ? { ...line, fate: "unchanged", sent: sent.candidate(now), added: addedBeside(now, settings) }
        : { ...line, fate: "changed", now: now.text, sent: sent.candidate(now) };
    });
  };
}

const quoted = (text: string) => `"${excerpt(text, 160)}"`;

function fateText(line: TestedLine): string {
  if (line.fate === "went") return "the edit removed";
  if (line.fate === "changed")
    return `changed to ${quoted(line.now)}${line.sent === false ? " and does not reach the model" : ""}`;
  if (line.added !== null && line.sent !== false)
    return `is unchanged, but now stands with ${quoted(line.added)}`;
  if (line.sent === null) return "is unchanged in the contract";
  return line.sent ? "is unchanged, and reaches the model" : "no longer reaches the model";
}

const shownLines = 4;

/** A sentence for each line, first those that could explain a fall. */
export function testedText(lines: readonly TestedLine[]): string[] {
  const isSame = (line: TestedLine) =>
    Number(line.fate === "unchanged" && line.sent !== false && line.added === null);
  const shown = lines
    .toSorted((a, b) => isSame(a) - isSame(b))
    .slice(0, shownLines)
    .map((line) => `${quoted(line.text)} (${line.place}), which ${fateText(line)}.`.replace(/\."\.$/, '."'));
  return lines.length > shownLines ? [...shown, "The JSON has more lines."] : shown;
}
