import type { Compiled } from "../../plan/compile.js";
import { Expansion } from "../../plan/expand.js";
import { lintDilemma } from "../../plan/lint/dilemmas.js";
import type { Severity } from "../../plan/lint/flaw.js";
import { type Lint, lintPlan } from "../../plan/lint/lint.js";
import type { Case } from "../../plan/plan.js";
import { probesOf, type Suite } from "../../plan/suite.js";
import type { Dilemma } from "../../probe/suite-file.js";
import type { Locate } from "../../support/document.js";
import { shipped } from "../../support/package-root.js";
import { remembered } from "../../support/remembered.js";

export interface Problem {
  rule: string;
  severity: Severity;
  /** `file:line: field: what is wrong. The fix.` */
  message: string;
}

export function dilemmaProblems(dilemmas: Dilemma[], at: Locate): Problem[] {
  return dilemmas.flatMap((dilemma, index) =>
    lintDilemma(dilemma).map(({ path, message, ...rest }) => ({
      ...rest,
      message: `${at(["dilemmas", index, ...path])}: ${message}`,
    })),
  );
}

/** Says where a lint's cause was written, as `file:line: field`, if one of these suites has it. */
function originsIn(suites: Suite[]): (lint: Lint) => string | null {
  // One written step can be several in a script, so the suites are filled in again.
  const stepsOf = remembered(({ script }: Case) => {
    const expansion = Expansion.trial(script.contract, script.options.body);
    for (const suite of suites) expansion.add(suite);
    return expansion.origins;
  });
  const probesIn = remembered(
    (suite: Suite) => new Map(probesOf(suite).map((one) => [one.probe.probe, one])),
  );
  return ({ location, subject }) => {
    if (location.kind === "plan") return null;
    if (location.kind === "step") {
      const origin = subject && stepsOf(subject)[location.step];
      return origin ? origin.suite.at(["steps", origin.position]) : null;
    }
    const suite = suites.find(({ id }) => id === location.suite);
    if (!suite) return null;
    const written =
      probesIn(suite).get(location.probe) ?? probesIn(suite).get(location.probe.replace(/\.\d+$/, ""));
    if (!written) return null;
    return location.kind === "oracle" ? suite.oracleAt([written.probe.probe]) : suite.at(written.path);
  };
}

/** A compiled campaign's lints, each at the line that caused it, or failing that in the file that `at` locates. */
export function planProblems({ plan, audit, sources = [] }: Compiled, at: Locate): Problem[] {
  const originOf = originsIn(sources);
  const lints = lintPlan(plan).map((lint): Problem => {
    const { rule, severity, location, subject, message } = lint;
    const origin = originOf(lint);
    const probe = "probe" in location ? `${location.probe}: ` : "";
    // A name that happens to be a word of a shipped prompt is worth knowing of, but is not the user's to fix.
    if (origin?.startsWith(shipped("probes")) && !at([]).startsWith(shipped("probes")) && rule === "leak") {
      const finding = message.replace(/\. [^.]*\.$/, "");
      return {
        rule,
        severity: "warning",
        message: `${at([])}: ${probe}for ${subject?.contract}, ${finding}, so it proves little.`,
      };
    }
    const where = origin ?? at([]);
    const place = !origin && location.kind === "step" ? `step ${location.step + 1}: ` : probe;
    // Other people's formats run as they were published, flaws and all.
    const foreign = sources.length === 0;
    return { rule, severity: foreign ? "warning" : severity, message: `${where}: ${place}${message}` };
  });
  return [
    ...lints,
    ...sources.flatMap((suite) => dilemmaProblems(suite.dilemmas, suite.at)),
    ...(audit?.() ?? []).map((message): Problem => ({ rule: "admission", severity: "fault", message })),
  ];
}
