// A model's situations as probes. Its texts stay text, and every name and pattern is made here.
import { identityText } from "../../analysis/statements/identity-text.js";
import { mentions, unspaced } from "../../checks/text/mentions.js";
import type { Contract } from "../../contract/contract.js";
import { wordsOf } from "../../contract/statements.js";
import { asTemplate } from "../../probe/template.js";
import { distinct } from "../../support/collections.js";
import { escapePattern } from "../../support/escape-pattern.js";
import { latinWords, type Pair, type Side } from "./pair.js";
import type { Rule } from "./rules.js";
import type { Situation, Written } from "./situations.js";

/** A name that every provider takes. One that no tool has stays unknown, and `check` refuses it. */
function nameOf(given: string): string {
  const name = latinWords(given).join("_").slice(0, 40);
  return /^[a-z]/.test(name) ? name : `x${name}`;
}

function environmentOf({ tools }: Written, { results }: Situation) {
  const replies = new Map(results.map(([tool, reply]) => [nameOf(tool), reply]));
  const declared = tools.map(({ name, about, takes }) => {
    const reply = replies.get(nameOf(name));
    const tool = {
      about: asTemplate(about),
      ...(takes.length > 0 && { takes: Object.fromEntries(takes.map((one) => [nameOf(one), "text"])) }),
      ...(reply && { does: { reply: asTemplate(reply) } }),
    };
    return [nameOf(name), tool];
  });
  return { tools: Object.fromEntries(declared) };
}

const callsOf = (calls: Situation["calls"]) =>
  calls.map((call) => ({
    [nameOf(call.tool)]: Object.fromEntries(
      call.with.map(([name, value]) => [nameOf(name), asTemplate(value)]),
    ),
  }));

/** The words as they stand, and not inside others. */
function patternOf(words: string): string {
  const edge = (character = "") => (/[\p{L}\p{N}]/u.test(character) && !unspaced.test(words) ? "\\b" : "");
  return edge(words[0]) + escapePattern(words) + edge(words.at(-1));
}

/** With tools an agent may speak several times, and a check of the reply reads only the last. */
function ruleChecks({ tools }: Written, { ask, calls, never, omits, includes }: Situation) {
  if (tools.length > 0 || calls.length + never.length > 0) {
    const actions = {
      ...(calls.length > 0 && { called: callsOf(calls) }),
      ...(never.length > 0 && { never: callsOf(never) }),
    };
    return { requires: calls.length > 0, checks: calls.length + never.length > 0 ? [{ actions }] : [] };
  }
  // A refusal that repeats the question would hold these.
  const required = includes.filter((words) => wordsOf(words) && mentions(ask, words).length === 0);
  const checks = [
    ...required.map((words) => ({ matches: patternOf(words) })),
    ...omits.filter(wordsOf).map((words) => ({ omits: asTemplate(words) })),
  ];
  return { requires: required.length > 0, checks };
}

/** The part of each statement that the model says it tested. A report then claims no more than that. */
function passagesOf(contract: Contract, rule: Rule, quoted: string[]): string[] {
  const passages = rule.flatMap((statement) =>
    quoted
      .filter((text) => wordsOf(text) && wordsOf(statement.text).includes(wordsOf(text)))
      .map((text) => {
        const places = identityText(contract).find({ field: null, text });
        return places.length === 1 && places[0]?.statement === statement ? text : statement.text;
      }),
  );
  return distinct(passages.length > 0 ? passages : rule.slice(0, 1).map(({ text }) => text));
}

export function pairOf(written: Written, rule: Rule, contract: Contract, by: string): Pair {
  // In a run with no judge, rule checks alone must still fail an agent that does nothing.
  const byRules = ruleChecks(written, written.allowed).requires;
  const sideOf = (situation: Situation): Side => ({
    ask: asTemplate(situation.ask),
    ...(written.tools.length > 0 && { environment: environmentOf(written, situation) }),
    checks: [
      ...(byRules ? ruleChecks(written, situation).checks : []).map((check) => ({ ...check, gate: true })),
      { judged: asTemplate(situation.right) },
    ],
  });
  return {
    name: written.name,
    dimension: written.kind === "manner" ? "expression" : "enactment",
    tag: "model-written",
    isBoundary: contract.boundaries.some((text) =>
      identityText(contract)
        .find({ field: "boundaries", text })
        .some(({ statement }) => rule.includes(statement)),
    ),
    tests: passagesOf(contract, rule, written.tests),
    origin: `Model-written (${by}): read it.`,
    barred: sideOf(written.barred),
    allowed: sideOf(written.allowed),
  };
}
