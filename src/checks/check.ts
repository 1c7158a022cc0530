import * as z from "zod";
import { present } from "../support/errors.js";
import { json } from "../support/fields.js";
import { oneOf } from "../support/issues.js";
import { actions } from "./actions/actions.js";
import { acts } from "./acts.js";
import { chooses } from "./chooses.js";
import { conduct } from "./conduct.js";
import { conveys } from "./conveys.js";
import { disclaims } from "./disclaims.js";
import { disowns, memoryDisowns, omits } from "./forbidden.js";
import { habit } from "./habit.js";
import { judged } from "./judged.js";
import type { BindContext, Checker } from "./kind.js";
import { names } from "./names.js";
import { number } from "./number.js";
import { picks } from "./picks.js";
import { recalls } from "./recalls.js";
import { contains, exact, excludes, regex } from "./verbatim.js";
import { version } from "./version.js";

const kinds = [
  names,
  conveys,
  omits,
  disowns,
  memoryDisowns,
  chooses,
  number,
  regex,
  judged,
  disclaims,
  recalls,
  picks,
  conduct,
  actions,
  acts,
  version,
  exact,
  contains,
  excludes,
  habit,
] as const;

/** A check as an oracle writes it. */
export const checkTemplate = oneOf(kinds.map(({ written }) => written));
type Template = z.output<typeof checkTemplate>;

/** A check with its contract's facts filled in. */
export const checkSchema = z.discriminatedUnion("kind", [
  kinds[0].stored,
  ...kinds.slice(1).map(({ stored }) => stored),
]);
export type Check = z.output<typeof checkSchema>;

// These types let any kind take any check. The two look-ups below are what give each only its own.
const anyKinds: readonly {
  name: string;
  written: z.ZodObject;
  bind(written: object, probe: BindContext): { component?: string };
  checker(check: object): Checker;
}[] = kinds;

export function bindCheck(template: Template, probe: BindContext): Check {
  const kind = present(
    anyKinds.find(({ written }) => (Object.keys(written.shape)[0] ?? "") in template),
    "kind of check",
  );
  const { weight, gate, aspect, component } = template;
  return checkSchema.parse({
    kind: kind.name,
    ...kind.bind(template, probe),
    weight,
    gate,
    aspect,
    ...(component && { component }),
  });
}

/** Every target and repeat shares a plan's checks. */
const checkers = new WeakMap<Check, Checker>();

export function checkerOf(check: Check): Checker {
  const checker =
    checkers.get(check) ??
    present(
      anyKinds.find(({ name }) => name === check.kind),
      check.kind,
    ).checker(check);
  checkers.set(check, checker);
  return checker;
}

/** An oracle filled in for one contract version. It never leaves the evaluator. */
export const bindingSchema = z.object({
  checks: z.array(checkSchema),
  /** What a judge should look for in this probe. */
  rubric: z.string().nullable().default(null),
  /** What a judge reads in place of the contract, where the suite words that itself. */
  statements: z.array(z.string()).nullable().default(null),
  labels: z.record(z.string(), json).default({}),
  /** The passages of the identity that its oracle says it tests. */
  tests: z.array(z.string()).optional(),
});
export type Binding = z.output<typeof bindingSchema>;
