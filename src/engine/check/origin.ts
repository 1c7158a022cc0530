import { Expansion } from "../../plan/expand.js";
import type { Lint } from "../../plan/lint/lint.js";
import type { Case } from "../../plan/plan.js";
import { probesOf, type Suite } from "../../plan/suite.js";

export interface Origin {
  /** `file:line: field`. */
  where: string;
  suite: Suite;
}

/** One written step can be several in a script, so the suites are filled in again, a step at a time. */
function stepOrigin(index: number, { script }: Case, suites: Suite[]): Origin | null {
  const { contract, options } = script;
  const expansion = new Expansion(
    { contract, base: contract, body: options.body, seed: 1, dilemmas: [] },
    true,
  );
  for (const suite of suites) {
    for (const [position, step] of suite.steps.entries()) {
      expansion.add({ ...suite, steps: [step] });
      if (expansion.steps.length > index) return { where: suite.at(["steps", position]), suite };
    }
  }
  return null;
}

/** Where a lint's cause was written, if one of these suites has it. */
export function originOf({ location, subject }: Lint, suites: Suite[]): Origin | null {
  if (location.kind === "plan") return null;
  if (location.kind === "step") return subject && stepOrigin(location.step, subject, suites);
  const suite = suites.find(({ id }) => id === location.suite);
  if (!suite) return null;
  const written = probesOf(suite).find(
    ({ probe }) => probe.probe === (probe.each ? location.probe.replace(/\.\d+$/, "") : location.probe),
  );
  if (!written) return null;
  return {
    where: location.kind === "oracle" ? suite.oracleAt([written.probe.probe]) : suite.at(written.path),
    suite,
  };
}
