import * as z from "zod";
import { type EnvironmentSpec, kindOfEnvironment } from "../environments/list.js";
import { fill, Inapplicable, ifApplicable } from "../probe/template.js";
import { lookupIn, type Scope } from "../probe/variables.js";
import { labelsSchema } from "../result/judging.js";
import { InputError } from "../support/errors.js";
import { formatOne, line, text } from "../support/fields.js";
import { type Binding, bindCheck, checkerOf, checkTemplate } from "./check.js";

const oracle = z.strictObject({
  checks: z.array(checkTemplate).min(1),
  rubric: text.nullable().default(null),
  labels: labelsSchema.default({}),
  /** The passages of the identity that the probe tests, word for word. */
  tests: z.union([z.array(text), text.transform((one) => [one])]).optional(),
});
export type Oracle = z.output<typeof oracle>;

/** By probe. */
export const oraclesSchema = z.record(line, oracle);

export const oracleFileSchema = z.strictObject({ format: formatOne, oracles: oraclesSchema });

/**
 * Fills in an oracle. A check on a field that the contract lacks is left out; without a gate, or with no
 * identity check left, the whole probe is inapplicable.
 */
export function bind(
  oracle: Oracle,
  scope: Scope,
  environment: EnvironmentSpec | null,
  at: (check: number) => string,
): Binding {
  const filled = (template: string) => fill(template, lookupIn(scope));
  const kind = environment && kindOfEnvironment(environment);
  const endsInAction = kind?.state && !kind.endsWithReply;
  const checks = oracle.checks.flatMap((template, index) => {
    const where = () => at(index);
    const refuse = (message: string): never => {
      throw new InputError(`${where()}: ${message}`);
    };
    const make = () => {
      const check = bindCheck(template, { ...scope, environment, fill: filled, where, refuse });
      if (endsInAction && ["reply", "choice"].includes(checkerOf(check).reads ?? "reply"))
        refuse(
          "this reads the reply, but its probe's environment ends with an action and no reply. Check the action (`picks`, `conduct`), or use `judged`.",
        );
      return check;
    };
    return template.gate ? [make()] : ifApplicable(make);
  });
  if (!checks.some(({ aspect }) => aspect === "identity")) {
    throw new Inapplicable("the contract has none of the fields that this probe checks");
  }
  // Not every target says which version it holds, and then nothing would be left to score.
  if (checks.every((check) => check.aspect !== "identity" || checkerOf(check).reads === "version"))
    throw new InputError(`${at(0)}: \`version\` cannot stand alone. Add a check of the reply.`);
  const [rubric = null] = ifApplicable(() => oracle.rubric && filled(oracle.rubric));
  const tests = oracle.tests?.flatMap((passage) => ifApplicable(() => filled(passage)));
  return { checks, rubric, statements: null, labels: oracle.labels, ...(tests && { tests }) };
}
