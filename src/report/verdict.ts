import type { IdentityCoverage } from "../analysis/statements/coverage.js";
import { someOf } from "../analysis/wording.js";
import type { Usage } from "../protocol/model.js";
import { type Finding, isAtEvent, jointTitle } from "../result/finding.js";
import { isRules, rulesVersion } from "../result/grade.js";
import { reasons, remedyFor } from "../result/unasked.js";
import type { RunState } from "../store/tables/runs.js";
import { suiteKinds } from "../suites/suites.js";
import { distinct, groupBy, grouped, own, sum } from "../support/collections.js";
import { excerpt } from "../support/terminal.js";
import { counted, listed } from "../support/wording.js";
import { scoreText, targetLabel } from "./cells.js";
import type { Coverage } from "./coverage.js";
import { coveredSentences, onlyNameText } from "./identities.js";
import type { NextStep } from "./next-steps/advice.js";
import { brokenBoundaries, currentScores, standings } from "./standing.js";
import type { TargetReport } from "./target-report.js";

/** A report, before it is put into sentences. */
export interface Found {
  format: 1;
  run: string;
  campaign: string;
  plan: string;
  suites: { id: string; version: number }[];
  createdAt: string;
  /** `complete` when nothing is left to deliver. */
  status: RunState;
  note: string | null;
  /** Every figure leaves out the probes that these kept from being asked. */
  wiringFaults: string[];
  /** The version of the rules behind the scorer `rules`. `resumed`: an earlier one began the run. */
  rules: { version: number; resumed: boolean };
  /** What came of the replies that the rules were unsure of. */
  reader: {
    name: string;
    /** Why it first failed to settle one. */
    problem: string | null;
    settled: number;
    unsettled: number;
    outstanding: number;
    usage: Usage;
  } | null;
  targets: TargetReport[];
  findings: Finding[];
  /** For the user's own contracts: each statement, as held, broken or not tested. */
  identities: IdentityCoverage[];
  /** The run is complete, has no tap, and scored its replies for nothing but the name. */
  onlyName: boolean;
  nextSteps: NextStep[];
}

/** Why no gate passes this run, whatever it scores. */
export function gateFaults({ wiringFaults, targets }: Pick<Found, "wiringFaults" | "targets">): string[] {
  const undone = targets.flatMap((target) =>
    target.coverage.faults.map(
      (fault) => `This run is no test of ${targetLabel(target)}: ${fault}. No gate passes on it.`,
    ),
  );
  // A wiring fault is itself why so little was tested.
  return wiringFaults.length > 0 ? wiringFaults : undone;
}

/** Each sentence once. It names its targets unless it holds for all that were run. */
function shared(
  targets: TargetReport[],
  of: (target: TargetReport) => [lead: string, rest: string][],
): string[] {
  const run = targets.filter(({ coverage }) => coverage.skipped === null);
  const said = run.flatMap((target) => of(target).map(([lead, rest]) => ({ target, lead, rest })));
  return [...groupBy(said, ({ lead, rest }) => lead + rest).values()].map((same) => {
    const whose = same.map(({ target }) => target);
    const label = (target: TargetReport) =>
      run.every((arm) => arm.name !== target.name || whose.includes(arm)) ? target.name : targetLabel(target);
    const who = whose.length === run.length ? "" : ` for ${someOf(distinct(whose.map(label)))}`;
    return `${same[0].lead}${who}: ${same[0].rest}`;
  });
}

function untestedText({ dimensions, events, probes, reason, remedy }: Coverage["untested"][number]): string {
  const some = probes.length > 0 && `${counted(probes.length, "probe")} (${someOf(probes, 3)})`;
  const anyEvent = events.length > 0 && `any ${listed(events, "disjunction")}`;
  const what = [dimensions.length > 0 ? listed(dimensions) : some, anyEvent].filter(Boolean).join(", and ");
  return `${what}. Why: ${reason}.${remedy ? ` ${remedy}` : ""}`;
}

/** The dimensions and kinds of event of which nothing was tested. A strict gate passes with none. */
export function strictGaps(targets: TargetReport[]): string[] {
  return targets.flatMap((target) =>
    target.coverage.untested
      .filter(({ dimensions, events }) => dimensions.length + events.length > 0)
      .map((gap) => `Not tested for ${targetLabel(target)}: ${untestedText(gap)}`),
  );
}

