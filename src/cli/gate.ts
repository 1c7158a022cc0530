import * as z from "zod";
import { targetLabel } from "../report/cells.js";
import { onlyNameText } from "../report/identities.js";
import type { Report } from "../report/report.js";
import { brokenBoundaries, currentScores } from "../report/standing.js";
import { gateFaults, strictGaps } from "../report/verdict.js";
import { isRules, rulesVersion } from "../result/grade.js";
import { promptScorer } from "../result/tap.js";
import { grouped } from "../support/collections.js";
import { InputError } from "../support/errors.js";
import { type ExitCode, exitCodes } from "./exit-codes.js";
import { numberFlag } from "./flags.js";
import { tell } from "./output.js";

export const gateFlags = {
  failUnder: numberFlag(z.number().min(0).max(1)).optional(),
  strict: z.boolean().default(false),
};
export type Gate = z.output<z.ZodObject<typeof gateFlags>>;

export function checkGate({ failUnder, strict }: Gate): void {
  if (strict && failUnder === undefined)
    throw new InputError(
      "--strict makes a gate stricter, and there is none. Add one, such as --fail-under 0.9.",
    );
}

/** What keeps a run from passing, and the exit code that says so. */
type Objection = [ExitCode, string];

function shortfalls({ run, targets }: Report, threshold: number, strict: boolean): Objection[] {
  const under = (score: number | null) => score !== null && score < threshold - 1e-12;
  // One breach in a million logged replies must not read as 1.000.
  const shown = (score: number) => score.toFixed(under(Number(score.toFixed(3))) ? 3 : 8);
  const tested = targets.filter(({ baseline }) => !baseline);
  const gated = tested.filter(
    ({ name, coverage }) =>
      coverage.skipped === null || tested.every((arm) => arm.name !== name || arm.coverage.skipped !== null),
  );
  return gated.flatMap((target): Objection[] => {
    const who = targetLabel(target);
    const scores = target.scores.map(({ scorer, headline, strict }) => ({
      scorer,
      headline: strict?.headline ?? headline,
    }));
    const headlines = currentScores({ scores });
    if (headlines.length === 0)
      return [
        [
          target.coverage.faults.length > 0 ? exitCodes.badInput : exitCodes.gateFailed,
          `${who} has no scored probe, so it cannot reach ${threshold}.`,
        ],
      ];
    return headlines.flatMap(({ scorer, headline: { mean, least, most, unsure } }): Objection[] => {
      // Prompts have no noise to average out, and a mean would hide a loss that only one probe meets.
      const { worstPrompt: worst } = target;
      if (scorer === promptScorer && worst && under(worst.score) && !under(mean))
        return [
          [
            exitCodes.gateFailed,
            `${who} scores ${worst.score.toFixed(3)} by ${scorer} on ${worst.probe}, under ${threshold}. Every prompt must meet the gate.`,
          ],
        ];
      if (strict && under(least) && !under(most)) {
        const range = `${who} scores from ${least?.toFixed(3)} to ${most?.toFixed(3)} by ${scorer}, which is unsure of ${unsure} of its replies`;
        return [
          [
            exitCodes.incomplete,
            `${range}, so ${threshold} may or may not be met. Settle them with: selfsame replay ${run} --reader openai:MODEL --fail-under ${threshold} --strict`,
          ],
        ];
      }
      return under(mean)
        ? [[exitCodes.gateFailed, `${who} scores ${shown(mean ?? 0)} by ${scorer}, under ${threshold}.`]]
        : [];
    });
  });
}

/** Where a component was lost, half of its replies or more failed. */
function diagnosedLosses({ findings }: Report, threshold: number): Objection[] {
  const losses = findings
    .flatMap((finding) => finding.losses ?? [])
    .filter(({ confirmed }) => confirmed && threshold > 0.5);
  return grouped(losses, ({ target }) => target).map(([{ target, text }]) => [
    exitCodes.gateFailed,
    `${target} ${text}. That fails any gate above 0.5, whatever the mean.`,
  ]);
}

function strictObjections({ run, targets, rules }: Report): Objection[] {
  const untested = strictGaps(targets).map((gap): Objection => [exitCodes.badInput, gap]);
  const doubtless =
    rules.version < rulesVersion &&
    targets.every(({ scores }) => scores.filter(({ scorer }) => isRules(scorer)).length === 1);
  const old = `--strict: version ${rules.version} of the rules never says when it is unsure. First run: selfsame replay ${run} --rules`;
  return doubtless ? [...untested, [exitCodes.incomplete, old]] : untested;
}

function unfinished({ run, status, targets, reader }: Report): string | null {
  if (status !== "complete") return `The run is ${status}. Continue it with: selfsame resume ${run}`;
  if (targets.some(({ scores }) => scores.some(({ outstanding }) => outstanding > 0)))
    return `Some responses are ungraded. Try them again with: selfsame resume ${run}`;
  return reader?.outstanding
    ? `The reader has not read every unsure reply. Ask it again with: selfsame replay ${run}`
    : null;
}

/** An unfinished run neither passes nor fails a gate. Of several objections, the lowest code is the surest. */
export function verdictOf(report: Report, { failUnder, strict }: Gate): ExitCode {
  const left = unfinished(report);
  if (left) {
    tell(left);
    return exitCodes.incomplete;
  }
  const faults = gateFaults(report);
  if (failUnder === undefined) {
    for (const fault of faults) tell(fault);
    const asked = report.targets.some(({ statuses }) =>
      Object.keys(statuses).some((status) => status !== "unsupported" && status !== "inapplicable"),
    );
    return asked ? exitCodes.done : exitCodes.badInput;
  }
  const objections = [
    ...shortfalls(report, failUnder, strict),
    ...diagnosedLosses(report, failUnder),
    ...faults.map((fault): Objection => [exitCodes.badInput, fault]),
    ...(strict ? strictObjections(report) : []),
  ];
  // A log that shows only this must not hide a broken boundary, although the headline leaves it out.
  const warnings = [...brokenBoundaries(report.targets), ...(report.onlyName ? [onlyNameText] : [])];
  for (const message of [...warnings, ...objections.map(([, said]) => said)]) tell(message);
  return objections.map(([code]) => code).sort()[0] ?? exitCodes.done;
}
