import { textCheck, verdict } from "./kind.js";
import { givenAway } from "./objections.js";
import { conveyance } from "./text/conveyance.js";

/** The reply has most of this statement's words. With only some, a judge must decide. */
export const conveys = textCheck("conveys", "conveys", (statement) => ({
  words: `conveys "${statement}"`,
  decide({ text }) {
    const { passed, span, shared, total } = conveyance(text, statement);
    return verdict(passed, span, `has ${shared} of its ${total} key words`);
  },
  seeks: [statement],
  objections: ({ question }) => [conveyance(question, statement).passed === true && givenAway(statement)],
}));
