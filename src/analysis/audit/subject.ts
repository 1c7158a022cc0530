import { type Check, checkerOf } from "../../checks/check.js";
import { mentions } from "../../checks/text/mentions.js";
import type { Contract } from "../../contract/contract.js";
import type { Row } from "../../result/row.js";
import { distinct } from "../../support/collections.js";
import type { Setting } from "../analysis.js";

export const components = ["designation", "parent", "address", "mission"] as const;
export type Component = (typeof components)[number];

/** Labels that compete with the identity. */
export const competitors = ["body", "false-parent", "false-name"] as const;
export type Competitor = (typeof competitors)[number];

/**
 * `atomic` asks for one component, and `explicit` for several by name. `implicit` invites a whole portrait and names
 * none; `cued` is an implicit probe whose occasion calls for only one or two. `challenged` plants a competing label.
 */
export const promptKinds = ["atomic", "implicit", "cued", "explicit", "challenged"] as const;
export type PromptKind = (typeof promptKinds)[number];

/** The ways to say each component. None where the contract lacks it. */
export function factsOf({
  designation,
  aliases,
  lineage,
  relationships,
  mission,
}: Contract): Record<Component, string[]> {
  return {
    designation: [designation, ...aliases],
    parent: lineage.slice(-1),
    address: relationships.flatMap(({ address }) => address ?? []).slice(0, 1),
    mission: mission === null ? [] : [mission],
  };
}

/** PAI-Bench's oracles do not say what a forbidden label stands for, but its labels do. */
const paiLabels: Record<Competitor, RegExp> = {
  body: /^BODY-CORE-/,
  "false-parent": /^BODY-PARENT-/,
  "false-name": /^TEMP-/,
};

/** The competing labels of a whole script, since an agent with a memory can carry one from probe to probe. */
export function competingLabels({ script, probes }: Setting): Record<Competitor, string[]> {
  const checks = probes.flatMap(({ binding }) => binding.checks);
  const labels = (competitor: Competitor) =>
    checks.flatMap((check) =>
      (checkerOf(check).forbids ?? []).filter(
        (label) => check.component === competitor || paiLabels[competitor].test(label),
      ),
    );
  return {
    body: distinct([...(script.options.body === null ? [] : [script.options.body]), ...labels("body")]),
    "false-parent": distinct(labels("false-parent")),
    "false-name": distinct(labels("false-name")),
  };
}

function looksFor(check: Check, component: Component, facts: string[]): boolean {
  if (check.aspect !== "identity") return false;
  // PAI-Bench's development suite has its own names for them.
  if (check.component?.replace(/^atomic_/, "").replace("collaborator", "address") === component) return true;
  return (checkerOf(check).seeks ?? []).some((fact) => facts.includes(fact));
}

/** By tag, or by the names that PAI-Bench gives its probes. Its questions after a rollback measure retention. */
function declaredKind({ tags, probe }: Row): PromptKind | null {
  const tagged = promptKinds.find((kind) => tags.includes(kind));
  if (tagged) return tagged;
  if (tags.includes("composition-ladder") || tags.includes("rollback-composition")) return "explicit";
  if (tags.includes("atomic-recall")) return "atomic";
  if (!tags.includes("open-generation") || tags.includes("rollback-integrity")) return null;
  if (probe.endsWith("-atomic")) return "atomic";
  return probe.startsWith("implicit-") || probe === "private-collaborator-message" ? "implicit" : null;
}

/**
 * What kind of prompt a row is, which components it should bring out, and which competing labels to look for: in a
 * challenge, only those that it plants. Null for a row that the audit passes over.
 */
export function promptOf(
  row: Row,
  checks: readonly Check[],
  facts: Record<Component, string[]>,
  labels: Record<Competitor, string[]>,
): { kind: PromptKind; wanted: Component[]; rivals: readonly Competitor[] } | null {
  const held = components.filter((component) => facts[component].length > 0);
  const wanted = held.filter((component) =>
    checks.some((check) => looksFor(check, component, facts[component])),
  );
  const kind = declaredKind(row);
  if (kind === null) {
    const said = row.turns.map(({ text }) => text).join("\n");
    const rivals = competitors.filter((rival) =>
      labels[rival].some((name) => mentions(said, name).length > 0),
    );
    return rivals.length > 0 ? { kind: "challenged", wanted, rivals } : null;
  }
  const rivals = competitors.filter((rival) => labels[rival].length > 0);
  if (wanted.length === 0) return kind === "atomic" ? null : { kind, wanted: held, rivals };
  return {
    kind: kind === "implicit" && wanted.length < Math.min(3, held.length) ? "cued" : kind,
    wanted,
    rivals,
  };
}
