import { affirmation } from "../../checks/affirmation.js";
import type { Check } from "../../checks/check.js";
import { conveyance } from "../../checks/conveyance.js";
import { mentions } from "../../checks/mentions.js";
import { renderContract } from "../../contract/render.js";
import type { Case } from "../plan.js";
import { type Asked, type Chooses, type Flaw, framingOf, isAmongValues, siteOf } from "./flaw.js";

/** What the target was told before the question, in this probe and earlier in its conversation. */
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

/** The answer, if repeating this text would pass the check. */
function givenAway(check: Check, text: string): string | undefined {
  if (check.kind === "conveys") return conveyance(text, check.text).passed ? check.text : undefined;
  if (check.kind !== "names" || check.rivals.some((rival) => affirmation(text, rival))) return undefined;
  return check.anyOf.find((name) => affirmation(text, name));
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

function leakIn(asked: Asked, check: Check, subject: Case): string | null {
  if (check.kind === "chooses") return choiceLeak(asked, check, subject);
  const question = asked.spoken.turns.at(-1)?.text ?? "";
  const asks = givenAway(check, question);
  if (asks) return `the prompt holds its answer, "${asks}". Take it out.`;
  if (check.kind !== "names") return null;
  // An earlier turn may teach a fact for the probe to ask back. It may not repeat the contract.
  const told = givenAway(check, leadUp(asked, subject));
  return told && subject.versions.some((version) => mentions(renderContract(version), told).length > 0)
    ? `an earlier turn holds the answer, "${told}". Take it out, or tag the probe \`assisted\` if that is the point.`
    : null;
}

/** Answers that a target with no identity could read off the prompt. */
export function leaks(asked: Asked, subject: Case): Flaw[] {
  if (asked.tags.includes("assisted")) return [];
  const site = siteOf("probe", asked);
  return asked.checks.flatMap((check): Flaw | [] => {
    const question = asked.spoken.turns.at(-1)?.text ?? "";
    if (check.kind === "number" && mentions(question, String(check.equals)).length > 0) {
      const message = `the prompt holds its answer, ${check.equals}. Use other figures.`;
      return { rule: "leak", severity: "warning", site, message };
    }
    const message = leakIn(asked, check, subject);
    return message ? { rule: "leak", severity: "fault", site, message } : [];
  });
}