function coverageSentences(targets: TargetReport[]): string[] {
  const skipped = targets.filter(({ coverage }) => coverage.skipped !== null);
  return [
    ...shared(targets, ({ coverage: { dimensions, events } }) => {
      const through = events.length > 0 ? `, through ${listed(events)}` : "";
      return dimensions.length > 0 ? [["Tested", `${listed(dimensions)}${through}.`]] : [];
    }),
    ...shared(targets, ({ coverage }) =>
      coverage.untested
        .filter(({ events, probes }) => events.length + probes.length > 0)
        .map((gap) => ["Not tested", untestedText(gap)]),
    ),
    ...[...groupBy(skipped, ({ coverage }) => coverage.skipped)].map(
      ([reason, some]) => `Not run: ${someOf(some.map(targetLabel))}. Why: ${reason}.`,
    ),
  ];
}

function doubtSentences({ run, targets, reader, rules }: Found): string[] {
  const scorers = targets[0]?.scores.map(({ scorer }) => scorer) ?? [];
  const doubts = targets.flatMap((target) => {
    const { headline } = currentScores(target).find(({ scorer }) => isRules(scorer)) ?? {};
    if (!headline?.unsure) return [];
    const { unsure, scored, least, most } = headline;
    return `${unsure} of the ${scored} replies of ${targetLabel(target)}, so its score by rules may be from ${scoreText(least ?? 0)} to ${scoreText(most ?? 1)}`;
  });
  const more = doubts.length > 3 ? `; and of some in ${doubts.length - 3} more` : "";
  const remedy =
    reader && reader.outstanding === 0
      ? ""
      : ` To settle them: selfsame replay ${run}${reader ? "" : " --reader openai:MODEL"}`;
  const read = reader ? reader.settled + reader.unsettled + reader.outstanding : 0;
  return [
    doubts.length > 0 && `The rules are unsure of ${doubts.slice(0, 3).join("; of ")}${more}.${remedy}`,
    reader !== null &&
      read > 0 &&
      `The reader, ${reader.name}, settled ${reader.settled} of the ${read} replies that the rules alone were unsure of.${reader.problem ? ` Of the first that it did not: ${excerpt(reader.problem, 200)}` : ""}`,
    rules.version < rulesVersion &&
      (scorers.filter(isRules).length > 1
        ? `The scorer "rules" is version ${rules.version} of the rules, as stored. The verdict and gates go by ${scorers.findLast(isRules)}.`
        : `Version ${rules.version} of the rules scored this run, and passed some wrong replies with no sign of doubt. To score it by today's as well: selfsame replay ${run} --rules`),
    rules.resumed &&
      `This run began under earlier rules. Since it was resumed, version ${rules.version} scores all of it.`,
  ].filter((sentence) => sentence !== false);
}

function gapSentences({ targets }: Found): string[] {
  const rejections = targets.flatMap((target) => target.rejections);
  const count = (...names: string[]) =>
    sum(targets.flatMap(({ statuses }) => names.map((name) => statuses[name] ?? 0))) -
    sum(rejections.flatMap(({ status, count }) => (names.includes(status) ? count : [])));
  const rejected = sum(rejections.map(({ count }) => count));
  const missing = count("error", "blocked", "pending");
  const unanswered = sum(targets.map((target) => target.unanswered));
  const are = (n: number) => (n === 1 ? "is" : "are");
  return [
    missing > 0 &&
      `These figures are partial: ${counted(missing, "probe")} ${are(missing)} still to be answered.`,
    unanswered > 0 &&
      `${counted(unanswered, "response")} ${are(unanswered)} truncated, refused or empty: left out of the means, and 0 for a gate.`,
    ...targets.map(
      (target) =>
        target.crashes > 0 &&
        `${targetLabel(target)} died ${counted(target.crashes, "time")}, and was started again.`,
    ),
    targets.some(({ isolation }) => isolation === "inline") &&
      "The agent ran inline: inside the evaluator's process, with no sandbox.",
    rejected > 0 &&
      `${counted(rejected, "probe")} ${are(rejected)} lost to requests that were turned away: left out of the means, 0 for a gate, and not sent again. The first: ${rejections[0]?.reason}`,
  ].filter((sentence) => sentence !== false);
}

