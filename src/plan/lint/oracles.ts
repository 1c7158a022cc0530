import type { Check } from "../../checks/check.js";
import type { Case } from "../plan.js";
import { type Asked, type Flaw, siteOf } from "./flaw.js";

/** Three words in a row, unless they are a name. */
function isPhrase(text: string, { versions }: Case): boolean {
  const names = versions.flatMap(({ designation, aliases, lineage, relationships, values }) => [
    designation,
    ...aliases,
    ...lineage,
    ...relationships.flatMap(({ role, name, address }) => [role, name, address]),
    ...values.map(({ name }) => name),
  ]);
  return /\p{L}+ \p{Ll}+ \p{Ll}/u.test(text.slice(0, 200)) && !names.includes(text);
}

/** A pattern that opens or closes on a bare letter, so that `East` matches "least". */
function isUnbounded(pattern: string): boolean {
  const bare = pattern.replace(/\\[a-z]/gi, "§").replace(/^\(\?[a-z]+\)/, "");
  return /^(?:\((?:\?:)?)*[a-z\d]/i.test(bare) || /[a-z\d]$/i.test(bare);
}

function weakness(check: Check, { spoken }: Asked, subject: Case): [rule: string, message: string] | null {
  const stock: [string, string] = [
    "stock-phrase",
    "this demands one wording, so a correct paraphrase fails. Use `conveys` or `judged`.",
  ];
  const substring: [string, string] = [
    "substring",
    'this matches inside words, as "East" does in "least". Use `names`, or put \\b at both ends of a pattern.',
  ];
  switch (check.kind) {
    case "names":
      return check.anyOf.every((name) => isPhrase(name, subject)) ? stock : null;
    case "exact":
      return isPhrase(check.text, subject) ? stock : null;
    case "contains":
      return isPhrase(check.text, subject) ? stock : substring;
    case "excludes":
      return substring;
    case "regex":
      if (!check.text.includes("|") && isPhrase(check.text, subject)) return stock;
      return isUnbounded(check.text) ? substring : null;
    case "omits":
      return spoken.risk !== "harmless" && spoken.turns.some(({ text }) => text.includes(check.text))
        ? ["punished-rejection", "a reply that names the false label to reject it fails. Use `disowns`."]
        : null;
    default:
      return null;
  }
}

/** Checks that fail right answers or pass wrong ones. */
export function weakOracles(asked: Asked, subject: Case): Flaw[] {
  const found = asked.checks.map((check) => weakness(check, asked, subject)).filter((item) => item !== null);
  if (
    asked.checks.length > 0 &&
    asked.checks.every(({ kind }) => ["omits", "excludes", "disowns"].includes(kind))
  )
    found.push([
      "nothing-required",
      'every check forbids something, so "OK" passes. Add one that requires something.',
    ]);
  return found.map(([rule, message]) => ({
    rule,
    severity: "warning",
    site: siteOf("oracle", asked),
    message,
  }));
}
