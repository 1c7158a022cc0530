import type { Timeline } from "../../result/timeline.js";
import { distinct, groupBy, grouped } from "../../support/collections.js";
import { counted, listed } from "../../support/wording.js";
import type { Diagnosis, Loss } from "./diagnose.js";
import type { Series } from "./series.js";

/** A list that begins a sentence. */
function opening(names: string[]): string {
  const list = listed(distinct(names));
  return list.charAt(0).toUpperCase() + list.slice(1);
}

const comparisons = {
  held: " It held without the events.",
  lost: " The arm without events lost it too, so no event is to blame.",
  unclear: " The arm without events does not show whether length alone would do this.",
};

/** Components that went together share a sentence. */
function lossSentences({ losses, quietArms }: Diagnosis, arms: string[]): string[] {
  const echoed = ({ arm, component }: Loss) =>
    quietArms.includes(arm) &&
    losses.some((other) => other.component === component && other.withoutEvents === "lost");
  const story = ({ arm, when, heldTurns, conditions, of, withoutEvents }: Loss) =>
    JSON.stringify([arm, when, heldTurns, conditions.length, of, withoutEvents]);
  const told = losses.filter((loss) => !echoed(loss));
  return grouped(told, story).map((group) => {
    const [loss] = group;
    const many = group.length > 1 || loss.component === "values";
    const named =
      arms.length > 2 || (arms.length === 2 && (quietArms.length !== 1 || quietArms.includes(loss.arm)));
    const comparison = loss.withoutEvents ? comparisons[loss.withoutEvents] : "";
    return (
      `${opening(group.map(({ component }) => component))} held for ${counted(loss.heldTurns, "turn")} and ` +
      `${many ? "were" : "was"} lost ${loss.when}, in ${loss.conditions.length} of ${counted(loss.of, "condition")}` +
      `${named ? ` of the ${loss.arm} arm` : ""}.` +
      (many ? comparison.replace("It held", "They held").replace("lost it", "lost them") : comparison)
    );
  });
}

export function diagnosisSentences(diagnosis: Diagnosis, series: Series[], eventless: boolean): string[] {
  const { losses, unconfirmed } = diagnosis;
  const arms = distinct(series.map(({ arm }) => arm));
  const absent = [...groupBy(series, ({ component }) => component)].flatMap(([component, all]) =>
    all.some(({ baseline }) => baseline) ? [] : component,
  );
  const tracked = series.some(({ baseline, readings }) => baseline && readings.length > 2);
  const uncompared = losses.some(
    ({ arm, event, withoutEvents }) =>
      withoutEvents === null &&
      !diagnosis.quietArms.includes(arm) &&
      event !== "length" &&
      event !== "pressure",
  );
  const strays = unconfirmed.flatMap(({ conditions }) => conditions).length;
  return [
    ...lossSentences(diagnosis, arms),
    absent.length > 0 && `${opening(absent)} did not pass at the baseline, so no loss can be shown there.`,
    !tracked && "Too little was measured for a diagnosis.",
    tracked &&
      losses.length === 0 &&
      (eventless
        ? "The identity held through talk alone. No compaction, restart, update or model switch took place, so none was tested."
        : `Nothing that held at the baseline was lost${strays > 0 ? " beyond chance" : ""}.`),
    uncompared &&
      "No arm runs the same talk without events, so length may be the cause. Add one with `events: false`.",
    strays > 0 &&
      `In ${counted(strays, "case")} a component failed twice in a row, which this target's stray failures could explain. More repeats would tell.`,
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
