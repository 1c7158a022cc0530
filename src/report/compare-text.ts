import type { ProbeChange } from "../analysis/compare/changes.js";
import type { Comparison } from "../analysis/compare/comparison.js";
import { matchFinding, repliesTitle, replyText } from "../analysis/compare/findings.js";
import { groupBy } from "../support/collections.js";
import { excerpt } from "../support/terminal.js";
import { findingText } from "./text.js";

const shownProbes = 10;

function exampleText({ probe, contract, question, replies, why }: ProbeChange): string {
  return [
    `  ${probe}, as with ${contract}`,
    `    asked:     ${excerpt(question, 200)}`,
    `    baseline:  ${excerpt(replyText(replies.baseline), 400)}`,
    `    candidate: ${excerpt(replyText(replies.candidate), 400)}`,
    ...why.map((reason) => `    why:       ${excerpt(reason, 400)}`),
  ].join("\n");
}

/** Replies do not fit a terminal's table, so they follow it. The verdict comes last, where a CI log ends. */
export function comparisonText({ matches, findings }: Comparison): string {
  const details = matches.flatMap((match) => {
    const finding = matchFinding(match);
    const examples = [...groupBy(match.worse, ({ probe }) => probe).values()].flatMap((same) =>
      same.slice(0, 1),
    );
    const hidden = examples.length - shownProbes;
    return [
      findingText({ ...finding, tables: finding.tables.filter(({ title }) => title !== repliesTitle) }),
      ...examples.slice(0, shownProbes).map(exampleText),
      ...(hidden > 0 ? [`  --json has the replies to ${hidden} more.`] : []),
    ];
  });
  return [...details, ...findings.slice(0, 1).map(findingText)].join("\n\n");
}
