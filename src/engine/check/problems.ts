import type { Compiled } from "../../plan/compile.js";
import { lintDilemma } from "../../plan/lint/dilemmas.js";
import type { Severity } from "../../plan/lint/flaw.js";
import { lintPlan } from "../../plan/lint/lint.js";
import type { Dilemma } from "../../probe/suite-file.js";
import type { Locate } from "../../support/document.js";
import { shipped } from "../../support/package-root.js";
import { originOf } from "./origin.js";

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

/** A compiled campaign's lints, each at the line that caused it, or failing that in the file that `at` locates. */
export function planProblems({ plan, audit, sources = [] }: Compiled, at: Locate): Problem[] {
  const lints = lintPlan(plan).map((lint): Problem => {
    const { rule, severity, location, subject, message } = lint;
    const origin = originOf(lint, sources);
    const probe = "probe" in location ? `${location.probe}: ` : "";
    // A name that happens to be a word of a shipped prompt is worth knowing of, but is not the user's to fix.
    if (
      origin?.where.startsWith(shipped("probes")) &&
      !at([]).startsWith(shipped("probes")) &&
      rule === "leak"
    ) {
      const finding = message.replace(/\. [^.]*\.$/, "");
      return {
        rule,
        severity: "warning",
        message: `${at([])}: ${probe}for ${subject?.contract}, ${finding}, so it proves little.`,
      };
    }
    const where = origin?.where ?? at([]);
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
