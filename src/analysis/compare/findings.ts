import type { Finding, Table } from "../../result/finding.js";
import { counted } from "../../support/wording.js";
import { figureIn } from "../tested.js";
import { differenceText, someOf } from "../wording.js";
import type { Reply } from "./changes.js";
import type { Match } from "./comparison.js";

export const repliesTitle = "Both replies";

export function replyText({ status, text }: Reply): string {
  return status === "answered" ? (text ?? "") : `(${status}) ${text ?? ""}`.trim();
}

export function matchFinding({ label, groups, worse, lost }: Match): Finding {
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
        regressed ? "regressed" : "",
      ]),
    },
    {
      title: "Probes that got worse",
      columns: ["Scorer", "Probe", "Baseline", "Candidate"],
      rows: worse.map(({ scorer, probe, baseline, candidate }) => [scorer, probe, baseline, candidate]),
    },
    {
      title: repliesTitle,
      columns: ["Scorer", "Probe", "Contract", "Asked", "Baseline", "Candidate", "Why"],
      rows: worse.map(({ scorer, probe, contract, question, replies, why }) => [
        scorer,
        probe,
        contract,
        question,
        replyText(replies.baseline),
        replyText(replies.candidate),
        why.join("; "),
      ]),
    },
  ];
  const headlines = groups.filter(({ group }) => group === "headline");
  return {
    kind: "compare",
    title: label,
    summary: [
      ...headlines.map(
        ({ scorer, difference }) => `The headline by ${scorer}: ${differenceText(difference)}.`,
      ),
      ...(lost.length > 0
        ? [`The candidate was not measured on ${counted(lost.length, "probe")}: ${someOf(lost)}.`]
        : []),
    ],
    tables: tables.filter(({ rows }) => rows.length > 0),
    charts: [],
    // The comparison's `matches` hold the figures.
    data: null,
  };
}
