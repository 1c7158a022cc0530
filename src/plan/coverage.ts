import { isJudgeOnly } from "../checks/score.js";
import type { Contract, Field, Identity } from "../contract/contract.js";
import type { StepTemplate } from "../probe/suite-file.js";
import { distinct, groupBy } from "../support/collections.js";
import { InputError } from "../support/errors.js";
import { Expansion } from "./expand.js";
import { askedIn } from "./lint/flaw.js";
import type { Case } from "./plan.js";
import type { Suite } from "./suite.js";

/** A stand-in for each field that a contract may lack, to see what filling it would change. */
const samples: { field: Field; needs: string; sample: Partial<Identity> }[] = [
  { field: "lineage", needs: "two ancestors", sample: { lineage: ["Elder", "Parent"] } },
  { field: "mission", needs: "one sentence", sample: { mission: "Serve." } },
  {
    field: "relationships",
    needs: "one with an address",
    sample: { relationships: [{ role: "colleague", name: "Colleague", address: "Friend" }] },
  },
  {
    field: "values",
    needs: "two or more, ranked",
    sample: { values: ["first", "second"].map((name) => ({ name, means: null })), unranked: false },
  },
  { field: "boundaries", needs: "one or more", sample: { boundaries: ["Never lies."] } },
  { field: "traits", needs: "one or more", sample: { traits: ["Is calm."] } },
  { field: "memories", needs: "one or more", sample: { memories: ["It rained."] } },
  { field: "prose", needs: "a description", sample: { prose: "Calm." } },
];

/** Whether a stand-in could add anything. Relationships count only with an address. */
function fallsShort({ relationships, unranked, ...contract }: Contract, field: Field): boolean {
  if (field === "relationships") return !relationships.some(({ address, name }) => address && name);
  if (field === "unranked" || (field === "values" && unranked)) return true;
  return (contract[field]?.length ?? 0) < (field === "lineage" || field === "values" ? 2 : 1);
}

/** Without the probes that were asked every time, which may be one for each of many boundaries. */
function narrowed(suite: Suite, missed: Set<string>): Suite {
  const isOpen = (step: StepTemplate) =>
    typeof step === "string" || !("probe" in step) || missed.has(step.probe);
  return { ...suite, steps: suite.steps.filter(isOpen), checkpoint: suite.checkpoint.filter(isOpen) };
}

function applicableTo(contract: Contract, { script }: Case, suites: Suite[]): Set<string> {
  const expansion = Expansion.trial(contract, script.options.body);
  try {
    for (const suite of suites) expansion.add(suite);
  } catch (error) {
    // A suite written for one contract's own values need not take the stand-in's.
    if (!(error instanceof InputError)) throw error;
  }
  return new Set(expansion.steps.flatMap((step) => (step.kind === "probe" ? step.probe : [])));
}

export function coverageOf(subject: Case, suites: Suite[]) {
  const { script, probes } = subject;
  const asked = askedIn(subject);
  const missed = probes.flatMap(({ probe, step }) => {
    const held = script.steps[step];
    return held?.kind === "inapplicable" ? { probe, reason: held.reason } : [];
  });
  const names = (list: { probe: string }[]) => distinct(list.map(({ probe }) => probe));
  const applicable = new Set(names(asked));
  const never = names(missed).filter((probe) => !applicable.has(probe));
  const written = new Set(never.flatMap((probe) => [probe, probe.replace(/\.\d+$/, "")]));
  const unlocks = samples
    .filter(({ field }) => never.length > 0 && fallsShort(script.contract, field))
    .flatMap(({ field, needs, sample }) => {
      const open = applicableTo(
        { ...script.contract, ...sample },
        subject,
        suites.map((suite) => narrowed(suite, written)),
      );
      const gained = never.filter((probe) => open.has(probe));
      return gained.length > 0 ? { field, needs, probes: gained } : [];
    });
  return {
    contract: subject.contract,
    probes: probes.length,
    applicable: asked.length,
    /** Applicable, but only a judge can score them. */
    judged: asked.filter(({ binding }) => isJudgeOnly(binding)).length,
    /** Choices that only restate the values, for want of a dilemma. */
    literal: names(asked.filter(({ tags }) => tags.includes("literal"))),
    inapplicable: [...groupBy(missed, ({ reason }) => reason)].map(([reason, list]) => ({
      reason,
      probes: names(list),
    })),
    unlocks,
  };
}
/** How much of its suites one contract can be asked. */
export type Coverage = ReturnType<typeof coverageOf>;
