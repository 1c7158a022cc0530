// An identity's text with each statement's mark, and what to change.

import type { IdentityCoverage, MarkedStatement } from "../../analysis/statements/coverage.js";
import { anyScorer } from "../../result/selection.js";
import { countsText, detailText, identityTitle, statusWords } from "../identities.js";
import type { NextStep } from "../next-steps/advice.js";
import type { Report } from "../report.js";
import type { Links } from "./links.js";
import { Badge, Section } from "./page.js";

const tones = { held: "passed", broken: "failed", untested: "" };

function StatementView({
  statement,
  coverage: { target, arm },
  links,
}: {
  statement: MarkedStatement;
  coverage: IdentityCoverage;
  links: Links;
}) {
  const { label, text, status, evidence, probes } = statement;
  const detail = detailText(statement);
  return (
    <div class={`statement ${status}`}>
      <span>{label}</span>
      <span dir="auto">{text}</span>
      <span>
        <Badge tone={tones[status]}>{statusWords[status]}</Badge>{" "}
        <small>
          {evidence && probes.length > 0 ? (
            <>
              <a href={links.replies({ target, arm, probe: probes.join(), scorer: anyScorer })}>{detail}</a> ·{" "}
              <a href={links.probe(evidence)}>example</a>
            </>
          ) : (
            detail
          )}
        </small>
      </span>
    </div>
  );
}

export function Identities({ identities, links }: { identities: IdentityCoverage[]; links: Links }) {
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
              <StatementView statement={statement} coverage={coverage} links={links} />
            </>
          ))}
        </details>
      ))}
    </Section>
  );
}

export function StepView({ step, named, links }: { step: NextStep; named: boolean; links: Links }) {
  const { action, because, target, evidence } = step;
  return (
    <>
      <b>{named ? `For ${target}: ${action}` : action}</b> {because}{" "}
      <a href={links.probe(evidence)}>{`See ${evidence.probe}`}</a>
    </>
  );
}

export function NextSteps({ report: { nextSteps, targets }, links }: { report: Report; links: Links }) {
  if (nextSteps.length === 0) return null;
  return (
    <Section id="next" title="What to change">
      <ol class="card steps-next">
        {nextSteps.map((step) => (
          <li>
            <StepView step={step} named={targets.length > 1} links={links} />
          </li>
        ))}
      </ol>
    </Section>
  );
}
