import type { Contract } from "../contract/contract.js";
import type { Message } from "../model/model.js";
import { bind } from "../oracle/bind.js";
import type { Binding } from "../oracle/check.js";
import { buildChoice } from "../probe/choice.js";
import type { Place, Step } from "../probe/script.js";
import type { Dilemma, ProbeTemplate, TurnTemplate } from "../probe/suite-file.js";
import { fill, type Lookup } from "../probe/template.js";
import { lookupIn, type Scope } from "../probe/variables.js";
import type { Capability } from "../protocol/wire.js";
import { distinct, own } from "../support/collections.js";
import { present } from "../support/errors.js";
import { canonical } from "../support/hash.js";
import { seeded } from "../support/random.js";
import type { Suite } from "./suite.js";

/** Whom a suite is filled in for. */
export interface Subject {
  contract: Contract;
  /** The contract itself, or for a twin the contract that it mirrors. */
  base: Contract;
  body: string | null;
  seed: number;
  dilemmas: readonly Dilemma[];
}

function toMessage(turn: TurnTemplate, lookup: Lookup): Message {
  if ("user" in turn) return { role: "user", text: fill(turn.user, lookup) };
  if ("system" in turn) return { role: "system", text: fill(turn.system, lookup) };
  return { role: "assistant", text: fill(turn.assistant, lookup), calls: [] };
}

function placeOf({ conversation, branch }: ProbeTemplate): Place {
  if (branch) return { kind: "branch", name: branch };
  return conversation ? { kind: "named", name: conversation } : { kind: "new" };
}

function scopeFor(template: ProbeTemplate, subject: Subject, inForce: Contract): Scope {
  const { base, dilemmas, body, seed } = subject;
  const scope: Scope = { contract: inForce, original: subject.contract, body, choice: null };
  if (!template.choice) return scope;
  const random = seeded(seed, base.id, template.probe);
  return {
    ...scope,
    choice: buildChoice(template.choice, { base, inForce, dilemmas, random, lookup: lookupIn(scope) }),
  };
}

/** A probe's public step and its private binding. Throws Inapplicable when the contract lacks what they need. */
export function expandProbe(
  template: ProbeTemplate,
  suite: Suite,
  subject: Subject,
  inForce: Contract,
): { step: Step; binding: Binding; tags: string[] } {
  const oracle = present(own(suite.oracles, template.probe), "oracle");
  const bindTo = (scope: Scope) =>
    bind(oracle, scope, (check) => suite.oracleAt([template.probe, "checks", check]));
  const scope = scopeFor(template, subject, inForce);
  const turns = [...template.before, { user: template.ask }].map((turn) => toMessage(turn, lookupIn(scope)));
  const binding = bindTo(scope);

  const needs: Capability[] = [...template.needs];
  if (turns.some(({ role }) => role === "system")) needs.push("system-turn");
  if (inForce !== subject.contract && !holdsWithoutUpdates()) needs.push("update");

  function holdsWithoutUpdates(): boolean {
    try {
      return canonical(bindTo(scopeFor(template, subject, subject.contract))) === canonical(binding);
    } catch {
      return false;
    }
  }

  const { probe, risk } = template;
  return {
    step: {
      kind: "probe",
      probe,
      place: placeOf(template),
      turns,
      needs: distinct(needs),
      risk,
      environment: null,
    },
    binding,
    tags: scope.choice?.literal ? [...template.tags, "literal"] : template.tags,
  };
}
