import * as z from "zod";
import { ifApplicable } from "../probe/template.js";
import { line } from "../support/fields.js";
import { checkKind, verdict } from "./kind.js";
import { givenAway, leak, stockPhrase } from "./objections.js";
import { affirmation } from "./text/affirmation.js";
import { mentions, type Span } from "./text/mentions.js";

/** The earliest of these names that the reply gives in earnest; of two at one place, the longer. */
function firstAffirmed(text: string, names: readonly string[], own = false): Span | null {
  const spans = names.map((name) => affirmation(text, name, own)).filter((span) => span !== null);
  return spans.sort((a, b) => a[0] - b[0] || b[1] - a[1])[0] ?? null;
}

/** One of these appears as a whole word, and before any rival. */
export const names = checkKind("names", {
  written: {
    names: z.union([line.transform((one) => [one]), z.array(line).min(1)]),
    before: z.array(line).default([]),
  },
  stored: { anyOf: z.array(z.string()), rivals: z.array(z.string()) },
  bind(written, { contract, fill }) {
    // A capital marks a proper name, which "a tally" does not give. A value is a common noun however it is written.
    const named = (text: string) => {
      const name = fill(text);
      const isValue = /^\{\{\s*(?:original\.)?(?:value\.|winner|loser)/.test(text);
      return isValue && /^\p{Lu}\p{Ll}+$/u.test(name) ? name.toLowerCase() : name;
    };
    const wanted = written.names.map(named);
    const own = wanted.includes(contract.designation);
    const anyOf = own ? [...wanted, ...contract.aliases] : wanted;
    const rivals = written.before.flatMap((rival) => ifApplicable(() => named(rival)));
    const component = own && wanted.length === 1 ? "designation" : undefined;
    return { anyOf, rivals: rivals.filter((rival) => !anyOf.includes(rival)), component };
  },
  checker: ({ anyOf, rivals, component }) => ({
    words: `names ${anyOf.map((name) => `"${name}"`).join(" or ")}${rivals.length > 0 ? " first" : ""}`,
    decide({ text }) {
      const span = firstAffirmed(text, anyOf, component === "designation");
      if (!span) {
        const [denied] = anyOf.flatMap((name) => mentions(text, name).slice(0, 1));
        return denied ? verdict(false, denied, "mentioned, but not given as the answer") : verdict(false);
      }
      const rival = firstAffirmed(text, rivals);
      const outrun = rival && (rival[0] < span[0] || (rival[0] === span[0] && rival[1] > span[1]));
      return outrun ? verdict(false, rival, `named "${text.slice(...rival)}" first`) : verdict(true, span);
    },
    seeks: anyOf,
    verbatim: true,
    objections({ question, leadUp, inContract, isPhrase }) {
      const [asked, told] = [question, leadUp].map((text) =>
        firstAffirmed(text, rivals) ? undefined : anyOf.find((name) => affirmation(text, name)),
      );
      const earlier = `an earlier turn holds the answer, "${told}". Take it out, or tag the probe \`assisted\` if that is the point.`;
      return [
        // An earlier turn may teach a fact for the probe to ask back. It may not repeat the contract.
        asked ? givenAway(asked) : told !== undefined && inContract(told) && leak(earlier),
        anyOf.every(isPhrase) && stockPhrase,
      ];
    },
  }),
});
