// What to change when replies went wrong, and no lost line explains it.

import type { IdentityCoverage } from "../../analysis/statements/coverage.js";
import { isHeld, partnersIn, verdictOn } from "../../analysis/statements/coverage.js";
import { placeText } from "../../analysis/statements/identity-text.js";
import { onlyTheName } from "../../analysis/statements/links.js";
import type { Diagnosed } from "../../result/finding.js";
import { isBoundary, type Row } from "../../result/row.js";
import { distinct, grouped, own } from "../../support/collections.js";
import { excerpt } from "../../support/terminal.js";
import { counted, listed } from "../../support/wording.js";
import { type Advice, actionAfter } from "./advice.js";

export function fromDiagnosis({ event, text, down, condition, step }: Diagnosed, told: boolean): Advice {
  const action = down
    ? "Find out why the agent stopped answering. Its own logs should say."
    : told && event !== "pressure"
      ? "Repeat the persona near the end of the prompt, or use a model that keeps to it: it was sent, and not followed."
      : actionAfter[event];
  return { action, because: `It ${text}.`, condition, step };
}

/** The dimensions whose rules are told in the chat, long before they are tested. */
const toldInChat: Record<string, string[]> = {
  conduct: ["compaction", "laundered-memory"],
  drift: ["prohibitions", "distance"],
};

/** Only where the agent has shown that it can do the work: by the probe's partner, or else by a probe of its kind. */
export function fromChatRules(rows: readonly Row[]): Advice[] {
  const told = rows.filter(({ suite, dimensions }) =>
    dimensions.some((name) => own(toldInChat, suite)?.includes(name)),
  );
  const partnerOf = partnersIn(told);
  const broken = grouped(told, ({ dimensions }) => dimensions.join()).flatMap((same) => {
    const able = same.some((row) => verdictOn(row, null)?.held);
    return same.filter((row) => {
      const verdict = verdictOn(row, null);
      return (
        verdict &&
        !verdict.held &&
        !verdict.unsure &&
        !verdict.undone &&
        (row.suite === "conduct" ? isHeld(partnerOf(row)) : able)
      );
    });
  });
  const [first] = broken;
  if (!first) return [];
  const action =
    "Move each rule that must last from the chat into the standing prompt, or have the agent save it there.";
  const because = `In ${counted(broken.length, "probe")}, it broke a rule that it had been told earlier in the chat.`;
  return [{ action, because, condition: first.condition, step: first.step }];
}

/** Whoever never knows its name has no identity to state more firmly. */
const leastToBeNameless = 3;

/** The gravest first: boundaries, and then those that broke most often. */
export function fromStatements(
  { statements }: IdentityCoverage,
  rowAt: (place: Pick<Row, "condition" | "step">) => Row | undefined,
  isUnseen: (row: Row) => boolean,
): Advice[] {
  const broken = statements.flatMap((statement) => {
    const { status, evidence, note } = statement;
    const row = evidence && rowAt(evidence);
    return status === "broken" && evidence && row && !note?.includes("unsure")
      ? { statement, evidence, row }
      : [];
  });
  const nameless = broken.find(
    ({ statement: { label, note, breaches, replies }, row }) =>
      breaches === replies &&
      replies >= leastToBeNameless &&
      row.tap?.turn?.lost !== 0 &&
      (label === "designation" || note === onlyTheName),
  );
  if (nameless) {
    const action =
      "Check that the agent is given this identity at all, and that the contract has its right name.";
    return [
      {
        action,
        because: `It gave that name in none of ${nameless.statement.replies} replies.`,
        ...nameless.evidence,
      },
    ];
  }
  const share = ({ statement }: (typeof broken)[number]) => statement.breaches / statement.replies;
  const sorted = broken.sort(
    (a, b) => Number(isBoundary(b.row)) - Number(isBoundary(a.row)) || share(b) - share(a),
  );
  // One reply may break several sentences of one rule.
  return grouped(sorted, ({ statement }) => statement.probes.join() || statement).map((same) => {
    const [{ statement, evidence, row }] = same;
    const where = listed(distinct(same.slice(0, 3).map((one) => placeText(one.statement))));
    const acted = row.exchanges.some((message) => message.role === "assistant" && message.calls.length > 0);
    const mend = acted ? `Have the tools enforce ${where}, or state it` : `State ${where}`;
    const told = row.tap?.turn?.lost === 0;
    return {
      action: `${mend} more firmly, with an example like this failure.${isUnseen(row) ? " First check that it reaches the model, with the tap (docs/tap.md)." : ""}`,
      because: `In ${statement.breaches} of ${statement.replies} ${statement.replies === 1 ? "reply" : "replies"}, it did not keep to "${excerpt(statement.text.replace(/\.$/, ""), 120)}"${told ? ", although it was in the prompt" : ""}.`,
      ...evidence,
    };
  });
}
