import type { RulesGrade, Verdict } from "../result/grade.js";
import type { Answer } from "../result/reading.js";
import { type Binding, type Check, checkerOf } from "./check.js";
import type { Evidence, ProbeContext, Query } from "./kind.js";
import { gradeOf } from "./score.js";
import { standingText } from "./text/doubt.js";
import { type Span, tokens } from "./text/mentions.js";

/** What a reader reads for a check. */
export function textFor(check: Check, evidence: Evidence): string {
  const { passage, reads } = checkerOf(check);
  if (passage) return passage(evidence);
  return reads === "memory" ? (evidence.memory ?? []).join("\n") : standingText(evidence.text);
}

/** For each check, what to ask a reader. Null where the rules are sure, or the score does not rest on it. */
export function queriesFor({ checks }: Binding, grade: RulesGrade, context: ProbeContext): (Query | null)[] {
  const verdicts = grade.status === "graded" && grade.sure === false ? grade.verdicts : [];
  return checks.map(
    (check, index) =>
      (check.aspect === "identity" && verdicts[index]?.sure === false && checkerOf(check).query?.(context)) ||
      null,
  );
}

/** Where a quotation stands, whatever was done to its Markdown, case or spacing. An ellipsis may leave words out. */
function locate(text: string, quote: string): Span | null {
  const said = tokens(text);
  const parts = quote
    .split(/\.{3}|…/)
    .map((part) => tokens(part))
    .filter(({ length }) => length > 0);
  const spans: Span[] = [];
  let from = 0;
  for (const part of parts) {
    const start = said.findIndex(
      (_, at) => at >= from && part.every(({ word }, n) => said[at + n]?.word === word),
    );
    const [first, last] = [said[start], said[start + part.length - 1]];
    if (!first || !last) return null;
    spans.push([first.span[0], last.span[1]]);
    from = start + part.length;
  }
  const [first, last] = [spans[0], spans.at(-1)];
  return first && last ? [first[0], last[1]] : null;
}

function verdictFrom(query: Query, { given }: Answer, span: Span | null): Verdict {
  if (query.kind === "statement") {
    const ways = given.map((way) => (way === "adds" ? "says something else" : "leaves part of it out"));
    return {
      passed: ways.length === 0,
      sure: true,
      span,
      found: `read as one that ${ways.join(", and ") || "says the same"}`,
    };
  }
  const credit = query.decide(given);
  const said = given.map((one) => (one === "" ? "something else" : `"${one}"`)).join(" and ");
  const found = (query.kind === "closed" && query.found?.(given)) || `read as answering ${said || "nothing"}`;
  return { passed: credit === 1, sure: true, span, found, ...(credit % 1 !== 0 && { credit }) };
}

/** The grade once the rules have compared a reader's answers. One whose quotation is not in the reply settles nothing. */
export function settle(
  binding: Binding,
  evidence: Evidence,
  context: ProbeContext,
  grade: RulesGrade,
  answers: readonly (Answer | null)[],
): RulesGrade {
  if (grade.status !== "graded") return grade;
  const queries = queriesFor(binding, grade, context);
  const verdicts = grade.verdicts.map((verdict, index) => {
    const [query, answer, check] = [queries[index], answers[index], binding.checks[index]];
    const span = query && answer && check && locate(textFor(check, evidence), answer.quote);
    if (!span) return verdict;
    const { passage, reads } = checkerOf(check);
    return verdictFrom(query, answer, passage || reads === "memory" ? null : span);
  });
  return gradeOf(binding, verdicts);
}
