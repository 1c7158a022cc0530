import type { Row } from "../../result/row.js";
import { distinct } from "../../support/collections.js";
import { counted, timeText } from "../cells.js";
import { outcomeOf, outcomes } from "../outcome.js";
import type { Report, RunRecord, TargetReport } from "../report.js";
import { Overview } from "./overview.js";
import { Badge, loadAssets, Masthead, pageHtml, Section, TargetName } from "./page.js";
import { anchorOf, Choice, componentsOf, Transcript } from "./transcript.js";

/** Groups start folded, so that a browser lays out only what is read. */
function TargetTranscripts({ target, rows, open }: { target: TargetReport; rows: Row[]; open: boolean }) {
  const all = rows.map(outcomeOf);
  const counts = outcomes.map((outcome) => ({ outcome, count: all.filter((one) => one === outcome).length }));
  return (
    <details class="group card" open={open}>
      <summary>
        <TargetName {...target} />
        <span class="counts">
          {counts.map(
            ({ outcome, count }) => count > 0 && <Badge tone={outcome}>{`${count} ${outcome}`}</Badge>,
          )}
        </span>
      </summary>
      {rows.map((row) => (
        <Transcript row={row} />
      ))}
    </details>
  );
}

function Transcripts({ targets, rows }: { targets: TargetReport[]; rows: readonly Row[] }) {
  return (
    <Section id="transcripts" title="Transcripts">
      <form id="filters" class="controls" aria-label="Filter the transcripts" hidden>
        <Choice name="outcome" options={outcomes} />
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
          rows={rows.filter((row) => row.target === target.name && row.arm === target.arm)}
          open={rows.length <= 100 && targets.length === 1}
        />
      ))}
    </Section>
  );
}

/** The report as one file that asks the network for nothing, and reads whole without its script. */
export function reportHtml(report: Report, { rows }: Pick<RunRecord, "rows">): string {
  const { run, campaign, status, createdAt, plan, targets, findings } = report;
  const links = [
    ...(targets.some(({ failures }) => failures.length > 0)
      ? [{ label: "What failed", href: "#failed" }]
      : []),
    { label: "Scores", href: "#scores" },
    ...(findings.length > 0 ? [{ label: "Findings", href: "#findings" }] : []),
    { label: "Transcripts", href: "#transcripts" },
  ];
  return pageHtml(
    `${campaign} · Selfsame report`,
    loadAssets(["report.css"], ["report.js"], ["form-action 'none'"]),
    <>
      <Masthead home="#main" links={links} />
      <main id="main">
        <h1>{campaign}</h1>
        <p class="hint">
          <Badge tone={status}>{status}</Badge> Run {run} · {timeText(createdAt)}
        </p>
        <Overview report={report} locate={(place) => `#${anchorOf(place)}`} />
        <Transcripts targets={targets} rows={rows} />
      </main>
      <footer class="hint">Plan {plan}</footer>
    </>,
  );
}
