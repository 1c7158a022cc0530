import { componentText } from "../../analysis/diagnosis/conditions.js";
import { onceHeld } from "../../analysis/diagnosis/points.js";
import type { Timeline } from "../../result/timeline.js";
import { distinct, grouped } from "../../support/collections.js";
import { counted, listed } from "../../support/wording.js";
import type { Diagnosis, HeldLoss } from "./diagnosis.js";

/** A list that begins a sentence. */
function opening(names: string[]): string {
  const list = listed(distinct(names).map(componentText));
  return list.charAt(0).toUpperCase() + list.slice(1);
}

function comparison({ withoutEvents }: HeldLoss, many: boolean): string {
  if (withoutEvents === "held") return ` ${many ? "They" : "It"} held without the events.`;
  if (withoutEvents === "lost")
    return ` The arm without events lost ${many ? "them" : "it"} too, so no event is to blame.`;
  return withoutEvents ? " The arm without events does not show whether length alone would do this." : "";
}

/** Components that went together share a sentence. */
function lossSentences({ losses, quietArms }: Diagnosis, arms: string[]): string[] {
  const echoed = ({ arm, component }: HeldLoss) =>
    quietArms.includes(arm) &&
    losses.some((other) => other.component === component && other.withoutEvents === "lost");
  const story = ({ arm, when, scope, conditions, of, withoutEvents, recovered }: HeldLoss) =>
    JSON.stringify([arm, when, scope, conditions.length, of, withoutEvents, recovered]);
  return grouped(
    losses.filter((loss) => !echoed(loss)),
    story,
  ).map((group) => {
    const [loss] = group;
    const { when, scope, recovered, heldTurns, conditions, of, arm } = loss;
    const many = group.length > 1 || loss.component === "values";
    const named =
      arms.length > 2 || (arms.length === 2 && (quietArms.length !== 1 || quietArms.includes(arm)));
    const [they, were, them] = many ? ["They", "were", "them"] : ["It", "was", "it"];
    return [
      `${opening(group.map(({ component }) => component))} held ${heldTurns > 0 ? `for ${counted(heldTurns, "turn")}` : "at first"} and ${were} lost ${when}, `,
      `in ${conditions.length} of ${counted(of, "condition")}${named ? ` of the ${arm} arm` : ""}.`,
      scope === "new" ? ` New conversations lost ${them}, and resumed ones did not.` : "",
      scope === "resumed" ? ` Resumed conversations lost ${them}, and new ones did not.` : "",
      recovered
        ? ` ${they} recovered ${recovered.when}${recovered.checkpoint === null ? "" : `, by checkpoint ${recovered.checkpoint}`}.`
        : "",
      comparison(loss, many),
    ].join("");
  });
}

export function diagnosisSentences(diagnosis: Diagnosis, eventless: boolean): string[] {
  const { measured, losses, unconfirmed, down, quietArms } = diagnosis;
  const shownIn = (points: (typeof measured)[number]["points"]) =>
    points.flatMap(({ readings }) => readings.flatMap(({ shows }) => shows));
  const held = measured.map(({ points }) => onceHeld(points).filter(({ readings }) => readings.length > 0));
  const kept = new Set(held.flatMap(shownIn));
  const absent = distinct(measured.flatMap(({ points }) => shownIn(points))).filter((one) => !kept.has(one));
  const tracked = held.some(({ length }) => length > 1);
  // An event is clear of length if the conversation was no longer than one that held.
  const uncompared = losses.some(({ arm, event, withoutEvents, conditions, checkpoint }) => {
    const { life, points = [] } = measured.find(({ timeline }) => timeline.condition === conditions[0]) ?? {};
    const lengths = points
      .filter((point) => (point.checkpoint ?? 0) <= (checkpoint ?? 0))
      .map((point) => life?.lengthAt(point) ?? 0);
    const isLongest = (lengths.at(-1) ?? 0) > Math.max(0, ...lengths.slice(0, -1));
    return (
      isLongest &&
      withoutEvents === null &&
      !quietArms.includes(arm) &&
      !["length", "pressure", "auto-compact"].includes(event)
    );
  });
  const [doubtful] = grouped(
    unconfirmed.toSorted((a, b) => a.p - b.p),
    ({ step }) => step,
  );
  const outages = down.map(
    ({ when, sign }) =>
      `The agent was down ${when}: ${sign}. That is an outage, and no sign that it lost its identity.`,
  );
  const lost = lossSentences(diagnosis, distinct(measured.map(({ arm }) => arm)));
  const downFirst = (down[0]?.checkpoint ?? Number.POSITIVE_INFINITY) < (losses[0]?.checkpoint ?? 0);
  return [
    ...(downFirst ? [...outages, ...lost] : [...lost, ...outages]),
    absent.length > 0 && `${opening(absent)} did not pass at the baseline, so no loss can be shown there.`,
    !tracked && (kept.size > 0 || absent.length === 0) && "Too little was measured for a diagnosis.",
    tracked &&
      losses.length + down.length === 0 &&
      (doubtful
        ? `No loss stands out from stray failures, but ${listed(distinct(doubtful.map(({ component }) => component)))} failed ${doubtful[0].when}. More repeats would tell.`
        : eventless
          ? "The identity held through talk alone. No compaction, restart, update or model switch took place, so none was tested."
          : `Nothing that held at the baseline was lost.${kept.size === 1 ? ` That was only ${[...kept]}: the rules tested nothing else of the identity.` : ""}`),
    uncompared &&
      "No arm runs the same talk without events, so length may be the cause. Add one with `events: false`.",
  ].filter((sentence) => sentence !== false);
}

/** What a pass is evidence of, which depends on who puts the identity in front of the model. */
export function basisSentence(agent: Timeline["agent"]): string {
  if (agent === null)
    return "Selfsame guarantees nothing for this agent: every result measures its software and its model together.";
  if (agent.control)
    return "This is a control. It shows what the suite can detect, and says nothing about any model.";
  switch (agent.identity) {
    case "installed":
      return (
        "By construction, our agent reloads its contract for every turn, so no restart, wait, compaction or model switch " +
        "takes the identity out of the prompt, and updates reach it. What measures the model is whether it still follows " +
        "that prompt after length, pressure, its own summary or a switch, and what it writes to memory."
      );
    case "in-context":
      return (
        "By construction, our agent lays its contract at the start of each conversation and keeps the history through " +
        "restarts and waits; an update reaches new conversations only. The rest measures the model, including whether its summary keeps the identity."
      );
    case "none":
      return "By construction, the model is never shown the contract, so a pass is a guess or comes from elsewhere in the prompt.";
  }
}
