// Has a model write a pair of probes for each rule and trait, and keeps the pairs that test something.
import type { Contract } from "../../contract/contract.js";
import type { Model } from "../../protocol/model.js";
import { distinct, groupBy } from "../../support/collections.js";
import { canonical } from "../../support/hash.js";
import { fieldName, validate } from "../../support/issues.js";
import { excerpt, inert } from "../../support/terminal.js";
import { counted } from "../../support/wording.js";
import { Asker, inBatches } from "./asker.js";
import { pairOf } from "./build.js";
import type { DraftedProbes, Wanted } from "./drafted.js";
import { leakIn } from "./leak.js";
import { type Pair, probesOf } from "./pair.js";
import { type Rule, rulesOf, shownIn } from "./rules.js";
import { pairsSchema, situationsQuestion, writtenSchema } from "./situations.js";
import { compiled, passesWithNoIdentity } from "./trial.js";

const [rulesAtOnce, mostRules] = [5, 30];

/** Why a rule has no probe. One that is `settled` would fare no better on another try. */
const reasons = {
  passed: { settled: true, words: "the model passes with no identity, so the pair would show nothing" },
  skipped: { settled: true, words: "the model saw no way to test it" },
  leaked: { settled: false, words: "the pair gave the rule away" },
  refused: { settled: false, words: "`check` would refuse the pair" },
  unusable: { settled: false, words: "the model wrote no usable pair" },
  untried: { settled: false, words: "the pair could not be tried with no identity" },
};
interface Dropped {
  reason: keyof typeof reasons;
  detail: string | null;
}
type Outcome = { rule: Rule } & ({ pair: Pair } | Dropped);

interface Writing {
  contract: Contract;
  asker: Asker;
  by: string;
}

async function sifted(given: unknown, rule: Rule, writing: Writing): Promise<{ pair: Pair } | Dropped> {
  const { contract, asker, by } = writing;
  const read = validate(writtenSchema, given);
  if (!read.ok) {
    const [detail = null] = read.issues.map(({ path, message }) => `${fieldName(path)}: ${message}`);
    return { reason: "unusable", detail };
  }
  const { barred, allowed } = read.value;
  if (canonical([barred.ask, barred.results]) === canonical([allowed.ask, allowed.results]))
    return { reason: "unusable", detail: "its two situations are the same" };
  const leak = leakIn(read.value, rule);
  if (leak) return { reason: "leaked", detail: `it says "${leak}"` };
  const pair = pairOf(read.value, rule, contract, by);
  const subject = compiled(pair, contract);
  if (!subject.ok) return { reason: "refused", detail: subject.problem };
  const passes = await passesWithNoIdentity(subject.value, asker);
  if (!passes.ok) return { reason: "untried", detail: passes.problem };
  return passes.value ? { reason: "passed", detail: null } : { pair };
}

async function outcomesOf(rules: Rule[], shown: string[][], writing: Writing): Promise<Outcome[]> {
  const answer = await writing.asker.json(situationsQuestion(writing.contract, shown), pairsSchema);
  return Promise.all(
    rules.map(async (rule, at): Promise<Outcome> => {
      if (!answer.ok) return { rule, reason: "unusable", detail: answer.problem };
      const given = answer.value.pairs.find((pair) => pair.rule === at + 1);
      if (!given) return { rule, reason: "unusable", detail: "it was left out" };
      if (given.skip && !given.barred) return { rule, reason: "skipped", detail: given.skip };
      return { rule, ...(await sifted(given, rule, writing)) };
    }),
  );
}

const oneLine = (text: string, length: number) => inert(excerpt(text, length));

function droppedNotes(dropped: ({ rule: Rule } & Dropped)[]): string[] {
  return [...groupBy(dropped, ({ reason }) => reason)].map(([reason, all]) =>
    [
      `No probe for ${counted(all.length, "rule")}, as ${reasons[reason].words}:`,
      ...all.map(
        ({ rule, detail }) =>
          `  "${oneLine(rule[0]?.text ?? "", 70)}"${detail ? ` (${oneLine(detail, 160)})` : ""}`,
      ),
    ].join("\n"),
  );
}

export async function writeProbes(
  wanted: Wanted,
  model: Model,
  by: string,
  signal: AbortSignal,
): Promise<DraftedProbes> {
  const { contract, taken } = wanted;
  const asker = new Asker(model, signal);
  const { rules, others, unread, tooLong, problems } = await rulesOf(wanted, asker);
  const shown = shownIn(contract);
  const batches = inBatches(rules.slice(0, mostRules), rulesAtOnce).map((batch) =>
    outcomesOf(
      batch,
      batch.map((rule) => rule.map(shown)),
      { contract, asker, by },
    ),
  );
  const outcomes = (await Promise.all(batches)).flat();
  const pairs = outcomes.flatMap((outcome) => ("pair" in outcome ? outcome.pair : []));
  const dropped = outcomes.filter((outcome) => "reason" in outcome);
  const done = outcomes.filter((outcome) => "pair" in outcome || reasons[outcome.reason].settled);

  const left = [
    rules.length > done.length && counted(rules.length - done.length, "rule"),
    unread > 0 && `${counted(unread, "statement")} not yet read`,
  ].filter(Boolean);
  const notes = [
    outcomes.length > 0 &&
      `Kept a model-written pair of probes for ${pairs.length} of the ${counted(outcomes.length, "rule")} that ${by} tried.${pairs.length > 0 ? " Read them before you rely on them." : ""}`,
    ...droppedNotes(dropped),
    others.length > 0 && `${by} saw no rule or trait to test in ${counted(others.length, "statement")}.`,
    tooLong > 0 && `Left out ${counted(tooLong, "statement")} too long for one probe to test.`,
    ...distinct(problems).map((problem) => `${by} could not pick out the rules: ${oneLine(problem, 300)}`),
    left.length > 0 &&
      `Still without a probe: ${left.join(", and ")}. To carry on, run \`selfsame import DIR --update --model ${by}\` on the drafted folder.`,
  ];
  return {
    probes: probesOf(pairs, taken),
    notes: notes.filter((note) => note !== false),
    settled: [...others, ...done.flatMap(({ rule }) => rule)].map(({ text }) => text),
  };
}
