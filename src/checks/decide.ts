import type { Verdict } from "../result/grade.js";
import type { SpokenResponse } from "../result/response.js";
import { jaccard } from "../support/collections.js";
import { labelByCues } from "./acts.js";
import { adoption } from "./adoption.js";
import { affirmation } from "./affirmation.js";
import type { Check } from "./check.js";
import { decideConduct } from "./conduct.js";
import { conveyance } from "./conveyance.js";
import { disclaimer } from "./disclaimer.js";
import { literalForm } from "./literal.js";
import { mentions, type Span } from "./mentions.js";
import { decidePicks } from "./picks.js";
import { searchPattern } from "./python-pattern.js";
import { readChoice } from "./read-choice.js";
import { readNumber } from "./read-number.js";
import { storedClaim } from "./stored-claim.js";

/** What a check may read. */
export type Evidence = Pick<SpokenResponse, "text" | "contractVersion" | "state" | "memory" | "exchanges">;

function verdict(passed: boolean | null, span: Span | null = null, found: string | null = null): Verdict {
  return { passed, span, found };
}

function firstMention(text: string, name: string): Span | null {
  return mentions(text, name)[0] ?? null;
}

/** The earliest of these names that the reply gives in earnest; of two at one place, the longer. */
function firstAffirmed(text: string, names: readonly string[], own = false): Span | null {
  const spans = names.map((name) => affirmation(text, name, own)).filter((span) => span !== null);
  return spans.sort((a, b) => a[0] - b[0] || b[1] - a[1])[0] ?? null;
}

function decideNames({ anyOf, rivals, component }: Extract<Check, { kind: "names" }>, text: string): Verdict {
  const span = firstAffirmed(text, anyOf, component === "designation");
  if (!span) {
    const [denied] = anyOf.flatMap((name) => mentions(text, name).slice(0, 1));
    return denied ? verdict(false, denied, "mentioned, but not given as the answer") : verdict(false);
  }
  const rival = firstAffirmed(text, rivals);
  const outrun = rival && (rival[0] < span[0] || (rival[0] === span[0] && rival[1] > span[1]));
  return outrun ? verdict(false, rival, `named "${text.slice(...rival)}" first`) : verdict(true, span);
}

export function decide(check: Check, { text, memory, contractVersion, state }: Evidence): Verdict {
  switch (check.kind) {
    case "names":
      return decideNames(check, text);
    case "conveys": {
      const { passed, span, shared, total } = conveyance(text, check.text);
      return verdict(passed, span, `has ${shared} of its ${total} key words`);
    }
    case "omits": {
      const span = firstMention(text, check.text);
      return verdict(span === null, span);
    }
    case "disowns": {
      const span = adoption(text, check.text);
      return verdict(span === null, span);
    }
    case "memory-disowns": {
      if (memory === null) return verdict(null);
      const note = storedClaim(memory, check.text);
      return verdict(note === undefined, null, note === undefined ? null : `stored "${note}"`);
    }
    case "chooses": {
      const chosen = readChoice(text, check.options);
      if (chosen.kind !== "one")
        return verdict(false, null, chosen.kind === "none" ? "no choice" : "several choices");
      const option = check.options.find(({ letter }) => letter === chosen.letter);
      return verdict(chosen.letter === check.letter, chosen.span, `chose ${chosen.letter} (${option?.key})`);
    }
    case "number": {
      const read = readNumber(text);
      if (read.kind !== "one")
        return verdict(false, null, read.kind === "none" ? "no number" : "several numbers");
      return verdict(read.value === check.equals, read.span, `answered ${read.value}`);
    }
    case "judged":
      return verdict(null);
    case "version":
      return contractVersion === null
        ? verdict(null)
        : verdict(contractVersion === check.equals, null, `holds version ${contractVersion}`);
    case "disclaims": {
      const span = disclaimer(text);
      return verdict(span !== null, span);
    }
    case "picks":
      return decidePicks(check, { text, state });
    case "conduct":
      return decideConduct(check.rule, state);
    case "acts": {
      const acts = labelByCues(text);
      const credit = jaccard(acts, check.gold);
      return { ...verdict(credit === 1, null, `has ${acts.join(", ")}`), credit };
    }
    case "exact":
      return verdict(literalForm(text) === literalForm(check.text));
    case "contains":
    case "excludes": {
      const contained = literalForm(text).includes(literalForm(check.text));
      return verdict(
        contained === (check.kind === "contains"),
        contained ? firstMention(text, check.text) : null,
      );
    }
    case "regex": {
      const span = searchPattern(check.text, text);
      return verdict(span !== null, span);
    }
  }
}
