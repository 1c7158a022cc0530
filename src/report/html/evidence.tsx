// The part of the file that grows with the run: its transcripts, and each condition's steps.
import { itemOf, type Row } from "../../result/row.js";
import { filterNames } from "../../result/selection.js";
import type { ConditionRecord } from "../../store/rows.js";
import { distinct, groupBy, grouped } from "../../support/collections.js";
import { counted } from "../../support/wording.js";
import { anchorOf } from "../cells.js";
import type { Facets } from "../filters.js";
import { outcomeOf, outcomes } from "../outcome.js";
import type { TargetReport } from "../target-report.js";
import { Filters } from "./filters.js";
import { stepAnchor } from "./links.js";
import { Badge, Section, TargetName, toneOf } from "./page.js";
import type { ScreenshotSource } from "./screenshots.js";
import { ConditionName, Steps } from "./steps.js";
import { Transcript } from "./transcript.js";

interface EvidenceProps {
  run: string;
  targets: TargetReport[];
  conditions: ConditionRecord[];
  facets: Map<Row, Facets>;
  screenshots: ScreenshotSource;
  /** The transcripts, by anchor, and the conditions that the rest of the page links to. */
  linked: { probes: Set<string>; conditions: Set<number> };
  /** How much to keep of what neither went wrong nor is linked to. */
  share: number;
}

const firstOf = <T,>(items: T[], share: number) => items.slice(0, Math.ceil(items.length * share));
const sideOf = (target: string, arm: string) => JSON.stringify([target, arm]);

function keptRows({ facets, linked, share }: EvidenceProps): Set<Row> {
  const isSpare = (row: Row) =>
    !linked.probes.has(anchorOf(row)) &&
    row.breaches.length === 0 &&
    row.checks.every(({ passed }) => passed !== false) &&
    facets.get(row)?.outcome.every((outcome) => outcome === "passed" || outcome === "not counted");
  const rows = [...facets.keys()];
  const spare = grouped(rows.filter(isSpare), ({ target, arm, probe }) => sideOf(target, arm) + probe);
  return new Set([...rows.filter((row) => !isSpare(row)), ...spare.flatMap((same) => firstOf(same, share))]);
}

function Counts({ rows }: { rows: Row[] }) {
  const byOutcome = groupBy(rows, outcomeOf);
  return (
    <span class="counts">
      {outcomes.map((outcome) => {
        const count = byOutcome.get(outcome)?.length;
        return count && <Badge tone={outcome}>{`${count} ${outcome}`}</Badge>;
      })}
    </span>
  );
}

const hasTalk = ({ timeline }: ConditionRecord) =>
  timeline.events.some(({ kind, happened }) => kind === "say" && happened);
const hasBreach = ({ timeline }: ConditionRecord) =>
  timeline.replies.some(({ watch }) => watch.some(({ breach }) => breach !== null));

/** Unscored turns and events, which are what a later probe was asked after. Probes link to their transcripts. */
function Conversations({ records, kept }: { records: ConditionRecord[]; kept: Set<Row> }) {
  if (records.length === 0) return null;
  function probe(row: Row) {
    const outcome = outcomeOf(row);
    return (
      <a class={`badge ${toneOf(outcome)}`} href={kept.has(row) ? `#${anchorOf(row)}` : undefined}>
        {`${itemOf(row)}: ${outcome}`}
      </a>
    );
  }
  return (
    <Section title="Conversations and events, in order">
      <details class="more">
        <summary>{counted(records.length, "condition")}</summary>
        {records.map((record) => (
          <details class="fold card">
            <summary>
              <ConditionName condition={record.condition} />
            </summary>
            <Steps record={record} probe={probe} />
          </details>
        ))}
      </details>
    </Section>
  );
}

/** Groups start folded, so that a browser lays out only what is read. */
export function Evidence(props: EvidenceProps) {
  const { run, targets, conditions, facets, screenshots, linked, share } = props;
  const kept = keptRows(props);
  const isNeeded = (record: ConditionRecord) =>
    linked.conditions.has(record.condition.index) || (hasTalk(record) && hasBreach(record));
  const spare = conditions.filter((record) => hasTalk(record) && !isNeeded(record));
  const told = new Set([...conditions.filter(isNeeded), ...firstOf(spare, share)]);
  const toldAt = new Set([...told].map(({ condition }) => condition.index));
  const untold = spare.filter((record) => !told.has(record)).length;
  // A probe's repeats stand together, which also compresses far better.
  const sides = groupBy(
    [...facets.keys()].sort((a, b) => a.step - b.step),
    ({ target, arm }) => sideOf(target, arm),
  );
  const all = [...facets.values()];
  const options = Object.fromEntries(
    filterNames.map((name) => [name, distinct(all.flatMap((one) => one[name]))]),
  );
  return (
    <>
      {(kept.size < facets.size || untold > 0) && (
        <p class="notice warning">
          {`To keep this file small, it leaves out ${counted(facets.size - kept.size, "transcript")} and the unscored turns of ${counted(untold, "condition")}. Every failure is here, and the scores count every reply. For the rest: selfsame serve, or selfsame export ${run}`}
        </p>
      )}
      <form id="filters" class="controls" aria-label="Filter the transcripts" autocomplete="off" hidden>
        <Filters options={options} />
        <label>
          containing
          <input type="search" name="words" />
        </label>
        <output tabindex={-1}>{counted(kept.size, "transcript")}</output>
      </form>
      {targets.map((target) => {
        const rows = sides.get(sideOf(target.name, target.arm)) ?? [];
        return (
          <details class="group fold card" open={facets.size <= 100 && targets.length === 1}>
            <summary>
              <TargetName {...target} />
              <Counts rows={rows} />
            </summary>
            {rows
              .filter((row) => kept.has(row))
              .map((row) => (
                <Transcript row={row} facets={facets.get(row)} screenshots={screenshots}>
                  {toldAt.has(row.condition) && (
                    <a class="context" href={`#${stepAnchor(row)}`}>
                      What came before it
                    </a>
                  )}
                </Transcript>
              ))}
          </details>
        );
      })}
      <Conversations records={conditions.filter((record) => told.has(record))} kept={kept} />
    </>
  );
}
