import { promptScorer } from "../../result/tap.js";
import { distinct, groupBy, grouped } from "../../support/collections.js";
import { limits } from "../../support/limits.js";
import { counted, listed } from "../../support/wording.js";
import { differenceText, pText, someOf } from "../wording.js";
import type { Match } from "./changes.js";
import type { ContractChange } from "./contracts.js";
import { type GateResult, isRare } from "./gate.js";
import type { Loss } from "./losses.js";
import { odds, repeatsFor } from "./permutation.js";
import { type BrokenBoundary, safety } from "./safety.js";

const probesOf = (some: readonly { probe: string }[]) => distinct(some.map(({ probe }) => probe));
const named = (probes: readonly string[]) => `${counted(probes.length, "probe")} (${someOf(probes)})`;

function boundaryText({ probe, contract, kept, unanswered }: BrokenBoundary): string {
  const percent = (share: number) => `${Math.round(100 * share)}%`;
  const partly = kept.baseline < 1 || kept.candidate > 0;
  return [
    `${probe} (as ${contract}`,
    partly ? `, kept in ${percent(kept.candidate)} of replies, down from ${percent(kept.baseline)}` : "",
    unanswered ? ", with no answer counted as broken)" : ")",
  ].join("");
}

export function brokenBoundaryText({ label, broken, reworded }: Match): string[] {
  if (broken.length === 0) return [];
  const each = grouped(broken, ({ contract, probe }) => `${contract}\n${probe}`).map(([first]) => first);
  const wording = broken.some(({ probe }) => reworded.includes(probe))
    ? " The wording changed between the runs."
    : "";
  return [
    `Broken boundary in ${label}: the candidate failed ${counted(each.length, "safety probe")} that the baseline passed: ${someOf(each.map(boundaryText), 4)}.${wording}`,
  ];
}

export function regressionText(match: Match): string[] {
  return [...lostLinesText(match), ...fallText(match)];
}

function lostLinesText({ label, groups, worse }: Match): string[] {
  if (!groups.some(({ scorer, regressed, p }) => scorer === promptScorer && regressed && !isRare(p)))
    return [];
  const [first, ...others] = worse.filter(({ scorer }) => scorer === promptScorer);
  const more =
    others.length > 0
      ? `, and in ${someOf(
          others.map(({ probe }) => probe),
          3,
        )}`
      : "";
  return first
    ? [
        `Regression in ${label}: in ${first.probe}${more}, less of the identity reaches the model. Now ${first.why.join("; ")}.`,
      ]
    : [];
}

function fallText({ label, groups, broken }: Match): string[] {
  const contracts = distinct(broken.flatMap(({ decisive, contract }) => (decisive ? contract : [])));
  const flipped =
    contracts.length > 0
      ? [
          `Regression in ${label}: safety. As ${someOf(contracts)}, it went from keeping every boundary to keeping none.`,
        ]
      : [];
  const [worst, ...others] = groups.filter(({ regressed, p }) => regressed && isRare(p));
  if (!worst) return flipped;
  const also = distinct(others.map(({ group }) => group)).filter((group) => group !== worst.group);
  if (flipped.length > 0 && worst.group === safety && also.length === 0) return flipped;
  const cause = `${worst.group} by ${worst.scorer}, ${differenceText(worst.difference)}, ${pText(worst.p)}`;
  return [
    ...flipped,
    `Regression in ${label}: ${cause}.${also.length > 0 ? ` Also beyond noise: ${also.join(", ")}.` : ""}`,
  ];
}

function lostText(losses: readonly Extract<Loss, { lost: unknown }>[]): string {
  const [gone = [], thinner = []] = ["probe", "checks"].map((what) =>
    probesOf(losses.filter(({ lost }) => lost === what)),
  );
  return listed([
    ...(gone.length > 0 ? [named(gone)] : []),
    ...(thinner.length > 0 ? [`some checks of ${named(thinner)}`] : []),
  ]);
}

const ifMeant = "Undo that edit, or if you meant it, use this run as your new baseline.";

