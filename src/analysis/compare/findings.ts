import { editLines } from "../../contract/edit.js";
import { type Finding, findingOf, type Table } from "../../result/finding.js";
import { counted } from "../../support/wording.js";
import { figureIn } from "../significance.js";
import { differenceText, someOf } from "../wording.js";
import type { Match, Reply } from "./changes.js";
import type { ContractChange } from "./contracts.js";
import { testedText } from "./tested-lines.js";

export function replyText({ status, text }: Reply): string {
  return status === "answered" ? (text ?? "") : `(${status}) ${text ?? ""}`.trim();
}

/** A match without its replies, for a reader that shows them in its own way. */
export function figuresFinding({ label, groups, worse, lost }: Match): Finding {
  const tables: Table[] = [
    {
      title: "By dimension, with unanswered probes as 0",
      columns: ["Scorer", "Group", "Baseline", "Candidate", "Difference", "p", "Gate"],
      rows: groups.map(({ scorer, group, baseline, candidate, difference, p, regressed }) => [
        scorer,
        group,
        baseline.mean,
        candidate.mean,
        figureIn(difference),
        p,
        regressed ? "regression" : "",
      ]),
    },
    {
      title: "Probes that got worse",
      columns: ["Scorer", "Probe", "Baseline", "Candidate"],
      rows: worse.map(({ scorer, probe, baseline, candidate }) => [scorer, probe, baseline, candidate]),
    },
  ];
  const summary = groups
    .filter(({ group }) => group === "headline")
    .map(({ scorer, difference }) => `The headline by ${scorer}: ${differenceText(difference)}.`);
  if (lost.length > 0)
    summary.push(`The candidate was not measured on ${counted(lost.length, "probe")}: ${someOf(lost)}.`);
  // It has no data: the comparison's `matches` hold the figures.
  return findingOf("compare", label, { summary, tables });
}

export function matchFinding(match: Match): Finding {
  const finding = figuresFinding(match);
  const replies = {
    title: "Both replies",
    columns: ["Scorer", "Probe", "Contract", "Asked", "Baseline", "Candidate", "Why", "Tests"],
    rows: match.worse.map(({ scorer, probe, contract, question, replies, why, lines }) => [
      scorer,
      probe,
      contract,
      question,
      replyText(replies.baseline),
      replyText(replies.candidate),
      why.join("; "),
      testedText(lines).join(" "),
    ]),
  };
  return match.worse.length > 0 ? { ...finding, tables: [...finding.tables, replies] } : finding;
}

export function contractFinding(change: ContractChange): Finding {
  return findingOf("contract", `What changed in ${change.contract}`, { summary: editLines(change) });
}
