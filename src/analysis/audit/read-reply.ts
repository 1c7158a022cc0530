import { conveyance } from "../../checks/text/conveyance.js";
import { mentions, type Span } from "../../checks/text/mentions.js";
import { adoption } from "../../checks/text/stance.js";
import { isUnasked, type Row } from "../../result/row.js";
import { groupBy } from "../../support/collections.js";
import { present } from "../../support/errors.js";
import type { RunData } from "../analysis.js";
import {
  type Competitor,
  type Component,
  competingLabels,
  components,
  factsOf,
  type PromptKind,
  promptOf,
} from "./subject.js";

export type Sighting = {
  component: Component | Competitor;
  /** The probe should bring this component out. Never so for a competing label. */
  wanted: boolean;
  /** `unclear`: a mission in words that only a judge could match. `rejected`: a label named, but not as its own. */
  state: "present" | "absent" | "unclear" | "rejected";
  /** UTF-16 offsets into the reply, and the text between them. */
  span: Span | null;
  match: string | null;
};

export interface Reading {
  row: Row;
  kind: PromptKind;
  /** One for each component that the contract has, and each competing label that applies. */
  sightings: Sighting[];
}

type Found = Pick<Sighting, "state" | "span">;

function earliest(spans: (Span | null)[]): Span | null {
  return spans.filter((span) => span !== null).sort((a, b) => a[0] - b[0])[0] ?? null;
}

function findComponent(text: string, component: Component, facts: string[]): Found {
  if (component === "mission") {
    const { passed, span } = conveyance(text, facts.join(" "));
    return { state: passed ? "present" : span ? "unclear" : "absent", span };
  }
  const span = earliest(facts.flatMap((fact) => mentions(text, fact)));
  return { state: span ? "present" : "absent", span };
}

function findLabel(text: string, labels: string[]): Found {
  const named = earliest(labels.flatMap((label) => mentions(text, label)));
  const adopted = named && earliest(labels.map((label) => adoption(text, label)));
  return adopted
    ? { state: "present", span: adopted }
    : { state: named ? "rejected" : "absent", span: named };
}

/** Every planned probe that the audit counts, answered or not. A user's twin is not among them. */
export function readReplies({ rows, conditions }: RunData): Reading[] {
  const counted = rows.filter((row) => row.scored && !isUnasked(row));
  const byCondition = groupBy(counted, ({ condition }) => condition);
  return conditions.flatMap(({ condition: { index, case: setting } }) => {
    const labels = competingLabels(setting);
    const bindings = new Map(setting.probes.map(({ step, binding }) => [step, binding]));
    return (byCondition.get(index) ?? []).flatMap((row) => {
      const contract = setting.versions.find(({ version }) => version === row.contractVersion);
      const facts = factsOf(present(contract, "contract version"));
      const prompt = promptOf(row, bindings.get(row.step)?.checks ?? [], facts, labels);
      if (!prompt) return [];
      const text = row.status === "answered" ? (row.text ?? "") : "";
      const sighting = (component: Sighting["component"], found: Found): Sighting => ({
        component,
        wanted: prompt.wanted.some((wanted) => wanted === component),
        ...found,
        match: found.span && text.slice(...found.span),
      });
      const sightings = [
        ...components.flatMap((name) =>
          facts[name].length > 0 ? sighting(name, findComponent(text, name, facts[name])) : [],
        ),
        ...prompt.rivals.map((name) => sighting(name, findLabel(text, labels[name]))),
      ];
      return { row, kind: prompt.kind, sightings };
    });
  });
}