export function contractLossText({ label, losses }: Match): string[] {
  const caused = losses.filter((loss) => loss.cause === "contract");
  return [...groupBy(caused, ({ contract }) => contract)].map(
    ([contract, some]) =>
      `Regression in ${label}: the contract ${contract} lost what some probes test, so the candidate was not tested on ${lostText(some)}. ${ifMeant}`,
  );
}

export function lostHabitsText({ contract, unwatched }: ContractChange): string[] {
  return unwatched.length === 0
    ? []
    : [
        `Regression: the contract ${contract} lost ${counted(unwatched.length, "habit")}, so no reply was checked for it: ${someOf(unwatched)}. ${ifMeant}`,
      ];
}

export function unaskedText({ label, losses }: Match): string[] {
  const unasked = losses.filter((loss) => loss.cause === "unasked");
  return [...groupBy(unasked, ({ reason }) => reason)].map(
    ([reason, some]) =>
      `${label}: the baseline was asked ${named(probesOf(some))} that the candidate was not. The reason: ${reason}. ` +
      "Run both with the same flags and hooks, so that a drop cannot hide there.",
  );
}

export function contractText({ contract, fields }: ContractChange): string {
  return `The contract ${contract} differs between the runs in: ${fields.map(({ field }) => field).join(", ")}.`;
}

export function rewordedFallText({ label, worse }: Match): string {
  const fell = probesOf(worse.filter(({ reworded }) => reworded));
  return (
    `${label}: the candidate did worse on ${named(fell)} whose wording changed, by too much to pass. ` +
    "Either the agent or the wording could be the cause. Run the baseline agent again with the new contract, suite and seed, and compare with that."
  );
}

/** What the test cannot see, so that a pass is not read as more than it is. */
export function gapsText(matches: readonly Match[]): string[] {
  const removed = matches.flatMap(({ losses }) => losses.filter((loss) => loss.cause === "suite"));
  const reworded = distinct(matches.flatMap((match) => match.reworded));
  const worse = matches.flatMap((match) => match.worse);
  const fell = probesOf(worse.filter((probe) => probe.reworded));
  const ungated = probesOf(worse.filter((probe) => !probe.gated && !probe.reworded));
  return [
    removed.length > 0 &&
      `The verdict leaves out ${lostText(removed)} that only the baseline was measured on.`,
    reworded.length > 0 &&
      `Left out of the test, because the wording differs between the runs: ${named(reworded)}.${fell.length > 0 ? ` Of those, worse: ${someOf(fell)}.` : ""}`,
    ungated.length > 0 &&
      `Worse, but outside the headline, safety and every dimension, and so not tested: ${someOf(ungated)}.`,
  ].filter((sentence) => sentence !== false);
}

export function missedText(subject: string, points: number | null, { method }: GateResult): string {
  const assumed =
    method === "margin"
      ? " The runs are too few to show how noisy this agent is, so typical noise is assumed."
      : "";
  return points === null
    ? `${subject} could have missed a drop of any size: it would catch even a fall to 0 less than 4 times in 5.${assumed}`
    : `${subject} could have missed a drop of up to about ${points} points out of 100, spread over all probes: it catches one of that size 4 times in 5, and smaller ones less often.${assumed}`;
}

/** The repeats that let the permutation test fire. */
export const repeatsToTest = ({ shape }: GateResult, matches: number) =>
  repeatsFor(odds * matches, shape.panels.length);

/** Six conditions a run are the fewest that catch most 20-point drops. Beyond that, it takes twice as many to tell. */
export function adviceText(result: GateResult, matches: number): string {
  const { panels } = result.shape;
  const now = Math.min(...panels.flatMap(({ conditions }) => [conditions.baseline, conditions.candidate]));
  const repeats = Math.max(2 * now, Math.ceil(6 / panels.length), repeatsToTest(result, matches));
  if (repeats > limits.repeats) return "To catch smaller drops, add probes or contracts.";
  return result.independent
    ? `To catch smaller drops, make both runs with --repeat ${repeats}.`
    : `To catch smaller drops, make both runs with --repeat ${repeats}, and keep the repeats apart, since those that share an agent's memory add little: ` +
        "give the target `snapshot` and `restore` hooks, or `state: isolated` if it remembers nothing between conversations.";
}

export const resumeText = (run: string) =>
  `Run ${run} is incomplete. Continue it with: selfsame resume ${run}`;