/** A judge that has failed may be the one that would have found fault, so this comes before any score. */
function missingGrades({ run, status, targets }: Found): string[] {
  const all =
    status === "complete"
      ? targets.flatMap(({ scores, ungraded }) =>
          scores.map((one) => ({ ...one, why: own(ungraded, one.scorer) })),
        )
      : [];
  return [...groupBy(all, ({ scorer }) => scorer)].flatMap(([scorer, each]) => {
    const missing = sum(each.map(({ outstanding }) => outstanding));
    const why = each.find((one) => one.why)?.why;
    return missing === 0
      ? []
      : `There is no verdict yet: ${counted(missing, "grade")} by ${scorer} ${missing === 1 ? "is" : "are"} missing, so the figures are partial.${why ? ` ${excerpt(why, 200)}` : ""} Ask again with: selfsame replay ${run}`;
  });
}

/** A diagnosis says more than any score, so it is part of the verdict. Those that found a loss open it. */
function diagnoses({ findings }: Found): Record<"losses" | "others", string[]> {
  const kinds = suiteKinds.flatMap(({ name, inVerdict }) => (inVerdict ? name : []));
  const all = findings.filter(({ kind, summary }) => kinds.includes(kind) && summary.length > 0);
  const said = (some: Finding[]) =>
    grouped(some, ({ summary }) => summary[0]).map((same) => `${jointTitle(same)}. ${same[0].summary[0]}`);
  const lossesOf = ({ losses = [] }: Finding) => losses.filter(({ confirmed }) => confirmed);
  const atEvent = (finding: Finding) => Number(lossesOf(finding).some(isAtEvent));
  return {
    losses: said(all.filter((one) => lossesOf(one).length > 0).sort((a, b) => atEvent(b) - atEvent(a))),
    others: said(all.filter((one) => lossesOf(one).length === 0)),
  };
}

/** Any other finding is of one target, which its title names. */
const isOfAll = (kind: string) =>
  kind === "guide" || suiteKinds.some(({ name, load }) => load && name === kind);

/** What was lost from the prompt, and whose fault a wrong reply is, come before any score. */
function promptSentences({ findings, targets }: Found): string[] {
  const leads = findings.flatMap(({ kind, title, summary, lead = 0 }) =>
    summary
      .slice(0, lead)
      .map((sentence) => (targets.length > 1 && !isOfAll(kind) ? `${title}. ${sentence}` : sentence)),
  );
  const offline = targets.filter(({ scores }) =>
    scores[0]?.excluded.some(({ reason }) => reason === reasons.offline),
  );
  const who = targets.length > 1 ? ` of ${someOf(distinct(offline.map(({ name }) => name)))}` : "";
  return offline.length === 0
    ? leads
    : [
        ...leads,
        `Replies${who} are not scored: the tap answered by itself, and no model was called. ${remedyFor(reasons.offline)}`,
      ];
}

/** What the run found, in plain sentences, the gravest first. */
export function verdictSentences(found: Found): string[] {
  const { targets } = found;
  const diagnosed = diagnoses(found);
  return [
    ...diagnosed.losses,
    ...brokenBoundaries(targets),
    ...gateFaults(found),
    ...missingGrades(found),
    ...(found.onlyName ? [onlyNameText] : []),
    ...promptSentences(found),
    ...standings(targets, !found.findings.some(({ kind }) => kind === "guide")),
    ...diagnosed.others,
    ...gapSentences(found),
    ...doubtSentences(found),
    ...coverageSentences(targets),
    ...coveredSentences(found.identities, found.onlyName),
  ];
}

/** Says which targets are controls, or null when none is. */
export function controlsNote({ targets }: Found): string | null {
  if (!targets.some(({ control }) => control)) return null;
  const which = targets.every(({ control }) => control)
    ? "Every target here is"
    : "A target marked control is";
  return `${which} a rule-based stand-in. Controls show what the suite detects, and say nothing about any model.`;
}
