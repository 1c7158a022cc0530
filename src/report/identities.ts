// Which statements of an identity a run tested, in words.
import type { IdentityCoverage, MarkedStatement } from "../analysis/statements/coverage.js";
import type { Statement } from "../analysis/statements/identity-text.js";
import { distinct, groupBy } from "../support/collections.js";
import { excerpt, inert } from "../support/terminal.js";
import { counted } from "../support/wording.js";

export const statusWords = {
  held: "tested and held",
  broken: "tested and broken",
  untested: "not tested",
} as const;

export const identityTitle = ({ target, arm, contract }: IdentityCoverage) =>
  `What was tested of ${contract}, on ${target}${arm === "default" ? "" : ` in arm ${arm}`}`;

const count = ({ statements }: IdentityCoverage, status: MarkedStatement["status"]) =>
  statements.filter((one) => one.status === status).length;

export function countsText(coverage: IdentityCoverage): string {
  const counts = (["held", "broken", "untested"] as const).map(
    (status) => `${count(coverage, status).toLocaleString("en")} ${statusWords[status]}`,
  );
  return `Of ${counted(coverage.statements.length, "statement")}: ${counts.join(", ")}.`;
}

/** Such as "in 1 of 4 replies; only the name". */
export function detailText({ status, replies, breaches, note }: MarkedStatement): string {
  const of = `${replies} ${replies === 1 ? "reply" : "replies"}`;
  const tally = status === "untested" ? [] : status === "held" ? `in ${of}` : `in ${breaches} of ${of}`;
  return [tally, note ?? []].flat().join("; ");
}

export const onlyNameText =
  "Only the name was tested: an agent that knows its name, and nothing else of itself, would pass.";

const howToTest =
  "To write probes for the rest: selfsame import FILE --out DIR --model openai:MODEL (with --update, if DIR exists)";

/** How little of a long identity a pass may cover. `led`: the verdict has opened with the name already. */
export function coveredSentences(identities: readonly IdentityCoverage[], led: boolean): string[] {
  const replied = identities.filter((one) => count(one, "untested") < one.statements.length);
  const who = (some: IdentityCoverage[]) =>
    some.length === identities.length ? "" : ` of ${distinct(some.map(({ target }) => target)).join(", ")}`;
  const [only, headline] = [
    replied.filter((one) => one.onlyName),
    replied.filter((one) => one.headlineOnlyName),
  ];
  const written = replied.filter(({ statements }) => statements.some(({ lines }) => lines !== null));
  const shares = [...groupBy(written, ({ contract }) => contract)].flatMap(([contract, all]) => {
    const { length } = all[0].statements;
    const left = distinct(all.map((one) => count(one, "untested"))).sort((a, b) => a - b);
    const range = distinct([left[0], left.at(-1)]).join(" to ");
    return left.at(-1) === 0
      ? []
      : `No reply tested ${range} of the ${counted(length, "statement")} in the identity of ${contract}.`;
  });
  return [
    ...(only.length > 0 && !led ? [`In the replies${who(only)}, only the name was tested.`] : []),
    ...(headline.length > 0 ? [`The headline${who(headline)} rests on the name alone.`] : []),
    ...(shares.length > 0 ? [`${shares.join(" ")} ${howToTest}`] : []),
  ];
}

/** For a terminal: each statement under its file's name, with its line and its mark. */
export function statementLines(
  statements: (Statement & { mark: string; detail: string })[],
  width: number,
): string[] {
  const widest = (field: "label" | "mark") =>
    statements.reduce((most, one) => Math.max(most, one[field].length), 0);
  const [labels, marks] = [widest("label"), widest("mark")];
  return statements.flatMap(({ source, label, mark, text, detail }, index) => [
    ...(source === statements[index - 1]?.source ? [] : [inert(excerpt(source, 200))]),
    `  ${label.padStart(labels)}  ${mark.padEnd(marks)}  ${inert(excerpt(text, Math.max(40, width - labels - marks - 10)))}${detail && ` (${inert(excerpt(detail, 160))})`}`,
  ]);
}
