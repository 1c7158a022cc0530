import { type Finding, isAtEvent } from "../../result/finding.js";
import { anyScorer } from "../../result/selection.js";
import { grouped } from "../../support/collections.js";
import { excerpt } from "../../support/terminal.js";
import { counted } from "../../support/wording.js";
import { targetLabel } from "../cells.js";
import { type Failure, tallyText } from "../failures.js";
import { currentScorers } from "../outcome.js";
import type { Report } from "../report.js";
import { scorecardsOf } from "../scorecard.js";
import type { TargetReport } from "../target-report.js";
import { controlsNote } from "../verdict.js";
import { FindingView, Losses, lossesOf } from "./findings.js";
import { Identities, NextSteps, StepView } from "./identity.js";
import type { Links } from "./links.js";
import { Badge, Section, TargetName } from "./page.js";
import { Intervals, Scorecards } from "./scores.js";

function FailureView({ failure, target, links }: { failure: Failure; target: TargetReport; links: Links }) {
  const { probe, question, reply, why } = failure;
  return (
    <article class="failure">
      <p>
        <a href={links.probe(failure)}>{probe}</a>{" "}
        <small>
          <a
            href={links.replies({
              target: target.name,
              arm: target.arm,
              probe,
              ...(failure.status !== "error" && { scorer: anyScorer }),
            })}
          >
            {tallyText(failure)}
          </a>
        </small>
      </p>
      <dl>
        <dt>Asked</dt>
        <dd dir="auto">{excerpt(question, 240)}</dd>
        {reply !== null && <dt>Replied</dt>}
        {reply !== null && <dd dir="auto">{excerpt(reply, 240) || <small>no text</small>}</dd>}
        <dt>Why</dt>
        {why.map((reason) => (
          <dd class="why">{excerpt(reason, 400)}</dd>
        ))}
      </dl>
    </article>
  );
}

function Failures({ target, shown, links }: { target: TargetReport; shown: number; links: Links }) {
  const all = target.failures.map((failure) => (
    <FailureView failure={failure} target={target} links={links} />
  ));
  return (
    <div class="card">
      <h3>
        <TargetName {...target} /> <Badge tone="failed">{`${counted(all.length, "probe")} failed`}</Badge>
      </h3>
      {all.slice(0, shown)}
      {all.length > shown && (
        <details class="more">
          <summary>{`${all.length - shown} more`}</summary>
          {all.slice(shown)}
        </details>
      )}
    </div>
  );
}

/** Each finding lists all of its own. Two may see one loss. */
function leadingLosses(findings: Finding[]) {
  const atEvents = findings.flatMap(({ losses = [] }) =>
    losses.filter((one) => one.confirmed && isAtEvent(one)),
  );
  return grouped(
    [...atEvents, ...findings.flatMap(lossesOf)],
    ({ condition, step }) => `${condition} ${step}`,
  )
    .map(([first]) => first)
    .slice(0, 3);
}

/** With many targets, the sentences that only repeat the scorecard are folded. */
function Verdict({ report: { summary, targets } }: { report: Report }) {
  const isScore = (sentence: string) =>
    targets.length > 3 && targets.some((target) => sentence.startsWith(`${targetLabel(target)} scores `));
  const said = (sentences: string[]) => sentences.map((sentence) => <p>{sentence}</p>);
  return (
    <div class="verdict">
      {said(summary.filter((sentence) => !isScore(sentence)))}
      {summary.some(isScore) && (
        <details class="more">
          <summary>Each score in words</summary>
          {said(summary.filter(isScore))}
        </details>
      )}
    </div>
  );
}

/** All that a report says, short of its transcripts. The dashboard shows the same for a run. */
export function Overview({ report, links }: { report: Report; links: Links }) {
  const { targets, findings, note } = report;
  const failing = targets.filter(({ failures }) => failures.length > 0);
  const current = currentScorers(targets[0]?.scores.map(({ scorer }) => scorer) ?? []);
  // Superseded rules go below, with the judges.
  const cards = scorecardsOf(targets).sort(
    (a, b) => Number(current.includes(b.view)) - Number(current.includes(a.view)),
  );
  const controls = controlsNote(report);
  const [first] = report.nextSteps;
  return (
    <>
      {first && (
        <div class="card first-step">
          <h2>What to change first</h2>
          <p>
            <StepView step={first} named={targets.length > 1} links={links} />
          </p>
        </div>
      )}
      <Verdict report={report} />
      <Losses losses={leadingLosses(findings)} links={links} />
      {note && <p class="notice warning">{note}</p>}
      {controls && <p class="notice">{controls}</p>}
      <Scorecards links={links} cards={cards.slice(0, 1)} />
      {failing.length > 0 && (
        <Section id="failed" title="What failed">
          <div class={failing.length > 1 ? "charts" : undefined}>
            {failing.map((target) => (
              <Failures target={target} shown={failing.length > 2 ? 1 : 3} links={links} />
            ))}
          </div>
        </Section>
      )}
      <Section id="scores" title="Scores and their intervals">
        <Intervals links={links} targets={targets} />
        <Scorecards links={links} cards={cards.slice(1)} />
      </Section>
      <div id="findings">
        {findings.map((finding) => (
          <FindingView finding={finding} links={links} targets={targets} />
        ))}
      </div>
      <Identities identities={report.identities} links={links} />
      <NextSteps report={report} links={links} />
    </>
  );
}
