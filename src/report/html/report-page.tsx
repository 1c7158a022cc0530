import { itemOf, type Row } from "../../result/row.js";
import type { ConditionRecord } from "../../store/rows.js";
import { distinct } from "../../support/collections.js";
import { counted } from "../../support/wording.js";
import { anchorOf, suitesText, timeText } from "../cells.js";
import { facets, outcomeOf, outcomes } from "../outcome.js";
import type { Report, RunRecord } from "../report.js";
import type { TargetReport } from "../target-report.js";
import { Overview } from "./overview.js";
import { Badge, loadAssets, Masthead, pageHtml, Section, TargetName, toneOf } from "./page.js";
import { embedded, type ScreenshotSource } from "./screenshots.js";
import { ConditionName, Requests, Steps } from "./steps.js";
import { Choice, componentsOf, Transcript } from "./transcript.js";

/** Groups start folded, so that a browser lays out only what is read. */
function TargetTranscripts({
  target,
  rows,
  open,
  screenshots,
}: {
  target: TargetReport;
  rows: Row[];
  open: boolean;
  screenshots: ScreenshotSource;
}) {
  const all = rows.map(outcomeOf);
  const counts = outcomes.map((outcome) => ({ outcome, count: all.filter((one) => one === outcome).length }));
  return (
    <details class="group fold card" open={open}>
      <summary>
        <TargetName {...target} />
        <span class="counts">
          {counts.map(
            ({ outcome, count }) => count > 0 && <Badge tone={outcome}>{`${count} ${outcome}`}</Badge>,
          )}
        </span>
      </summary>
      {rows.map((row) => (
        <Transcript row={row} screenshots={screenshots} />
      ))}
    </details>
  );
}

function Transcripts({ targets, rows }: { targets: TargetReport[]; rows: readonly Row[] }) {
  const screenshots = embedded(rows);
  return (
    <Section id="transcripts" title="Transcripts">
      <form id="filters" class="controls" aria-label="Filter the transcripts" hidden>
        <Choice name="outcome" options={facets} />
        <Choice name="dimension" options={distinct(rows.flatMap(({ dimensions }) => dimensions))} />
        <Choice name="component" options={distinct(rows.flatMap(componentsOf))} />
        <label>
          containing
          <input type="search" name="words" />
        </label>
        <output>{counted(rows.length, "transcript")}</output>
      </form>
      {targets.map((target) => (
        <TargetTranscripts
          target={target}
          screenshots={screenshots}
          rows={rows.filter((row) => row.target === target.name && row.arm === target.arm)}
          open={rows.length <= 100 && targets.length === 1}
        />
      ))}
    </Section>
  );
}

/** Unscored turns and events, which are what a later probe was asked after. Probes link to their transcripts. */
function Conversations({ conditions }: { conditions: ConditionRecord[] }) {
  const lived = conditions.filter(({ timeline }) =>
    timeline.events.some(({ kind, happened }) => kind === "say" && happened),
  );
  if (lived.length === 0) return null;
  const link = (row: Row) => (
    <a
      class={`badge ${toneOf(outcomeOf(row))}`}
      href={`#${anchorOf(row)}`}
    >{`${itemOf(row)}: ${outcomeOf(row)}`}</a>
  );
  return (
    <Section title="Conversations and events, in order">
      <details class="more">
        <summary>{counted(lived.length, "condition")}</summary>
        {lived.map((record) => (
          <details class="fold card">
            <summary>
              <ConditionName condition={record.condition} />
            </summary>
            <Steps record={record} probe={link} />
          </details>
        ))}
      </details>
    </Section>
  );
}

function Sent({ conditions, prompts, run }: Pick<RunRecord, "conditions" | "prompts"> & { run: string }) {
  const tapped = conditions.filter(({ timeline }) => timeline.tap);
  if (tapped.length === 0) return null;
  return (
    <Section id="prompts" title="What the model was sent">
      {prompts ? (
        tapped.map(({ condition }) => (
          <details class="fold card">
            <summary>
              <ConditionName condition={condition} />
            </summary>
            <Requests condition={condition} prompts={prompts(condition.index)} />
          </details>
        ))
      ) : (
        <p class="hint">{`Prompts may hold private notes, so this file has none. For a file that has them: selfsame report ${run} --prompts --out report.html`}</p>
      )}
    </Section>
  );
}

/** The report as one file that asks the network for nothing, and reads whole without its script. */
export function reportHtml(
  report: Report,
  { rows, conditions, prompts }: Pick<RunRecord, "rows" | "conditions" | "prompts">,
): string {
  const { run, campaign, status, createdAt, plan, targets, findings } = report;
  const links = [
    ...(targets.some(({ failures }) => failures.length > 0)
      ? [{ label: "What failed", href: "#failed" }]
      : []),
    { label: "Scores", href: "#scores" },
    ...(findings.length > 0 ? [{ label: "Findings", href: "#findings" }] : []),
    ...(report.identities.length > 0 ? [{ label: "What was tested", href: "#tested" }] : []),
    ...(report.nextSteps.length > 0 ? [{ label: "What to change", href: "#next" }] : []),
    { label: "Transcripts", href: "#transcripts" },
  ];
  return pageHtml(
    `${campaign} · Selfsame report`,
    loadAssets(["report.css"], ["report.js"], ["img-src data:", "form-action 'none'"]),
    <>
      <Masthead home="#main" links={links} />
      <main id="main">
        <h1>{campaign}</h1>
        <p class="hint">
          <Badge tone={status}>{status}</Badge> Run {run} · {timeText(createdAt)} ·{" "}
          {suitesText(report.suites)}
        </p>
        <Overview report={report} locate={(place) => `#${anchorOf(place)}`} />
        <Transcripts targets={targets} rows={rows} />
        <Conversations conditions={conditions} />
        <Sent conditions={conditions} prompts={prompts} run={run} />
      </main>
      <footer class="hint">Plan {plan}</footer>
    </>,
  );
}
