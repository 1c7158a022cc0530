// What to change next. Each step rests on something that this run saw, and with nothing seen there is none.
import type { IdentityCoverage } from "../../analysis/statements/coverage.js";
import { type Finding, isAtEvent } from "../../result/finding.js";
import { isUnasked, type Row } from "../../result/row.js";
import type { ConditionRecord } from "../../store/rows.js";
import { groupBy, grouped } from "../../support/collections.js";
import { anchorOf } from "../cells.js";
import type { Advice, NextStep } from "./advice.js";
import { checkupLosses } from "./from-checkup.js";
import { fromPrompts } from "./from-prompts.js";
import { fromChatRules, fromDiagnosis, fromStatements } from "./from-replies.js";

const mostSteps = 3;

export function nextSteps(
  conditions: ConditionRecord[],
  findings: Finding[],
  identities: IdentityCoverage[],
): NextStep[] {
  // An arm that withholds the identity on purpose is nobody's agent.
  const own = conditions.filter(
    ({ condition }) => condition.case.scored && condition.case.script.options.identity !== "none",
  );
  const asked = new Map(
    own.map(({ condition, rows }) => [condition.index, rows.filter((row) => !isUnasked(row))]),
  );
  /** A turn with no score counts in the next probe. */
  function rowAt({ condition, step }: Pick<Row, "condition" | "step">): Row | undefined {
    const rows = asked.get(condition) ?? [];
    const later = rows.filter((row) => row.step >= step);
    const [next] = later;
    const failed = later.find(
      (row) => row.checkpoint === next?.checkpoint && row.checkpoint !== null && (row.score ?? 1) < 1,
    );
    return (next && (next.score ?? 1) < 1 ? next : (failed ?? next)) ?? rows.at(-1);
  }
  const lacksLines = (advice: Advice) => Boolean(rowAt(advice)?.tap?.turn?.lost);

  // Our own agent is known to send its identity. Of any other, only the tap can tell.
  const unseen = new Set(
    own.flatMap(({ condition, timeline: { tap, starts } }) =>
      !tap && starts.some(({ isolation }) => isolation === "external") ? condition.index : [],
    ),
  );
  const isUnseen = ({ condition }: Row) => unseen.has(condition);

  const prompts = own.flatMap(({ timeline, condition }) =>
    timeline.tap ? fromPrompts(timeline, condition.case) : [],
  );
  const diagnoses = [
    ...findings.flatMap(({ losses = [] }) => losses),
    ...own.flatMap(({ rows }) => checkupLosses(rows)),
  ]
    .filter(({ confirmed }) => confirmed)
    .sort((a, b) => Number(isAtEvent(b)) - Number(isAtEvent(a)))
    .map((loss) => fromDiagnosis(loss, rowAt(loss)?.tap?.turn?.lost === 0));
  /** Whatever breaks after a diagnosed loss is that loss again. */
  const isExplained = ({ condition, step }: Advice) =>
    diagnoses.some((loss) => rowAt(loss)?.target === rowAt({ condition, step })?.target && loss.step <= step);
  const chat = [...groupBy(own, ({ condition }) => condition.target).values()].flatMap((mine) =>
    fromChatRules(mine.flatMap(({ rows }) => rows)),
  );
  const statements = identities.flatMap((coverage) =>
    fromStatements(coverage, rowAt, isUnseen).slice(0, mostSteps),
  );
  const ofReplies = [...diagnoses, ...chat, ...statements.filter((advice) => !isExplained(advice))];

  const steps = [...prompts, ...ofReplies.filter((advice) => !lacksLines(advice))].flatMap((advice) => {
    const row = rowAt(advice);
    if (!row) return [];
    const { target, probe, condition, step } = row;
    const { action, because } = advice;
    return { action, because, target, evidence: { probe, condition, step, link: `#${anchorOf(row)}` } };
  });
  return grouped(steps, ({ target, action }) => `${target}\n${action}`)
    .map(([first]) => first)
    .slice(0, mostSteps);
}

/** The step in one line, but for its evidence. */
export function stepText({ action, because, target }: NextStep, named: boolean): string {
  return `${named ? `For ${target}: ` : ""}${action} ${because}`;
}
