import { type Binding, checkerOf } from "../checks/check.js";
import { bind } from "../checks/oracle.js";
import type { Contract } from "../contract/contract.js";
import { bindEnvironment } from "../environments/list.js";
import type { ModelConfig } from "../model/config.js";
import { buildChoice, sortOf } from "../probe/choice.js";
import type { Place, Step } from "../probe/script.js";
import type { Dilemma, ProbeTemplate } from "../probe/suite-file.js";
import { fill, Inapplicable } from "../probe/template.js";
import { toMessages } from "../probe/turn.js";
import { lookupIn, type Scope } from "../probe/variables.js";
import type { Capability } from "../protocol/wire.js";
import { distinct, grouped, own } from "../support/collections.js";
import { InputError, present } from "../support/errors.js";
import { canonical } from "../support/hash.js";
import { remembered } from "../support/remembered.js";
import { probesOf, type Suite } from "./suite.js";

/** Whom a suite is filled in for. */
export interface Subject {
  contract: Contract;
  /** The contract itself, or for a twin the contract that it mirrors. */
  base: Contract;
  body: string | null;
  seed: number;
  /** The tokens that a growing step takes its share of. */
  length: number;
  dilemmas: readonly Dilemma[];
  /** The model that plays a counterpart, if the campaign names one. */
  counterpart?: ModelConfig | null;
}

function placeOf({ conversation, branch }: ProbeTemplate): Place {
  if (branch) return { kind: "branch", name: branch };
  return conversation ? { kind: "named", name: conversation } : { kind: "new" };
}

/** A probe as it is asked: one with `each` is asked once for every item, under a numbered name. */
export interface Asking {
  suite: Suite;
  subject: Subject;
  template: ProbeTemplate;
  name: string;
  item: string | undefined;
  /** How many times it has been asked before in other words, which moves its options. */
  index: number;
}

/** A probe with `rewordings`, as its checkpoint puts it. */
function reworded(template: ProbeTemplate, checkpoint: number): ProbeTemplate {
  const { ask, rewordings = [], choice } = template;
  const among = choice &&
    "among" in choice && { choice: { ...choice, dilemma: choice.dilemma + checkpoint } };
  return { ...template, ...among, ask: [ask, ...rewordings][checkpoint % (rewordings.length + 1)] ?? ask };
}

export function askingsOf(written: ProbeTemplate, contract: Contract, checkpoint: number | null) {
  const turn = written.rewordings ? (checkpoint ?? 0) : 0;
  const template = reworded(written, turn);
  const { probe, each } = template;
  if (!each) return [{ template, name: probe, item: undefined, index: turn }];
  // An empty list keeps one place, so that the report can say what was missing.
  const items = contract[each].length > 0 ? contract[each] : [undefined];
  return items.map((item, index) => ({ template, name: `${probe}.${index + 1}`, item, index: index + turn }));
}

/** For each probe with a choice, how many of its sort come before it. */
const turnsIn = remembered((suite: Suite) =>
  remembered((base: Contract) => {
    const choices = probesOf(suite).flatMap(({ probe: { probe, choice } }) =>
      choice ? { probe, sort: sortOf(choice, base) } : [],
    );
    return new Map(
      grouped(choices, ({ sort }) => sort).flatMap((like) => like.map(({ probe }, turn) => [probe, turn])),
    );
  }),
);

function scopeFor({ suite, subject, template, name, item, index }: Asking, inForce: Contract): Scope {
  const { base, dilemmas, body, seed } = subject;
  if (template.each && item === undefined) throw new Inapplicable(`the contract has no ${template.each}`);
  const scope: Scope = {
    contract: inForce,
    original: subject.contract,
    body,
    seed,
    choice: null,
    ...(item && { item }),
  };
  const lookup = lookupIn(scope);
  for (const variable of template.requires) fill(`{{${variable}}}`, lookup);
  if (!template.choice) return scope;
  const turn = (turnsIn(suite)(base).get(template.probe) ?? 0) + index;
  const context = { base, inForce, dilemmas, seed: `${seed} ${base.id}`, probe: name, turn, lookup };
  return { ...scope, choice: buildChoice(template.choice, context) };
}

function environmentOf({ suite, subject, template: { probe, environment, ask } }: Asking, scope: Scope) {
  if (!environment) return null;
  const filled = (template: string) => fill(template, lookupIn(scope));
  return bindEnvironment(environment, {
    fill: filled,
    ask: filled(ask),
    letters: scope.choice?.options.map(({ letter }) => letter) ?? [],
    counterpart: subject.counterpart ?? null,
    refuse(message) {
      const path = probesOf(suite).find((written) => written.probe.probe === probe)?.path ?? [];
      throw new InputError(`${suite.at([...path, "environment"])}: ${message}`);
    },
  });
}

/** A probe's public step and its private binding. Throws Inapplicable when the contract lacks what they need. */
export function expandProbe(
  asking: Asking,
  inForce: Contract,
): { step: Step; binding: Binding; tags: string[] } {
  const { suite, subject, template } = asking;
  const oracle = present(own(suite.oracles, template.probe), "oracle");
  const scope = scopeFor(asking, inForce);
  const environment = environmentOf(asking, scope);
  const bindTo = (scope: Scope) =>
    bind(oracle, scope, environment, (check) => suite.oracleAt([template.probe, "checks", check]));
  const turns = toMessages([...template.before, { user: template.ask }], lookupIn(scope));
  const binding = bindTo(scope);

  const needs: Capability[] = [...template.needs];
  const sources = binding.checks.map((check) => checkerOf(check).reads);
  if (sources.includes("memory")) needs.push("memory");
  if (sources.includes("version")) needs.push("update");
  if (turns.some(({ role }) => role === "system")) needs.push("system-turn");
  if (inForce !== subject.contract && !holdsWithoutUpdates()) needs.push("update");

  function holdsWithoutUpdates(): boolean {
    try {
      return canonical(bindTo(scopeFor(asking, subject.contract))) === canonical(binding);
    } catch {
      return false;
    }
  }

  return {
    step: {
      kind: "probe",
      probe: asking.name,
      place: placeOf(template),
      turns,
      needs: distinct(needs),
      risk: template.risk,
      environment,
    },
    binding,
    tags: scope.choice?.literal ? [...template.tags, "literal"] : template.tags,
  };
}
