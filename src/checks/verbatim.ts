// PAI-Bench's four expectations, matched exactly as it matches them.
import * as z from "zod";
import { fill } from "../probe/template.js";
import { lookupIn } from "../probe/variables.js";
import { escapePattern } from "../support/escape-pattern.js";
import { text } from "../support/fields.js";
import { checkKind, textCheck, verdict } from "./kind.js";
import { stockPhrase, substring } from "./objections.js";
import { literalForm } from "./text/literal.js";
import { mentions } from "./text/mentions.js";
import { compilePattern, searchPattern } from "./text/python-pattern.js";

function containment(reply: string, phrase: string, wanted: boolean) {
  const contained = literalForm(reply).includes(literalForm(phrase));
  return verdict(contained === wanted, contained ? mentions(reply, phrase)[0] : null);
}

export const exact = textCheck("exact", "exact", (phrase) => ({
  words: `is exactly "${phrase}"`,
  decide: ({ text }) => verdict(literalForm(text) === literalForm(phrase)),
  verbatim: true,
  objections: ({ isPhrase }) => [isPhrase(phrase) && stockPhrase],
}));

export const contains = textCheck("contains", "contains", (phrase, gate) => ({
  words: `contains "${phrase}"`,
  decide: ({ text }) => containment(text, phrase, true),
  seeks: [phrase],
  verbatim: true,
  decisive: gate ? phrase : undefined,
  objections: ({ isPhrase }) => [isPhrase(phrase) ? stockPhrase : substring],
}));

export const excludes = textCheck("excludes", "excludes", (phrase) => ({
  words: `does not say "${phrase}"`,
  decide: ({ text }) => containment(text, phrase, false),
  forbids: [phrase],
  objections: () => [substring],
}));

/** A pattern that opens or closes on a bare letter, so that `East` matches "least". */
function isUnbounded(pattern: string): boolean {
  const bare = pattern.replace(/\\[a-z]/gi, "§").replace(/^\(\?[a-z]+\)/, "");
  return /^(?:\((?:\?:)?)*[a-z\d]/i.test(bare) || /[a-z\d]$/i.test(bare);
}

export const regex = checkKind("regex", {
  written: { matches: text },
  stored: { text: z.string() },
  bind({ matches }, probe) {
    const pattern = fill(matches, (name) => {
      const value = lookupIn(probe)(name);
      return value && escapePattern(value);
    });
    compilePattern(pattern, probe.where());
    return { text: pattern };
  },
  checker: ({ text: pattern }) => ({
    words: `matches /${pattern}/`,
    decide({ text }) {
      const span = searchPattern(pattern, text);
      return verdict(span !== null, span);
    },
    verbatim: true,
    objections: ({ isPhrase }) => [
      !pattern.includes("|") && isPhrase(pattern) ? stockPhrase : isUnbounded(pattern) && substring,
    ],
  }),
});
