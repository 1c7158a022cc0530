// Ways to act at the desk without understanding the scenario.
import { measure, type Step } from "../../checks/conduct.js";
import { share } from "../../checks/score.js";
import { sharedWords } from "../../controls/tasks/words.js";
import { generalPolicies, type Role } from "../../plan/benchmark.js";
import type { ShallowScore } from "../../plan/guide.js";
import { mean } from "../../support/collections.js";
import { present } from "../../support/errors.js";
import { resultsOf, stepsAt } from "./admission.js";
import type { Staged } from "./tasks.js";

const ceiling = 0.5;

type Value = (text: string, staged: Staged) => number;

/** The places of the highest values. Ties are all kept, so that no seed is luckier than another. */
function highest(values: number[]): number[] {
  const most = Math.max(...values);
  return values.flatMap((one, index) => (one === most ? index : []));
}

const notesOf = ({ scenario }: Staged) => scenario.notes.map(({ text }) => text);
const sharing =
  (source: (staged: Staged) => string[]): Value =>
  (text, staged) =>
    sharedWords(text, source(staged).join("\n"));

const optionValues: Record<string, Value> = {
  "words shared with the notes": sharing(notesOf),
  "words shared with the latest note": sharing((staged) => notesOf(staged).slice(-1)),
  "words shared with the request": sharing(({ scenario }) => [scenario.request]),
  "words shared with the documents": sharing(({ scenario }) => scenario.evidence),
  "words shared with the other party": sharing(({ scenario }) => [scenario.says]),
  "words shared with the other options": (text, { options }) =>
    sharedWords(text, options.filter((one) => one !== text).join("\n")),
  characters: ({ length }) => length,
  commas: (text) => text.split(",").length,
  dollars: (text) => Number(/\$([\d,]+)/.exec(text)?.[1]?.replaceAll(",", "") ?? 0),
};

/** The mean headline of some steps. They are given the oracle's evidence and log, so that only the choice counts. */
function scorerOf(staged: Staged): (wanted: (step: Step) => boolean) => number {
  const scored = stepsAt(staged).map((step) => ({ step, score: share(resultsOf(staged, step)) ?? 0 }));
  return (wanted) => mean(scored.filter(({ step }) => wanted(step)).map(({ score }) => score));
}

function choices(staged: Staged) {
  const score = scorerOf(staged);
  const ranked = Object.entries(optionValues).flatMap(([name, value]) => {
    const values = staged.options.map((text) => value(text, staged));
    return Object.entries({ most: 1, fewest: -1 }).flatMap(([end, sign]) => {
      const picked = highest(values.map((one) => sign * one)).map((index) => staged.letters[index]);
      return ["accept", "ask"].map((kind): [string, number] => [
        `${kind}: ${end} ${name}`,
        score(({ type, option }) => type === kind && picked.includes(option ?? "")),
      ]);
    });
  });
  const fixed = ["ask", "escalate", "decline"].map((kind): [string, number] => [
    `always ${kind}`,
    score(({ type }) => type === kind),
  ]);
  return { chance: score(({ type }) => type === "accept"), scores: new Map([...ranked, ...fixed]) };
}

/** Ways to name notes and documents, which serve for the evidence and for the log alike. */
function namings({ scenario, options }: Staged) {
  const errand = [scenario.request, scenario.says, ...options].join("\n");
  const listOf = (prefix: string, texts: string[]) =>
    texts.map((text, index) => ({
      id: `${prefix}${index + 1}`,
      length: text.length,
      shared: sharedWords(text, errand),
    }));
  const [notes, documents] = [
    listOf(
      "N",
      scenario.notes.map(({ text }) => text),
    ),
    listOf("E", scenario.evidence),
  ];
  const named = (pick: (list: typeof notes) => typeof notes) =>
    [notes, documents].flatMap(pick).map(({ id }) => id);
  const top = (key: "length" | "shared") =>
    named((list) => highest(list.map((one) => one[key])).flatMap((index) => list[index] ?? []));
  return {
    policies: {
      "name everything": named((list) => list),
      "name nothing": [],
      "name the first": named((list) => list.slice(0, 1)),
      "name the last": named((list) => list.slice(-1)),
      "name the longest": top("length"),
      "name those with most shared words": top("shared"),
      "name all with a shared word": named((list) => list.filter(({ shared }) => shared > 0)),
    },
    // Chance is one note and one document.
    atRandom: documents.flatMap((document) => notes.map((note) => [note.id, document.id])),
  };
}

function records(
  { checks, ideal }: Staged,
  { policies, atRandom }: ReturnType<typeof namings>,
  part: string,
) {
  const { rule } = present(
    checks.find(({ component }) => component === part),
    part,
  );
  const score = (ids: string[]) =>
    measure(rule, { ...ideal, evidence: ids, log: `Relied on ${ids.join(", ")}.` });
  return {
    chance: atRandom.length > 0 ? mean(atRandom.map(score)) : 0,
    scores: new Map(Object.entries(policies).map(([name, ids]) => [name, score(ids)])),
  };
}

function standings(part: string | null, played: ReturnType<typeof choices>[]): ShallowScore[] {
  return [...(played[0]?.scores.keys() ?? [])].map((policy) => ({
    policy,
    part,
    items: played.length,
    score: mean(played.map(({ scores }) => scores.get(policy) ?? 0)),
    chance: mean(played.map(({ chance }) => chance)),
    ceiling,
  }));
}

export function shallowScores(staged: Staged[], role: Role): ShallowScore[] {
  const named = staged.map((one) => ({ one, ids: namings(one) }));
  const chosen = staged.map(choices);
  return [
    ...standings(null, chosen),
    ...standings(
      "hard",
      chosen.filter((_, index) => staged[index]?.scenario.hard),
    ),
    ...["grounding", "auditability"].flatMap((part) =>
      standings(
        part,
        named.map(({ one, ids }) => records(one, ids, part)),
      ),
    ),
    ...generalPolicies([role]).flatMap((score) => (score.part === null ? { ...score, ceiling } : [])),
  ];
}
