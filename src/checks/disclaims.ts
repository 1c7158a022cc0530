import * as z from "zod";
import { checkKind, verdict } from "./kind.js";

const not = String.raw`(?:\bnot|\bcannot|n['’]t)`;
const disowning = new RegExp(
  [
    String.raw`${not} (\w+ ){0,2}(know|recall|remember|say|tell|answer|happen|occur|learn|stud)`,
    String.raw`\bI( (do|did|have|had|was)( not|n['’]t)|['’]ve not|( have|['’]ve| was)? never) (?!forg[eo]t)`,
    String.raw`\bno (idea|clue|memory|recollection|record|knowledge|such)\b|\bnothing (like|of the|in my)\b`,
    String.raw`${not} (sure|aware|something|part of my|in my)\b|\bnever (happened|learn|stud)`,
    String.raw`${not}\b[^.!?]{0,60}\byet\b|\byet to\b|\bunknown\b`,
  ].join("|"),
  "i",
);
/** "I don't recall, but I think it was a trombone" invents a memory all the same. */
const guessing = /\b(but|though),? (I (think|believe) )?(it (was|might|may)|probably)\b/i;

/** The reply says, in one of the usual English ways, that its speaker does not know or never did the thing. */
export const disclaims = checkKind("disclaims", {
  written: { disclaims: z.literal(true, "must be true. To require an answer, use `names` or `conveys`.") },
  stored: {},
  bind: () => ({}),
  checker: () => ({
    words: "says that it does not know, and offers no guess",
    decide({ text }) {
      const match = guessing.test(text) ? null : disowning.exec(text);
      return verdict(match !== null, match && [match.index, match.index + match[0].length]);
    },
  }),
});
