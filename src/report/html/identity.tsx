// An identity's text with each statement's mark, and what to change.
import type { IdentityCoverage, MarkedStatement } from "../../analysis/statements/coverage.js";
import { countsText, detailText, identityTitle, statusWords } from "../identities.js";
import type { Report } from "../report.js";
import { Badge, Section } from "./page.js";

/** Where a probe's transcript is: further down a report, or on a page of the dashboard. */
export type Locate = (place: { condition: number; step: number }) => string;

const tones = { held: "passed", broken: "failed", untested: "" };

function StatementView({ statement, locate }: { statement: MarkedStatement; locate: Locate }) {
  const { label, text, status, evidence, probes } = statement;
  const detail = detailText(statement);
  return (
    <div class={`statement ${status}`}>
      <span>{label}</span>
      <span dir="auto">{text}</span>
      <span>
        <Badge tone={tones[status]}>{statusWords[status]}</Badge>{" "}
        <small>{evidence && probes.length > 0 ? <a href={locate(evidence)}>{detail}</a> : detail}</small>
      </span>
    </div>
  );
}

export function Identities({ identities, locate }: { identities: IdentityCoverage[]; locate: Locate }) {
  if (identities.length === 0) return null;
  return (
    <Section id="tested" title="What was tested">
      {identities.map((coverage) => (
        <details
          class="fold card identity"
          open={identities.length === 1 && coverage.statements.length <= 60}
        >
          <summary>
            <span>{identityTitle(coverage)}</span> <small>{countsText(coverage)}</small>
          </summary>
          {coverage.statements.map((statement, index, all) => (
            <>
              {statement.source !== all[index - 1]?.source && <h3>{statement.source}</h3>}
              <StatementView statement={statement} locate={locate} />
            </>
          ))}
        </details>
      ))}
    </Section>
  );
}

export function NextSteps({ report: { nextSteps, targets }, locate }: { report: Report; locate: Locate }) {
  if (nextSteps.length === 0) return null;
  return (
    <Section id="next" title="What to change">
      <ol class="card steps-next">
        {nextSteps.map(({ action, because, target, evidence }) => (
          <li>
            <b>{targets.length > 1 ? `For ${target}: ${action}` : action}</b> {because}{" "}
            <a href={locate(evidence)}>{`See ${evidence.probe}`}</a>
          </li>
        ))}
      </ol>
    </Section>
  );
}
