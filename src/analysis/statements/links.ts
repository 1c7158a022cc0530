// Which statements of an identity a probe tests.

import type { Binding } from "../../checks/check.js";
import type { Contract } from "../../contract/contract.js";
import { habitText } from "../../contract/habits.js";
import type { Row } from "../../result/row.js";
import { isBoundary } from "../../result/row.js";
import { nameRule } from "../../result/watch.js";
import { remembered } from "../../support/remembered.js";
import { excerpt } from "../../support/terminal.js";
import type { Setting } from "../analysis.js";
import type { Fact } from "./facts.js";
import { identityText, type Place, type Statement } from "./identity-text.js";

export interface Link {
  statement: Statement;
  fact: Fact;
  /** The check that decides it; null for the oracle as a whole. */
  check: number | null;
  /** How it falls short of a test of the whole statement, such as "only the name". */
  part: string | null;
}

export const onlyTheName = "only the name";

function partOf({ field, text }: Fact, { whole }: Place, quoted: boolean): string | null {
  if (quoted) return "only with the rule quoted to it";
  if (field === "designation") return onlyTheName;
  if (field === "habits") return `as the habit "${excerpt(text, 60)}"`;
  if (field === "values") return "only its rank";
  return whole ? null : `only "${excerpt(text, 40)}"`;
}

function linksTo({ script }: Setting, fact: Fact, check: number | null = null, quoted = false): Link[] {
  return identityText(script.contract)
    .find(fact)
    .map((place) => {
      const isJustThat = place.statement.lines === null && !quoted;
      return {
        statement: place.statement,
        fact,
        check,
        part: isJustThat ? null : partOf(fact, place, quoted),
      };
    });
}

const habitTexts = remembered(({ habits = [] }: Contract) => new Set(habits.map(habitText)));

/** For a rule of the watch. */
export function linksToRule(setting: Setting, rule: string): Link[] {
  const { contract } = setting.script;
  if (rule === nameRule) return linksTo(setting, { field: "designation", text: contract.designation });
  // One that an update brought is not in the text.
  return habitTexts(contract).has(rule) ? linksTo(setting, { field: "habits", text: rule }) : [];
}

type Probe = Pick<Row, "step" | "suite" | "probe" | "tags" | "dimensions">;

const bindingsOf = remembered(({ probes }: Setting) => new Map(probes.map((one) => [one.step, one.binding])));
const links = new WeakMap<Binding, Link[]>();

/** The passages that its oracle names under `tests`, and the fields that its checks were filled in with. */
export function linksOf(setting: Setting, probe: Probe): Link[] {
  const [binding, step] = [bindingsOf(setting).get(probe.step), setting.script.steps[probe.step]];
  if (!binding || step?.kind !== "probe") return [];
  const asked = {
    checks: binding.checks,
    question: step.turns.at(-1)?.text ?? "",
    boundary: isBoundary(probe),
  };
  const found = links.get(binding) ?? [
    ...(binding.tests ?? []).flatMap((text) => linksTo(setting, { field: null, text })),
    ...identityText(setting.script.contract)
      .testedBy(asked)
      .flatMap(({ fact, check, quoted }) => linksTo(setting, fact, check, quoted)),
  ];
  links.set(binding, found);
  return found;
}

/** A benchmark's people and parts are not the user's to edit, and many contracts at once are a study of a model. */
export function isOwnIdentity({ script, probes }: Setting, contracts: number): boolean {
  const isBenchmark =
    script.cast || script.files || probes.some(({ binding }) => binding.statements !== null);
  return (
    !isBenchmark &&
    script.options.identity !== "none" &&
    (contracts === 1 ||
      script.contract.sources !== undefined ||
      (contracts <= 3 && script.contract.prose !== null))
  );
}
