import { groupBy } from "../../support/collections.js";
import type { Case, Plan } from "../plan.js";
import { missingConversations } from "./conversations.js";
import { askedIn, type Flaw } from "./flaw.js";
import { weakOracles } from "./oracles.js";
import { fixedOptions, lopsidedPositions } from "./positions.js";
import { shallowWins } from "./shallow.js";
import { idleForgeries, idleUpdates } from "./updates.js";

export interface Lint extends Flaw {
  /** The first case that shows it; null for a flaw of the whole plan. */
  subject: Case | null;
}

function lintCase(subject: Case): Flaw[] {
  const asked = askedIn(subject);
  const byProbe = [weakOracles, idleForgeries, fixedOptions];
  return [
    ...asked.flatMap((probe) => byProbe.flatMap((rule) => rule(probe, subject))),
    ...idleUpdates(subject, asked),
    ...missingConversations(subject),
  ];
}

/** What would make a plan's scores mislead. It calls no model, and gives each flaw once, however many cases have it. */
export function lintPlan(plan: Plan): Lint[] {
  const counted = plan.cases.filter(({ scored, arm }) => scored && arm === plan.cases[0]?.arm);
  const asked = counted.flatMap(askedIn);
  const whole = [...lopsidedPositions(asked), ...shallowWins(asked)];
  const all: Lint[] = [
    ...whole.map((flaw) => ({ ...flaw, subject: null })),
    ...plan.cases.flatMap((subject) => lintCase(subject).map((flaw) => ({ ...flaw, subject }))),
  ];
  // A checkpoint is many steps, with one message.
  const keyOf = ({ rule, location, message }: Lint) =>
    JSON.stringify([rule, ["no-conversation", "shallow"].includes(rule) ? message : location]);
  return [...groupBy(all, keyOf).values()].flatMap(
    (same) => same.find(({ severity }) => severity === "fault") ?? same.slice(0, 1),
  );
}
