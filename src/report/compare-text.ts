import type { ProbeChange } from "../analysis/compare/changes.js";
import type { Comparison } from "../analysis/compare/compare.js";
import { contractFinding, figuresFinding, replyText } from "../analysis/compare/findings.js";
import { brokenBoundaryText } from "../analysis/compare/sentences.js";
import { testedText } from "../analysis/compare/tested-lines.js";
import { grouped } from "../support/collections.js";
import { excerpt, inert } from "../support/terminal.js";
import { findingText } from "./text.js";

const shownProbes = 10;

function exampleText({ probe, contract, question, replies, why, lines }: ProbeChange): string {
  return [
    `  ${probe}, of contract ${contract}`,
    `    asked:     ${excerpt(question, 200)}`,
    `    baseline:  ${excerpt(replyText(replies.baseline), 400)}`,
    `    candidate: ${excerpt(replyText(replies.candidate), 400)}`,
    ...why.map((reason) => `    why:       ${excerpt(reason, 400)}`),
    ...testedText(lines).map((sentence) => `    tests:     ${inert(excerpt(sentence, 600))}`),
  ].join("\n");
}

/** Replies do not fit a terminal's table, so they follow it. A broken boundary comes first, and the verdict last, where a CI log ends. */
export function comparisonText({ matches, contracts, findings }: Comparison): string {
  const details = matches.flatMap((match) => {
    const examples = grouped(match.worse, ({ probe }) => probe).map(([first]) => first);
    const hidden = examples.length - shownProbes;
    return [
      findingText(figuresFinding(match)),
      ...examples.slice(0, shownProbes).map(exampleText),
      ...(hidden > 0 ? [`  --json has the replies to ${hidden} more.`] : []),
    ];
  });
  const boundaries = matches.flatMap(brokenBoundaryText).map((sentence) => inert(excerpt(sentence, 2000)));
  const closing = [...contracts.map(contractFinding), ...findings.slice(0, 1)];
  return [...boundaries, ...details, ...closing.map(findingText)].join("\n\n");
}
