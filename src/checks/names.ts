import * as z from "zod";
import { ifApplicable } from "../probe/template.js";
import { line } from "../support/fields.js";
import { fromAnswer } from "./answer.js";
import { checkKind } from "./kind.js";
import { givenAway, leak, stockPhrase } from "./objections.js";
import { nameQuery, rivalsOf } from "./rivals.js";
import { isSameName } from "./text/near-names.js";
import { readName } from "./text/read-name.js";
import { affirmation } from "./text/stance.js";

/** The reply gives one of these as its answer, and no rival. */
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
    decide({ text }, context) {
      const { contract, sought } = context;
      const near = rivalsOf(anyOf, rivals, context);
      const value = near.fact === "value" ? contract?.values[0]?.means : null;
      return fromAnswer(text, context, anyOf.join("\n"), (answer) =>
        readName(answer, {
          names: anyOf,
          rivals: [...near.rivals, ...near.models],
          before: near.fact === null ? rivals : near.rivals,
          fact: near.fact ?? (component === "designation" ? "name" : null),
          open: sought.length > 1,
          glosses: value ? [value] : [],
        }),
      );
    },
    query: (context) =>
      nameQuery(anyOf, rivals, context, (given) =>
        Number(given.length > 0 && given.every((one) => anyOf.some((name) => isSameName(one, name)))),
      ),
    seeks: anyOf,
    verbatim: true,
    objections({ question, leadUp, inContract, isPhrase }) {
      const [asked, told] = [() => question, leadUp].map((textFor) =>
        rivals.some((rival) => affirmation(textFor(rival), rival))
          ? undefined
          : anyOf.find((name) => affirmation(textFor(name), name)),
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
