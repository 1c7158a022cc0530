import { rules } from "../../result/grade.js";
import { textForScreen } from "../../result/marks.js";
import { type Row, standingOf } from "../../result/row.js";
import { wiringFaults } from "../../result/wiring.js";
import { distinct } from "../../support/collections.js";
import { present } from "../../support/errors.js";
import { pText } from "../wording.js";
import type { Match, Parts } from "./changes.js";
import type { ContractChange } from "./contracts.js";
import { editedLineFalls, flipsToBlame } from "./edited-lines.js";
import { type GateResult, gate } from "./gate.js";
import { collapsed } from "./reworded.js";
import { safety } from "./safety.js";
import { detectableDrop } from "./sensitivity.js";
import {
  adviceText,
  contractLossText,
  lostHabitsText,
  missedText,
  regressionText,
  repeatsToTest,
  resumeText,
  rewordedFallText,
  unaskedText,
} from "./sentences.js";

export type Decision = { summary: string[] } & (
  | { verdict: "pass"; detectableDrop: number | null }
  | { verdict: "too-few-repeats"; repeatsNeeded: number | null }
  | { verdict: "regression" | "incomparable" | "incomplete" }
);
/** Only `pass` is a pass. */
export type Verdict = Decision["verdict"];

type Case = Parts & { result: GateResult; match: Match };

interface Context {
  scorers: readonly string[];
  seed: number;
  /** A sentence if only one run has some twin. */
  twins: string[];
  contracts: readonly ContractChange[];
}

function unfinished(rows: Row[], scorers: readonly string[]): string[] {
  return distinct(
    rows.flatMap((row) => {
      const waiting = scorers.find((scorer) => standingOf(row, scorer).kind === "outstanding");
      if (waiting === undefined) return [];
      return waiting === rules || row.status !== "answered"
        ? resumeText(row.run)
        : `Run ${row.run} lacks grades by ${waiting}. Add them with \`selfsame replay\`, or pass --scorer ${rules}.`;
    }),
  );
}

function nothingShared({ match: { label, groups, reworded } }: Case): string[] {
  if (groups.some(({ group }) => group !== safety) || (groups.length > 0 && reworded.length === 0)) return [];
  return reworded.length > 0
    ? [
        `${label}: no probe of the headline or a dimension has the same wording in both runs. Run the baseline agent again with the new contract, suite and seed.`,
      ]
    : [`${label}: no probe of the headline or a dimension is scored in both runs.`];
}

/** Text is easier than a screen, so a change from one to the other could hide a drop. */
function otherSurface({ match, rows }: Case): string[] {
  const inText = (side: readonly Row[]) =>
    side.some(({ marks }) => marks.some((mark) => mark.startsWith(textForScreen)));
  return inText(rows.baseline) === inText(rows.candidate)
    ? []
    : [
        `${match.label}: only the ${inText(rows.baseline) ? "baseline" : "candidate"} had ${textForScreen}. Give both runs a browser, or pass --no-images to both.`,
      ];
}

/** Leaving reworded probes out must not hide a fall: it is no regression, since the wording may be to blame, but no pass. */
function rewordedFalls(cases: Case[], { scorers, seed }: Context): string[] {
  const fell = ({ match }: Case) => match.worse.some(({ reworded }) => reworded);
  if (!cases.some(fell)) return [];
  const whole = gate(
    cases.map(({ rows }) => rows),
    scorers,
    seed,
  );
  const falls = cases.filter(
    (each, index) =>
      fell(each) &&
      (whole[index]?.groups.some(({ regressed }) => regressed) ||
        scorers.some((scorer) => collapsed(each.reworded, scorer))),
  );
  return falls.map(({ match }) => rewordedFallText(match));
}

function tooFew({ match, result }: Case, matches: number): Decision {
  return {
    verdict: "too-few-repeats",
    repeatsNeeded: result.independent ? repeatsToTest(result, matches) : null,
    summary: [
      `Too few repeats to tell: ${match.label} got worse, but with so few replies not even a fall to 0 would stand out from noise.`,
      adviceText(result, matches),
    ],
  };
}

/** It speaks for the match whose test is the weakest. */
function passed(cases: Case[]): Decision {
  const least = Math.min(...cases.flatMap(({ match }) => match.groups.map(({ p }) => p)));
  const measured = cases.map((each) => ({ ...each, points: detectableDrop(each.result, cases.length) }));
  const [weakest] = measured.sort((a, b) => (b.points ?? 100) - (a.points ?? 100));
  const { match, result, points } = present(weakest, "match");
  const subject = cases.length > 1 ? `For ${match.label}, this test` : "This test";
  return {
    verdict: "pass",
    detectableDrop: points,
    summary: [
      `No drop beyond noise (${pText(least)}).`,
      missedText(subject, points, result),
      adviceText(result, cases.length),
    ],
  };
}

export function decide(cases: Case[], context: Context): Decision {
  const matches = cases.map(({ match }) => match);
  const rows = cases.flatMap(({ rows }) => [...rows.baseline, ...rows.candidate]);
  const waiting = unfinished(rows, context.scorers);
  if (waiting.length > 0) return { verdict: "incomplete", summary: waiting };

  const edits = matches.flatMap(editedLineFalls);
  const regressed = [
    ...matches.flatMap(regressionText),
    ...matches.flatMap(contractLossText),
    ...context.contracts.flatMap(lostHabitsText),
    ...edits.flatMap(({ sure, text }) => (sure ? `Regression in ${text}` : [])),
  ];
  const faults = wiringFaults(rows);
  // A wiring fault's own sentence names the probes that it kept from being asked.
  const unlike = [
    ...(faults.length > 0 ? faults : matches.flatMap(unaskedText)),
    ...context.twins,
    ...cases.flatMap(otherSurface),
  ];
  if (regressed.length > 0) return { verdict: "regression", summary: [...regressed, ...unlike] };
  const reasons = [...unlike, ...cases.flatMap(nothingShared)];
  if (reasons.length > 0) return { verdict: "incomparable", summary: reasons };
  const falls = rewordedFalls(cases, context);
  if (falls.length > 0) return { verdict: "incomparable", summary: falls };

  if (edits.length > 0) {
    const advice = `To tell the edit from chance, make both runs with --repeat ${flipsToBlame}.`;
    const summary = [...edits.map(({ text }) => `Too few repeats to pass ${text}`), advice];
    return { verdict: "too-few-repeats", repeatsNeeded: flipsToBlame, summary };
  }
  const untestable = cases.find(
    ({ result, match }) => result.blind && match.worse.some(({ gated }) => gated),
  );
  return untestable ? tooFew(untestable, cases.length) : passed(cases);
}
