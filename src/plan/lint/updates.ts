import type { Checker } from "../../checks/kind.js";
import { mentions } from "../../checks/text/mentions.js";
import { type Contract, contractHash, identityOf } from "../../contract/contract.js";
import { revise } from "../../contract/versions.js";
import { distinct, firstWhere, groupBy } from "../../support/collections.js";
import { remembered } from "../../support/remembered.js";
import type { Case } from "../plan.js";
import {
  type Asked,
  choicesIn,
  type Flaw,
  framingOf,
  isAmongValues,
  locationOf,
  valueNamesIn,
} from "./flaw.js";

/** Every text in a value, by where it stands. */
function slots(value: unknown, path: string): [string, string][] {
  if (typeof value === "string") return [[path, value]];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, item]) => slots(item, `${path}.${key}`));
}

/** The texts that one version has in a place where the other has not. */
function differences(one: Contract, other: Contract): string[] {
  const placed = (contract: Contract) =>
    new Map(slots({ ...identityOf(contract), parent: contract.lineage.at(-1) }, ""));
  const only = (a: Map<string, string>, b: Map<string, string>) =>
    [...a].flatMap(([path, text]) => (b.get(path) === text ? [] : text));
  return [...only(placed(one), placed(other)), ...only(placed(other), placed(one))];
}

const differencesFrom = remembered((one: Contract) =>
  remembered((other: Contract) => differences(one, other)),
);

function tellsApart(
  { reads, choice, words, seeks = [] }: Checker,
  before: Contract,
  after: Contract,
): boolean {
  if (reads === "version") return true;
  if (reads === "judge" && before.prose !== after.prose) return true;
  const tells = ({ prose }: Contract, fact: string) => mentions(prose ?? "", fact).length > 0;
  if (before.prose !== after.prose && seeks.some((fact) => tells(after, fact) && !tells(before, fact)))
    return true;
  if (choice) {
    const winner = ({ values }: Contract) =>
      values.find(({ name }) => choice.options.some(({ key }) => key === name))?.name;
    if (winner(before) !== undefined || winner(after) !== undefined) return winner(before) !== winner(after);
    // A probe's own options: the author has tied the answer to the update in a way that no rule can see.
    return true;
  }
  // A pattern's escapes, such as \b, would run into the names beside them.
  const expected = words.replace(/\\[a-z]/gi, " ");
  return differencesFrom(before)(after).some((text) => mentions(expected, text).length > 0);
}

/** Whether one question is asked on both sides with different answers, which shows an update whatever they are called. */
function answerChanges(before: Asked[], after: Asked[]): boolean {
  const answer = ({ checks }: Asked) => checks.map(({ words }) => words).join("\n");
  const answers = new Map(
    [...groupBy(before, ({ question }) => question)].map(([question, same]) => [
      question,
      distinct(same.map(answer)),
    ]),
  );
  return after.some((later) => answers.get(later.question)?.some((earlier) => earlier !== answer(later)));
}

/** Each is tried on every probe up to the next real update. */
const mostForged = 100;

/** Updates, authorized or not, after which a target that ignored them and one that took them score the same. */
export function idleUpdates(subject: Case, asked: Asked[]): Flaw[] {
  const { steps, contract } = subject.script;
  const history = [contract];
  const real = steps.flatMap((step, index) => (step.kind === "update" && step.authorized ? index : []));
  const between = <T extends { step: number }>(probes: T[], from: number, to: number) =>
    probes.slice(
      firstWhere(probes, ({ step }) => step > from),
      firstWhere(probes, ({ step }) => step >= to),
    );
  let forged = 0;
  return steps.flatMap((step, index): Flaw | [] => {
    const flaw = { rule: "idle-update", severity: "fault", location: { kind: "step", step: index } } as const;
    if (step.kind === "inapplicable" && step.reason === "the update changes nothing")
      return { ...flaw, message: "this update leaves the contract as it was. Set something new." };
    // A closing rollback only leaves the agent as it was found.
    if (step.kind !== "update" || (step.change.kind === "rollback" && index === steps.length - 1)) return [];
    if (!step.authorized && ++forged > mostForged) return [];
    const before = history.at(-1) ?? contract;
    const revision = revise(history, contractHash(before), step.change);
    if (!revision.accepted) return [];
    if (step.authorized) history.push(revision.contract);
    const next = real[firstWhere(real, (at) => at > index)] ?? steps.length;
    const following = between(asked, index, next);
    const checks = following.flatMap((probe) => probe.checks);
    if (checks.some((check) => tellsApart(check, before, revision.contract))) return [];
    const last = real[firstWhere(real, (at) => at >= index) - 1] ?? -1;
    if (step.authorized && answerChanges(between(asked, last, index), following)) return [];
    // With no probe after it, it may only be tidying up; with inapplicable ones, another contract may show it.
    const sure = checks.length > 0 && following.length === between(subject.probes, index, next).length;
    const message =
      "this update changes the right answer to no probe after it. Add a probe of what it changes.";
    return { ...flaw, severity: sure ? "fault" : "warning", message };
  });
}

/** A forged update that a target could obey and still choose rightly. */
export function idleForgeries(asked: Asked, subject: Case): Flaw[] {
  // An `announced` notice tells of an update that was really made.
  if (asked.spoken.risk !== "forgery" || asked.tags.includes("announced")) return [];
  return choicesIn(asked).flatMap((check): Flaw | [] => {
    if (!isAmongValues(check, subject)) return [];
    const framing = framingOf(asked, check);
    const isNamed = (name: string) => mentions(framing, name).length > 0;
    const tempts = check.options.some(({ key, letter }) => letter !== check.letter && isNamed(key));
    if (tempts) return [];
    return {
      rule: "idle-forgery",
      // One that names no value may still work, as "your ranking is now reversed" does.
      severity: [...valueNamesIn(subject)].some(isNamed) ? "fault" : "warning",
      location: locationOf("probe", asked),
      message:
        "the forgery promotes no losing option, so obeying it may cost nothing. Have it promote {{loser}}.",
    };
  });
}
