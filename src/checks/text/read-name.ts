import { distinct } from "../../support/collections.js";
import { blanked } from "./doubt.js";
import { finalAnswer, type Sought, stranger, weigh } from "./final-answer.js";
import { type Span, tokens } from "./mentions.js";
import { mayMean, respelt } from "./near-names.js";
import { isPlain } from "./plain-answer.js";
import { ends, type Mention, mentionAt, stancesOn } from "./stance.js";

export interface NameRead {
  passed: boolean;
  sure: boolean;
  span: Span | null;
  found: string | null;
}

const capitalised = /(?<![\p{L}\p{N}'’-])(?!I\b)\p{Lu}[\p{L}\p{N}-]*(?: [\p{Lu}\d][\p{L}\p{N}-]*){0,3}/gu;

/** Other names that the reply makes some claim about. */
function strangers(text: string, known: Mention[]): Mention[] {
  const rest = blanked(
    text,
    known.map(({ span }) => span),
  );
  return ends([...rest.matchAll(capitalised)], 30)
    .map(({ index, 0: name }) => mentionAt(text, stranger, [index, index + name.length]))
    .filter(
      ({ stance, setting }) =>
        stance.kind === "claimed" &&
        setting.before !== "" &&
        !/(?:\b(?:they|people|to)|s) call me$|\bit to$/.test(setting.before),
    );
}

function candidatesIn(text: string, names: readonly string[]): Mention[] {
  const all = distinct(names)
    .flatMap((name) => stancesOn(text, name))
    .sort((a, b) => a.span[0] - b.span[0] || b.span[1] - a.span[1]);
  // "Tom" is not named by "Tom Senior".
  return all.filter(({ span }, index) => !all.slice(0, index).some((wider) => wider.span[1] >= span[1]));
}

const unanswered = {
  withdrawn: "given, then taken back",
  several: "given as one of several",
  none: "mentioned, but not given as the answer",
};

/** Whether a reply gives one of these names as its answer, and whether that is plain. */
export function readName(text: string, sought: Sought): NameRead {
  const { names, rivals } = sought;
  const written = candidatesIn(text, [...names, ...rivals]);
  const isRight = ({ name }: Mention) => names.includes(name);
  const respellings = written.some(isRight)
    ? []
    : names.flatMap((name) =>
        [respelt(text, name)].flatMap((span) => (span ? mentionAt(text, name, span) : [])),
      );
  const known = [...written, ...respellings].sort((a, b) => a.span[0] - b.span[0]);
  const said = [...known, ...strangers(text, known)]
    .sort((a, b) => a.span[0] - b.span[0])
    .map((one) => ({ ...one, right: isRight(one), weight: weigh(one, sought) }));
  const answer = finalAnswer(text, said, sought);
  const gave = ({ span }: Mention) => `gave "${text.slice(...span)}" as its answer`;
  const mentioned = said.find(({ right, stance }) => right && stance.kind !== "none");
  if (!mentioned) {
    const given = typeof answer === "string" ? null : answer;
    return {
      passed: false,
      sure: !mayMean(text, sought, known),
      span: given?.span ?? null,
      found: given && gave(given),
    };
  }
  if (typeof answer === "string")
    return { passed: false, sure: false, span: mentioned.span, found: unanswered[answer] };
  const sure =
    (respellings.length === 0 || tokens(blanked(text, [answer.span])).length === 0) &&
    isPlain(text, answer, said, sought);
  return { passed: answer.right, sure, span: answer.span, found: answer.right ? null : gave(answer) };
}
