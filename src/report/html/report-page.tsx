import { raw } from "hono/html";
import type { ConditionRecord } from "../../store/rows.js";
import { distinct, groupBy, sum } from "../../support/collections.js";
import { counted } from "../../support/wording.js";
import { anchorOf, suitesText, timeText } from "../cells.js";
import { faceted } from "../filters.js";
import type { Report, RunRecord } from "../report.js";
import { takenBy } from "../updates.js";
import { ContractHistory, histories, historyHint } from "./contracts.js";
import { Evidence } from "./evidence.js";
import { type Links, queryText, stepAnchor } from "./links.js";
import { Overview } from "./overview.js";
import { fitted } from "./packed.js";
import { Badge, loadAssets, Masthead, pageHtml, Section, safeHtml } from "./page.js";
import { embedded } from "./screenshots.js";
import { ConditionName, Requests } from "./steps.js";

function Contracts({ conditions, links }: { conditions: ConditionRecord[]; links: Links }) {
  if (conditions.length === 0) return null;
  const taken = conditions.flatMap((record) => takenBy(record.condition, () => record));
  const byCase = groupBy(taken, (one) => one.case);
  const all = histories(distinct(conditions.map(({ condition }) => condition.case)));
  return (
    <Section id="contracts" title="Contracts and updates">
      <p class="hint">{historyHint}</p>
      <details class="more" open={taken.some(({ asExpected }) => asExpected === false) && all.length <= 2}>
        <summary>{counted(distinct(all.map(([{ contract }]) => contract)).length, "contract")}</summary>
        {all.map((cases) => (
          <ContractHistory cases={cases} taken={byCase} links={links} />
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

/** The report as one file that asks the network for nothing, and, unless it is large, reads whole without its script. */
export function reportHtml(
  report: Report,
  { rows, conditions, prompts }: Pick<RunRecord, "rows" | "conditions" | "prompts">,
): string {
  const { run, campaign, status, createdAt, plan, targets, findings } = report;
  const menu = [
    ...(targets.some(({ failures }) => failures.length > 0)
      ? [{ label: "What failed", href: "#failed" }]
      : []),
    { label: "Scores", href: "#scores" },
    ...(findings.length > 0 ? [{ label: "Findings", href: "#findings" }] : []),
    ...(report.identities.length > 0 ? [{ label: "What was tested", href: "#tested" }] : []),
    ...(report.nextSteps.length > 0 ? [{ label: "What to change", href: "#next" }] : []),
    { label: "Contracts", href: "#contracts" },
    { label: "Transcripts", href: "#transcripts" },
  ];
  // Whatever the rest of the page links to is kept.
  const linked = { probes: new Set<string>(), conditions: new Set<number>() };
  const links: Links = {
    probe(place) {
      linked.probes.add(anchorOf(place));
      return `#${anchorOf(place)}`;
    },
    step(place) {
      linked.probes.add(anchorOf(place));
      linked.conditions.add(place.condition);
      return `#${stepAnchor(place)}`;
    },
    replies: (selection) => `#transcripts?${queryText(selection)}`,
  };
  const head = safeHtml(<Overview report={report} links={links} />);
  const contracts = safeHtml(<Contracts conditions={conditions} links={links} />);
  const screenshots = embedded(rows);
  // Screenshots have a limit of their own.
  const pictures = sum(rows.flatMap((row) => row.exchanges.map((_, n) => screenshots(row, n)?.length ?? 0)));
  const all = { run, targets, conditions, linked, screenshots, facets: new Map(conditions.flatMap(faceted)) };
  const evidence = fitted(
    (share) => (
      <>
        {raw(contracts)}
        <Section id="transcripts" title="Transcripts">
          <Evidence {...all} share={share} />
        </Section>
      </>
    ),
    Buffer.byteLength(head) - pictures,
  );
  return pageHtml(
    `${campaign} · Selfsame report`,
    loadAssets(["report.css"], ["report.js"], ["img-src data:", "form-action 'none'"]),
    <>
      <Masthead home="#main" links={menu} />
      <main id="main">
        <h1>{campaign}</h1>
        <p class="hint">
          <Badge tone={status}>{status}</Badge> Run {run} · {timeText(createdAt)} ·{" "}
          {suitesText(report.suites)}
        </p>
        {raw(head)}
        {evidence}
        <Sent conditions={conditions} prompts={prompts} run={run} />
      </main>
      <footer class="hint">Plan {plan}</footer>
    </>,
  );
}
