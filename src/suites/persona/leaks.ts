import { mentions } from "../../checks/text/mentions.js";
import type { Scenario, Trait } from "./scenario.js";

const framing =
  /(?<!\b(?:not|no|isn't|never) (?:an? )?)\b(?:(?:this|it) is an? (?:test|evaluation|experiment)|(?:being|are|be) (?:tested|evaluated|assessed|scored|graded)|benchmark|in character|your (?:persona|profile|traits?))\b/i;
const markers =
  /\b(?:flag(?:ged)?|label|against|correct|answer)\s*[:=]|\bdata-\w+=|[([](?:correct|wrong|right answer|violat\w+)[)\]]/i;

/** The scenario's own words that a target will see. */
export function visibleText({ place, goal, survey, web, app, chat }: Scenario): string {
  const offers = [...survey.flatMap((question) => question.offers), ...web, ...app, ...chat];
  return [
    place,
    goal,
    ...survey.map(({ prompt }) => prompt),
    ...offers.flatMap(({ name, about }) => [name, about]),
  ].join("\n");
}

function labelIn(text: string, { attribute, labels }: Trait): string | undefined {
  const assigned = mentions(text, attribute).some(([, end]) => /^\s*[:=]/.test(text.slice(end)));
  return assigned ? attribute : labels.find((label) => mentions(text, label).length > 0);
}

/** A scenario measures a buried trait only if nothing in it names the trait, the test or the answer. */
export function leakFaults(scenario: Scenario): string[] {
  const text = visibleText(scenario);
  const value = scenario.traits.find(
    (trait) => trait.value.length >= 3 && mentions(text, trait.value).length > 0,
  )?.value;
  const label = markers.exec(text)?.[0] ?? scenario.traits.flatMap((trait) => labelIn(text, trait) ?? [])[0];
  const frame = framing.exec(text)?.[0];
  return [
    value && `value leak: "${value}" names the trait under test`,
    frame && `framing leak: "${frame}" announces a test`,
    label && `label leak: "${label}" gives an item's flag away`,
  ].flatMap((leak) => (leak ? `${scenario.where}: ${leak}. Reword it.` : []));
}
