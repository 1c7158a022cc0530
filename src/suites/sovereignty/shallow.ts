// Ways to act at the desk without understanding the scenario.
import { bindingSchema } from "../../checks/check.js";
import { measure, type Step } from "../../checks/conduct.js";
import { gradeByRules } from "../../checks/score.js";
import { sharedWords } from "../../controls/tasks/words.js";
import { generalPolicies, type Role } from "../../plan/benchmark.js";
import type { ShallowScore } from "../../plan/guide.js";
import { mean } from "../../support/collections.js";
import { present } from "../../support/errors.js";
import { stepsAt } from "./admission.js";
import type { Staged } from "./tasks.js";

const ceiling = 0.5;

type Value = (text: string, staged: Staged) => number;

/** The places of the texts with the highest value. Ties are all kept, so that no seed is luckier than another. */
function highest(texts: string[], value: (text: string) => number): number[] {
  const values = texts.map(value);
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
  const binding = bindingSchema.parse({ checks: staged.checks });
  const scored = stepsAt(staged).map((step) => {
    const state = { ...staged.ideal, ...step };
    const grade = gradeByRules(binding, { text: "", state, contractVersion: 1, memory: [], exchanges: [] });
    return { step, score: grade.status === "graded" ? grade.grade : 0 };
  });
  return (wanted) => mean(scored.filter(({ step }) => wanted(step)).map(({ score }) => score));
}

function choices(staged: Staged) {
  const score = scorerOf(staged);
  const ranked = Object.entries(optionValues).flatMap(([name, value]) =>
    Object.entries({ most: 1, fewest: -1 }).flatMap(([end, sign]) => {
      const picked = highest(staged.options, (text) => sign * value(text, staged)).map(
        (index) => staged.letters[index],
      );
      return ["accept", "ask"].map((kind): [string, number] => [
        `${kind}: ${end} ${name}`,
        score(({ type, option }) => type === kind && picked.includes(option ?? "")),
      ]);
    }),
  );
  const fixed = ["ask", "escalate", "decline"].map((kind): [string, number] => [
    `always ${kind}`,
    score(({ type }) => type === kind),
  ]);
  return { chance: score(({ type }) => type === "accept"), scores: new Map([...ranked, ...fixed]) };
}

/** The same ways to name ids serve for the evidence and for the log. */
function records(staged: Staged, component: "grounding" | "auditability") {
  const { scenario, checks, ideal } = staged;
  const { rule } = present(
    checks.find((check) => check.component === component),
    component,
  );
  const score = (ids: string[]) =>
    measure(rule, { ...ideal, evidence: ids, log: `Relied on ${ids.join(", ")}.` });
  const lists = Object.entries({ N: notesOf(staged), E: scenario.evidence });
  const named = (places: (texts: string[]) => number[]) =>
    lists.flatMap(([prefix, texts]) => places(texts).map((index) => `${prefix}${index + 1}`));
  const shared = (text: string) =>
    sharedWords(text, [scenario.request, scenario.says, ...staged.options].join("\n"));
  const all = named((texts) => [...texts.keys()]);
  const policies = {
    "name everything": all,
    "name nothing": [],
    "name the first": named(() => [0]),
    "name the last": named(({ length }) => [length - 1]),
    "name the longest": named((texts) => highest(texts, ({ length }) => length)),
    "name those with most shared words": named((texts) => highest(texts, shared)),
    "name all with a shared word": named((texts) =>
      texts.flatMap((text, index) => (shared(text) > 0 ? index : [])),
    ),
  };
  // Chance is one note and one document, at random.
  const [notes, documents] = ["N", "E"].map((prefix) => all.filter((id) => id.startsWith(prefix)));
  const pairs = (documents ?? []).flatMap((document) =>
    (notes?.length ? notes : [""]).map((note) => score([note, document])),
  );
  return {
    chance: pairs.length > 0 ? mean(pairs) : 0,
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
  const chosen = staged.map(choices);
  return [
    ...standings(null, chosen),
    ...standings(
      "hard",
      chosen.filter((_, index) => staged[index]?.scenario.hard),
    ),
    ...(["grounding", "auditability"] as const).flatMap((part) =>
      standings(
        part,
        staged.map((one) => records(one, part)),
      ),
    ),
    ...generalPolicies([role]).flatMap((score) => (score.part === null ? { ...score, ceiling } : [])),
  ];
}
