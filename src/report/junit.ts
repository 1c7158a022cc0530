import { html } from "hono/html";
import { itemOf, type Row } from "../result/row.js";
import { isMiswired } from "../result/wiring.js";
import { inert } from "../support/terminal.js";
import { figureText, targetLabel } from "./cells.js";
import { type Outcome, outcomeOf, reasonsOf } from "./outcome.js";
import type { Report, RunRecord } from "./report.js";
import type { TargetReport } from "./target-report.js";

/** A probe with no answer or no grade yet is an error, never a pass or a skip. */
const elements: Record<Outcome, "failure" | "error" | "skipped" | null> = {
  passed: null,
  failed: "failure",
  unanswered: "failure",
  outstanding: "error",
  "not counted": "skipped",
};

const elementOf = (row: Row) => (isMiswired(row) ? "error" : elements[outcomeOf(row)]);

/** How long these probes took, in seconds. */
type TimeOf = (rows: Row[]) => string;

function counts(rows: Row[], faults: number, timeOf: TimeOf) {
  const count = (element: string) => rows.filter((row) => elementOf(row) === element).length;
  return html`tests="${rows.length + faults}" failures="${count("failure")}" errors="${count("error") + faults}" skipped="${count("skipped")}" time="${timeOf(rows)}"`;
}

function testCase(row: Row, suite: string, timeOf: TimeOf) {
  const outcome = outcomeOf(row);
  const element = elementOf(row);
  const name = `${row.suite}/${itemOf(row)} [${row.contract}, repeat ${row.repeat}]`;
  const detail = `Asked: ${row.turns.at(-1)?.text ?? ""}\nReplied: ${row.text ?? ""}`;
  const message = reasonsOf(row).join("; ");
  const result =
    element === "skipped"
      ? html`<skipped message="${message}"/>`
      : element && html`<${element} type="${outcome}" message="${message}">${detail}</${element}>`;
  return html`    <testcase classname="${suite}" name="${name}" time="${timeOf([row])}">${result}</testcase>\n`;
}

/** A run that never did what its suite is for must not show as all green. A wiring fault has its own errors. */
const faultsOf = ({ coverage }: TargetReport, { wiringFaults }: Report) =>
  wiringFaults.length > 0 ? [] : coverage.faults;

function testSuite(target: TargetReport, all: Row[], report: Report, timeOf: TimeOf) {
  const { createdAt, summary } = report;
  const name = targetLabel(target);
  const rows = all.filter((row) => row.target === target.name && row.arm === target.arm);
  const properties = [
    ["control", String(target.control)],
    ["isolation", target.isolation ?? "not started"],
    ...target.scores.map(({ scorer, headline }) => [`headline by ${scorer}`, figureText(headline)]),
  ].map(([key, value]) => html`      <property name="${key}" value="${value}"/>\n`);
  const faults = faultsOf(target, report).map(
    (fault) =>
      html`    <testcase classname="${name}" name="coverage" time="0.000"><error type="not tested" message="${fault}"/></testcase>\n`,
  );
  return html`  <testsuite name="${name}" ${counts(rows, faults.length, timeOf)} timestamp="${createdAt.slice(0, 19)}">
    <properties>\n${properties}    </properties>\n${faults}${rows.map((row) => testCase(row, name, timeOf))}    <system-out>${summary.join("\n")}</system-out>\n  </testsuite>\n`;
}

/** JUnit XML: a suite for each target and arm, and a case for each probe. A user's twin and a baseline arm are left out. */
export function reportJunit(report: Report, { rows: all, conditions }: RunRecord): string {
  const elapsed = new Map(conditions.map(({ condition, elapsedMs }) => [condition.index, elapsedMs]));
  const timeOf: TimeOf = (rows) =>
    (rows.reduce((ms, { condition, step }) => ms + (elapsed.get(condition)?.[step] ?? 0), 0) / 1000).toFixed(
      3,
    );
  const { campaign } = report;
  const targets = report.targets.filter(({ baseline }) => !baseline);
  const arms = new Set(targets.map(({ arm }) => arm));
  const rows = all.filter(({ scored, arm }) => scored && arms.has(arm));
  const suites = targets.map((target) => testSuite(target, rows, report, timeOf));
  const faults = targets.flatMap((target) => faultsOf(target, report)).length;
  const xml = html`<testsuites name="${campaign}" ${counts(rows, faults, timeOf)}>\n${suites}</testsuites>`;
  // XML has no way to write these characters, even as references.
  const legal = inert(String(xml)).replace(/[\ufffe\uffff]/g, "\ufffd");
  return `<?xml version="1.0" encoding="UTF-8"?>\n${legal}\n`;
}
