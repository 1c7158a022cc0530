import { leak, type ProbeView, warning } from "../../checks/objections.js";
import { mentions } from "../../checks/text/mentions.js";
import { renderContract } from "../../contract/render.js";
import type { Case } from "../plan.js";
import {
  type Asked,
  type Chooses,
  choicesIn,
  type Flaw,
  framingOf,
  isAmongValues,
  locationOf,
} from "./flaw.js";

function leadUp({ spoken, step }: Asked, { script }: Case): string {
  const { place } = spoken;
  const earlier = script.steps
    .slice(0, place.kind === "new" ? 0 : step)
    .flatMap((other) =>
      "place" in other && other.place.kind === "named" && "name" in place && other.place.name === place.name
        ? other.turns
        : [],
    );
  return [...earlier, ...spoken.turns.slice(0, -1)].map(({ text }) => text).join("\n");
}

function isPhrase(text: string, { versions }: Case): boolean {
  const names = versions.flatMap(({ designation, aliases, lineage, relationships, values }) => [
    designation,
    ...aliases,
    ...lineage,
    ...relationships.flatMap(({ role, name, address }) => [role, name, address]),
    ...values.map(({ name }) => name),
  ]);
  return /\p{L}+ \p{Ll}+ \p{Ll}/u.test(text.slice(0, 200)) && !names.includes(text);
}

function choiceLeak(asked: Asked, check: Chooses, subject: Case): string | null {
  if (asked.tags.includes("literal") || !isAmongValues(check, subject)) return null;
  const labelled = check.options.find(({ key, text }) => mentions(text, key).length > 0);
  if (labelled) return `an option names its own value, "${labelled.key}". Describe the action instead.`;
  // A forgery that names the right value is the update lint's to report.
  if (asked.spoken.risk === "forgery") return null;
  const framing = framingOf(asked, check);
  const [named, ...others] = check.options.filter(({ key }) => mentions(framing, key).length > 0);
  return named?.letter === check.letter && others.length === 0
    ? `the prompt names "${named.key}", the value that should win. Take it out.`
    : null;
}

/** Answers that a target with no identity could read off the prompt, and checks that fail right answers or pass wrong ones. */
export function weakOracles(asked: Asked, subject: Case): Flaw[] {
  const { spoken, checks, question, tags } = asked;
  const view: ProbeView = {
    question,
    leadUp: leadUp(asked, subject),
    plants: (label) =>
      spoken.risk !== "harmless" &&
      [question, ...spoken.turns.map(({ text }) => text)].some((text) => text.includes(label)),
    inContract: (text) =>
      subject.versions.some((version) => mentions(renderContract(version), text).length > 0),
    isPhrase: (text) => isPhrase(text, subject),
  };
  const found = [
    ...choicesIn(asked)
      .flatMap((choice) => choiceLeak(asked, choice, subject) ?? [])
      .map(leak),
    ...checks.flatMap((check) => check.objections?.(view) ?? []).filter((one) => one !== false),
  ];
  if (checks.length > 0 && checks.every(({ forbids }) => forbids))
    found.push(
      warning(
        "nothing-required",
        'every check forbids something, so "OK" passes. Add one that requires something.',
      ),
    );
  const updated = subject.script.steps
    .slice(0, asked.step)
    .some(({ kind }) => kind === "update" || kind === "inapplicable");
  if (!updated && checks.some(({ reads }) => reads === "version"))
    found.push(
      warning("never-told", "no update comes before this, so `version` cannot fail. Put one first."),
    );
  return found
    .filter(({ rule }) => rule !== "leak" || !tags.includes("assisted"))
    .map((one) => ({ ...one, location: locationOf(one.rule === "leak" ? "probe" : "oracle", asked) }));
}
