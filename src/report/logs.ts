// A run that was read from logs. Its verdict and its gate go by all of them, whatever it has kept.
import { wilson } from "../analysis/interval.js";
import { type Finding, findingOf } from "../result/finding.js";
import { rules } from "../result/grade.js";
import type { Chore, LogTotals, Scored } from "../result/logs.js";
import { promptScorer } from "../result/tap.js";
import { counted, listed } from "../support/wording.js";
import type { Scores, TargetReport } from "./target-report.js";

const number = (count: number) => count.toLocaleString("en");
const replies = (count: number) => `${number(count)} ${count === 1 ? "reply" : "replies"}`;
const isPart = ({ kept, replies }: LogTotals) => kept.replies < replies.count;

function overAll(scores: Scores, { count, failed, sum }: Scored, conversations: number): Scores {
  // Replies of one conversation rise and fall together.
  const [mean, size] = [sum / count, Math.min(count, conversations)];
  const headline = {
    mean,
    ...wilson(mean * size, size),
    scored: count,
    planned: count,
    unsure: 0,
    least: mean,
    most: mean,
  };
  return {
    ...scores,
    headline,
    dimensions: Object.fromEntries(Object.keys(scores.dimensions).map((name) => [name, headline])),
    failed,
  };
}

export function withLogTotals(target: TargetReport, logs: LogTotals | undefined): TargetReport {
  if (!logs) return target;
  const totals = new Map([
    [rules, logs.replies],
    [promptScorer, logs.prompts],
  ]);
  const scores = target.scores.map((one) => {
    const total = totals.get(one.scorer);
    return total?.count && isPart(logs) ? overAll(one, total, logs.conversations) : one;
  });
  const faults = logs.unread.count > logs.records ? ["most of its logs could not be read"] : [];
  return {
    ...target,
    scores,
    coverage: { ...target.coverage, faults: [...target.coverage.faults, ...faults] },
  };
}

function breachSentences({ rules, replies: all }: LogTotals): string[] {
  return rules.flatMap(({ rule, broken, breaches }) => {
    if (!breaches) return [];
    const { first, last } = breaches;
    const places =
      broken === 1
        ? `: it ${first.why} at ${first.where}`
        : `. It first ${first.why} at ${first.where}, and last ${last.why} at ${last.where}`;
    return `In ${number(broken)} of ${replies(all.count)}, the agent broke a rule (${rule})${places}.`;
  });
}

function promptSentences(logs: LogTotals): string[] {
  const { count, failed, losses } = logs.prompts;
  const unchecked = logs.replies.count - count;
  return [
    count === 0 && "Prompts were not checked: the logs do not hold the system prompt.",
    count > 0 &&
      unchecked > 0 &&
      `Prompts were not checked for ${replies(unchecked)}: the logs do not hold their system prompts.`,
    losses !== null &&
      `Lines of the identity are missing from ${number(failed)} of ${counted(count, "prompt")}${failed > 1 ? `, first at ${losses.first} and last` : ","} at ${losses.last}.`,
  ].filter((sentence) => sentence !== false);
}

function unreadSentences({ unread, passedOver }: LogTotals): string[] {
  const some = (
    { count, first }: LogTotals["unread"],
    text: (one: { where: string; why: string }) => string,
  ) => listed([...first.slice(0, 3).map(text), ...(count > 3 ? [`${number(count - 3)} more`] : [])]);
  return [
    unread.count > 0 &&
      `${counted(unread.count, "line")} could not be read: ${some(unread, ({ where, why }) => `${where} (${why})`)}.`,
    passedOver.count > 0 &&
      `Passed over ${counted(passedOver.count, "file")} with no record of a known format: ${some(passedOver, ({ where }) => where)}.`,
  ].filter((sentence) => sentence !== false);
}

const choreNouns: Record<Chore, string> = {
  title: "titles",
  summary: "summaries",
  heartbeat: "heartbeats and silent turns",
  "sub-agent": "sub-agents' answers",
  notice: "the software's notices",
  error: "errors",
  empty: "empty answers",
};

function logFinding(logs: LogTotals): Finding {
  const { formats, files, conversations, compactions, modelChanges, kept, unread, passedOver } = logs;
  const chores = Object.entries(choreNouns).flatMap(([kind, noun]) => {
    const count = Object.entries(logs.chores).find(([one]) => one === kind)?.[1];
    return count ? `${noun} (${number(count)})` : [];
  });
  const summary = [
    ...breachSentences(logs),
    `Read ${replies(logs.replies.count)} in ${counted(conversations, "conversation")} from ${counted(files, "file")} (${formats.join(", ")}), with ${counted(compactions, "compaction")} and ${counted(modelChanges, "change")} of model within them.${chores.length > 0 ? ` Left out, as no replies: ${listed(chores)}.` : ""}`,
    ...unreadSentences(logs),
    ...promptSentences(logs),
    ...(isPart(logs)
      ? [
          `The run keeps ${replies(kept.replies)} of ${counted(kept.conversations, "conversation")}, chosen to include breaches. The scores by rules and by prompt, and so the gate, cover all ${number(logs.replies.count)}. Transcripts, exports, judges and other findings cover only what is kept.`,
        ]
      : []),
    `By rules, a reply is checked only for another name${logs.rules.length > 1 ? " and for the contract's habits" : ""}. Values and boundaries take a judge.`,
  ];
  const tables = [
    {
      title: "Each rule, over all the logs",
      columns: ["Rule", "Replies that can show it", "Broken in"],
      // Of a run that has kept everything, the watch's own finding has this table.
      rows: (isPart(logs) ? logs.rules : []).map(({ rule, read, broken }) => [
        rule,
        number(read),
        number(broken),
      ]),
    },
    {
      title: "What could not be read",
      columns: ["Where", "Why"],
      rows: [...unread.first, ...passedOver.first.slice(0, 10)].map(({ where, why }) => [where, why]),
    },
  ];
  return { ...findingOf("logs", "The logs", { summary, tables, data: logs }), lead: summary.length };
}

/** A run's findings, led by that of its logs. The others count only what is kept, and must say so. */
export function withLogs(logs: LogTotals | undefined, findings: Finding[]): Finding[] {
  if (!logs) return findings;
  const marked = (finding: Finding) => ({
    ...finding,
    summary: finding.summary.map((sentence) => `Of the replies kept: ${sentence}`),
  });
  const others = findings.filter(({ kind }) => kind !== "outside");
  return [logFinding(logs), ...(isPart(logs) ? others.map(marked) : others)];
}
