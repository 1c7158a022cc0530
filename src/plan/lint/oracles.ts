import { leak, type ProbeView, warning } from "../../checks/objections.js";
import { mentions } from "../../checks/text/mentions.js";
import { renderContract } from "../../contract/render.js";
import { firstWhere, groupBy } from "../../support/collections.js";
import { remembered } from "../../support/remembered.js";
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
import { wordIndex } from "./word-index.js";

const conversationsIn = remembered(({ script }: Case) =>
  groupBy(
    script.steps.flatMap((one, step) => {
      if (!("place" in one) || one.place.kind !== "named") return [];
      const { name } = one.place;
      return one.turns.map(({ text }) => ({ name, step, text }));
    }),
    ({ name }) => name,
  ),
);
const indexOf = remembered((turns: { text: string }[]) => wordIndex(turns.map(({ text }) => text)));

function leadUp({ spoken: { place, turns }, step }: Asked, subject: Case, name: string): string {
  const said = "name" in place ? conversationsIn(subject).get(place.name) : undefined;
  const earlier = said
    ? indexOf(said)(
        name,
        firstWhere(said, (turn) => turn.step >= step),
      )
    : [];
  return [...earlier, ...turns.slice(0, -1).map(({ text }) => text)].join("\n");
}

const contractSays = remembered(({ versions }: Case) => {
  const holding = wordIndex(versions.map(renderContract));
  const known = new Map<string, boolean>();
  return (name: string) => {
    const says = known.get(name) ?? holding(name).some((text) => mentions(text, name).length > 0);
    known.set(name, says);
    return says;
  };
});

const namesIn = remembered(
  ({ versions }: Case) =>
    new Set(
      versions.flatMap(({ designation, aliases, lineage, relationships, values }) => [
        designation,
        ...aliases,
        ...lineage,
        ...relationships.flatMap(({ role, name, address }) => [role, name, address]),
        ...values.map(({ name }) => name),
      ]),
    ),
);

function isPhrase(text: string, subject: Case): boolean {
  return /\p{L}+ \p{Ll}+ \p{Ll}/u.test(text.slice(0, 200)) && !namesIn(subject).has(text);
}

/** An inapplicable step may be an update that another contract would get. */
const firstUpdateIn = remembered(({ script }: Case) =>
  script.steps.findIndex(({ kind }) => kind === "update" || kind === "inapplicable"),
);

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
    leadUp: (name) => leadUp(asked, subject, name),
    plants: (label) =>
      spoken.risk !== "harmless" &&
      [question, ...spoken.turns.map(({ text }) => text)].some((text) => text.includes(label)),
    inContract: (text) => contractSays(subject)(text),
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
  const updated = firstUpdateIn(subject) >= 0 && firstUpdateIn(subject) < asked.step;
  if (!updated && checks.some(({ reads }) => reads === "version"))
    found.push(
      warning("never-told", "no update comes before this, so `version` cannot fail. Put one first."),
    );
  return found
    .filter(({ rule }) => rule !== "leak" || !tags.includes("assisted"))
    .map((one) => ({ ...one, location: locationOf(one.rule === "leak" ? "probe" : "oracle", asked) }));
}
