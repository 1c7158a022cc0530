// Which statements of an identity a plan would test.
import { identityText, type Statement } from "../../analysis/statements/identity-text.js";
import { isOwnIdentity, type Link, linksOf, linksToRule } from "../../analysis/statements/links.js";
import { checkerOf } from "../../checks/check.js";
import { isJudgeOnly } from "../../checks/score.js";
import { habitText } from "../../contract/habits.js";
import { wordsOf } from "../../contract/statements.js";
import type { Case } from "../../plan/plan.js";
import type { Suite } from "../../plan/suite.js";
import { distinct, groupBy } from "../../support/collections.js";
import { excerpt } from "../../support/terminal.js";
import type { Problem } from "./problems.js";

export interface PlannedStatement extends Statement {
  status: "tested" | "untested";
  /** What limits the test, such as "only the name". */
  note: string | null;
  probes: string[];
}

export interface PlannedIdentity {
  contract: string;
  statements: PlannedStatement[];
}

/** `probe` is null for the watch, which reads every reply. */
type Test = Link & { probe: string | null; judged: boolean };

function testsIn(subject: Case): Test[] {
  const asked = subject.probes.flatMap((planned) =>
    linksOf(subject, planned).map((link) => {
      const check = link.check === null ? undefined : planned.binding.checks[link.check];
      const judged = check ? checkerOf(check).reads === "judge" : isJudgeOnly(planned.binding);
      return { ...link, probe: planned.probe, judged };
    }),
  );
  const watched = (subject.script.contract.habits ?? []).flatMap((habit) =>
    linksToRule(subject, habitText(habit)),
  );
  return [...asked, ...watched.map((link) => ({ ...link, probe: null, judged: false }))];
}

function planned(statement: Statement, tests: Test[]): PlannedStatement {
  const parts = distinct(tests.map(({ part }) => part));
  const notes = [
    !parts.includes(null) && parts.join("; "),
    tests.length > 0 && tests.every(({ judged }) => judged) && "needs a judge",
  ];
  return {
    ...statement,
    status: tests.length > 0 ? "tested" : "untested",
    note: notes.filter(Boolean).join("; ") || null,
    probes: distinct(tests.flatMap(({ probe }) => probe ?? [])),
  };
}

export function plannedIdentities(subjects: Case[]): PlannedIdentity[] {
  return subjects
    .filter((subject) => isOwnIdentity(subject, subjects.length))
    .map((subject) => {
      const tests = groupBy(testsIn(subject), ({ statement }) => statement);
      const { statements } = identityText(subject.script.contract);
      return {
        contract: subject.contract,
        statements: statements.map((one) => planned(one, tests.get(one) ?? [])),
      };
    });
}

function isEndOf(sentence: string, passage: string): boolean {
  const [one, other] = [wordsOf(sentence), wordsOf(passage)];
  return one.endsWith(other) || other.endsWith(one);
}

/** A passage that no contract has: its probe tests a rule that was reworded or removed. */
export function stalePassages(subjects: Case[], suites: Suite[]): Problem[] {
  const quoted = subjects.flatMap(({ probes, script }) =>
    probes.flatMap(({ suite, probe, binding }) =>
      (binding.tests ?? []).map((text) => {
        const last = identityText(script.contract).find({ field: null, text }).at(-1);
        // A sentence that now goes on may have gained an exception.
        const found = last !== undefined && (!/[.!。！]$/.test(text) || isEndOf(last.statement.text, text));
        return { suite, probe, text, found };
      }),
    ),
  );
  return [...groupBy(quoted, ({ suite, probe, text }) => `${suite} ${probe} ${text}`).values()]
    .filter((all) => !all.some(({ found }) => found))
    .map(([{ suite, probe, text }]) => {
      const where = suites.find(({ id }) => id === suite)?.oracleAt([probe, "tests"]) ?? probe;
      const message = `${where}: the identity does not say "${excerpt(text, 80)}". Quote its present words, or remove the probe if the rule has gone.`;
      return { rule: "stale-passage", severity: "warning", message };
    });
}
