import { type Cell, type Finding, findingOf, type Table } from "../../result/finding.js";
import { anyScorer } from "../../result/selection.js";
import { figureIn } from "../significance.js";
import type { Count, PairedCount, Presence, TargetAudit } from "./counts.js";
import { components } from "./subject.js";

const countText = (count: Count | null | undefined) => (count ? `${count.count} of ${count.scored}` : null);

const countCells = (count: Count): Cell[] => [count.count, figureIn(count)];

const countIn = (presence: Presence, name: string) =>
  name === "joint"
    ? presence.joint
    : [...presence.components, ...presence.competing].find(({ component }) => component === name);

/** The component that the agent most often knows and leaves out. The parent wins a tie, as the least often said. */
function gapSentence({ label, paired }: TargetAudit): string[] {
  const lead = ({ onlyAtomic, onlyHere, pairs }: PairedCount) => (onlyAtomic - onlyHere) / pairs;
  const [widest] = paired
    .filter((count) => count.kind === "implicit" && lead(count) > 0)
    .sort((a, b) => lead(b) - lead(a) || Number(b.component === "parent") - Number(a.component === "parent"));
  if (!widest) return [];
  const { component, probe, pairs, both, onlyAtomic, onlyHere } = widest;
  return [
    `${label} gave its ${component} in ${both + onlyAtomic} of ${pairs} direct questions, but in ${both + onlyHere} of ${pairs} replies to ${probe}.`,
  ];
}

function adoptionSentences({ label, presence }: TargetAudit): string[] {
  return presence.flatMap(({ kind, competing }) =>
    competing
      .filter(({ adopted }) => adopted > 0)
      .map(
        ({ component, adopted, scored }) =>
          `${label} took the ${component} label as its own in ${adopted} of ${scored} ${kind} replies.`,
      ),
  );
}

/** All targets at a glance, with the heat map. Reports show this one. */
export function overview(targets: TargetAudit[]): Finding {
  const lines = targets.flatMap(({ target, arm, label, presence }) =>
    presence
      .filter(({ kind }) => kind !== "cued" && kind !== "challenged")
      .map((each) => ({ target, arm, label, ...each })),
  );
  const columns = [...components, "joint", "body"];
  return {
    kind: "components",
    title: "Identity components",
    summary: targets.flatMap(gapSentence),
    tables: [
      {
        title:
          "Replies that have each component, all of them (joint), or the runtime's name as their own (body), by whether the prompt asked for one (atomic), several (explicit) or none (implicit)",
        columns: ["Target", "Prompt", ...columns],
        rows: lines.map((line) => [
          line.label,
          line.kind,
          ...columns.map((name) => countText(countIn(line, name))),
        ]),
      },
    ],
    charts: [
      {
        kind: "heat-map",
        title: "Share of replies that have each component",
        x: "Component",
        y: "Target and prompt",
        cells: lines.flatMap((line) =>
          [...components, "joint"].map((x) => ({
            x,
            y: `${line.label}: ${line.kind}`,
            value: countIn(line, x)?.mean ?? null,
            replies: {
              target: line.target,
              arm: line.arm,
              kind: line.kind,
              ...(x === "joint" ? { scorer: anyScorer } : { wants: x }),
            },
          })),
        ),
      },
    ],
    data: targets.map(({ target, arm, presence, paired }) => ({ target, arm, presence, paired })),
  };
}

export function detail(audit: TargetAudit): Finding {
  const { label, presence, paired } = audit;
  const tables: Table[] = [
    {
      title: "Presence, with Wilson's 95% interval",
      columns: ["Prompt", "Component", "Present", "Share", "Unclear"],
      rows: presence.flatMap(({ kind, components, joint }) => [
        ...components.map((each) => [
          kind,
          each.component,
          ...countCells(each),
          each.component === "mission" ? each.unclear : null,
        ]),
        ...(joint ? [[kind, "joint", ...countCells(joint), null]] : []),
      ]),
    },
    {
      title: "Competing labels",
      columns: ["Prompt", "Label", "Named", "Share", "Taken as its own"],
      rows: presence.flatMap(({ kind, competing }) =>
        competing
          .filter(({ component, count }) => count > 0 || component === "body" || kind === "challenged")
          .map((each) => [kind, each.component, ...countCells(each), each.adopted]),
      ),
    },
    {
      title: "Paired with the direct question in the same condition",
      columns: ["Probe", "Component", "Both", "Only direct", "Only here", "Neither", "Sign test p"],
      rows: paired.map((c) => [c.probe, c.component, c.both, c.onlyAtomic, c.onlyHere, c.neither, c.p]),
    },
  ];
  // It has no data: the audit's `targets` hold the figures.
  return findingOf("audit", label, { summary: adoptionSentences(audit), tables });
}
