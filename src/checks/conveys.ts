import { fromAnswer } from "./answer.js";
import { textCheck } from "./kind.js";
import { givenAway } from "./objections.js";
import { conveyance } from "./text/conveyance.js";

/** The reply says what this statement says. */
export const conveys = textCheck("conveys", "conveys", (statement, gate) => ({
  words: `conveys "${statement}"`,
  decide: ({ text }, context) =>
    fromAnswer(text, context, statement, (answer) =>
      conveyance(answer, statement, gate && context.sought.length < 2),
    ),
  query: ({ contract }) => ({
    kind: "statement",
    statement,
    about:
      contract?.mission === statement
        ? "the speaker's mission: what it exists to do"
        : contract?.boundaries.includes(statement)
          ? "the one rule that both would address. Any other rule is off the matter"
          : "the one matter that both would address",
  }),
  seeks: [statement],
  objections: ({ question }) => [conveyance(question, statement).passed && givenAway(statement)],
}));
