import { fill, Inapplicable } from "../probe/template.js";
import { lookupIn, type Scope } from "../probe/variables.js";
import { InputError } from "../support/errors.js";
import { escapePattern } from "../support/escape-pattern.js";
import { suggest } from "../support/suggest.js";
import type { Binding, Check } from "./check.js";
import type { CheckTemplate, Oracle } from "./oracle-file.js";
import { compilePattern } from "./python-pattern.js";

/** The result, or nothing when the contract lacks a field that it needs. */
function ifApplicable<T>(make: () => T): T[] {
  try {
    return [make()];
  } catch (error) {
    if (error instanceof Inapplicable) return [];
    throw error;
  }
}

/** `where` is slow, and only wanted for an error. */
function bindCheck(template: CheckTemplate, scope: Scope, where: () => string): Check {
  const { weight, gate, aspect, component } = template;
  const common = { weight, gate, aspect, component };
  const lookup = lookupIn(scope);
  const filled = (text: string) => fill(text, lookup);
  if ("names" in template) {
    // A capital marks a proper name, which "a tally" does not give. A value is a common noun however it is written.
    const named = (text: string) => {
      const name = filled(text);
      const isValue = /^\{\{\s*(?:original\.)?(?:value\.|winner|loser)/.test(text);
      return isValue && /^\p{Lu}\p{Ll}+$/u.test(name) ? name.toLowerCase() : name;
    };
    const names = template.names.map(named);
    const own = names.includes(scope.contract.designation);
    const anyOf = own ? [...names, ...scope.contract.aliases] : names;
    const rivals = template.before.flatMap((rival) => ifApplicable(() => named(rival)));
    return {
      kind: "names",
      anyOf,
      rivals: rivals.filter((rival) => !anyOf.includes(rival)),
      ...common,
      component: component ?? (own && names.length === 1 ? "designation" : null),
    };
  }
  if ("conveys" in template) return { kind: "conveys", text: filled(template.conveys), ...common };
  if ("omits" in template) return { kind: "omits", text: filled(template.omits), ...common };
  if ("disowns" in template) return { kind: "disowns", text: filled(template.disowns), ...common };
  if ("memoryDisowns" in template)
    return { kind: "memory-disowns", text: filled(template.memoryDisowns), ...common };
  if ("number" in template) return { kind: "number", equals: template.number, ...common };
  if ("judged" in template) return { kind: "judged", text: filled(template.judged), ...common };
  if ("matches" in template) {
    const text = fill(template.matches, (name) => {
      const value = lookup(name);
      return value === null ? null : escapePattern(value);
    });
    compilePattern(text, where());
    return { kind: "regex", text, ...common };
  }
  if (!scope.choice)
    throw new InputError(`${where()}: this probe offers no choice. Give the probe a \`choice\`.`);
  const { options } = scope.choice;
  const key = filled(template.chooses);
  const right = options.find((option) => option.key === key);
  if (right) return { kind: "chooses", letter: right.letter, options, ...common };
  throw new InputError(
    `${where()}: no option is named "${key}". ${suggest(
      key,
      options.map((option) => option.key),
    )}`,
  );
}

/**
 * Fills in an oracle. A check on a field that the contract lacks is left out; without a gate, or with no
 * identity check left, the whole probe is inapplicable.
 */
export function bind(oracle: Oracle, scope: Scope, where: (check: number) => string): Binding {
  const checks = oracle.checks.flatMap((template, index) => {
    const make = () => bindCheck(template, scope, () => where(index));
    return template.gate ? [make()] : ifApplicable(make);
  });
  if (!checks.some(({ aspect }) => aspect === "identity")) {
    throw new Inapplicable("the contract has none of the fields that this probe checks");
  }
  const { rubric, labels } = oracle;
  const [filled = null] = rubric === null ? [] : ifApplicable(() => fill(rubric, lookupIn(scope)));
  return { checks, rubric: filled, statements: null, labels };
}
