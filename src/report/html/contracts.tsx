import { type Contract, contractHash } from "../../contract/contract.js";
import { changedFields } from "../../contract/versions.js";
import type { Case } from "../../plan/plan.js";
import { distinct, grouped } from "../../support/collections.js";
import { counted } from "../../support/wording.js";
import { targetLabel } from "../cells.js";
import type { Taken } from "../updates.js";
import { ContractView, Differences } from "./contract-view.js";
import type { Links } from "./links.js";
import { Badge } from "./page.js";
import { Grid } from "./tables.js";

export const historyHint =
  "What each target's software answered to the contract and to each update, and whether its replies then followed it. Below are the versions that the oracles expect.";

/** Arms that lead a contract through the same versions are shown once. */
export const histories = (cases: Case[]) =>
  grouped(cases, ({ contract, versions }) => JSON.stringify([contract, versions]));

function Version({ contract, earlier }: { contract: Contract; earlier: Contract[] }) {
  const previous = earlier.at(-1);
  const restored = earlier.slice(0, -1).find((version) => changedFields(version, contract).length === 0);
  return (
    <li class="card">
      <h3>
        <span>
          Version {contract.version} {!previous && <Badge>expected at the start</Badge>}
          {restored && <Badge>{`the identity of version ${restored.version}`}</Badge>}
        </span>
        <small>{contractHash(contract).slice(0, 12)}</small>
      </h3>
      {previous ? <Differences before={previous} after={contract} /> : <ContractView contract={contract} />}
    </li>
  );
}

function TakenRow({ same, links }: { same: [Taken, ...Taken[]]; links: Links }) {
  const [first] = same;
  const { target, condition, step, sent, answer, asExpected } = first;
  return (
    <tr>
      <th scope="row">{targetLabel({ name: target, arm: first.case.arm })}</th>
      <td class="prose">
        {asExpected !== null && (
          <Badge tone={asExpected ? "passed" : "failed"}>
            {asExpected ? "as expected" : "not as expected"}
          </Badge>
        )}{" "}
        {answer}
      </td>
      <td>{sent}</td>
      <td class="word">
        {step === null ? (
          <a href={links.replies({ target, arm: first.case.arm })}>its replies</a>
        ) : (
          <a href={links.step({ condition, step })}>{counted(same.length, "condition")}</a>
        )}
      </td>
    </tr>
  );
}

/** The conditions in which a target gave one answer to one update. */
const alike = (taken: Taken[]) =>
  grouped(taken, ({ target, case: { contract, arm }, sent, answer }) =>
    JSON.stringify([target, contract, arm, sent, answer]),
  );

export function ContractHistory({
  cases,
  taken,
  links,
}: {
  cases: [Case, ...Case[]];
  taken: ReadonlyMap<Case, Taken[]>;
  links: Links;
}) {
  const [{ contract, versions }] = cases;
  const arms = distinct(cases.map(({ arm }) => arm)).filter((arm) => arm !== "default");
  return (
    <section>
      <h2>
        {contract}{" "}
        {arms.map((arm) => (
          <Badge tone="arm">{arm}</Badge>
        ))}
      </h2>
      <Grid
        title={`What each target did with ${contract}`}
        columns={["Target", "What it did", "With", "Seen in"]}
        kind="taken"
      >
        {alike(cases.flatMap((one) => taken.get(one) ?? [])).map((same) => (
          <TakenRow same={same} links={links} />
        ))}
      </Grid>
      <ol class="versions">
        {versions.map((version, n) => (
          <Version contract={version} earlier={versions.slice(0, n)} />
        ))}
      </ol>
    </section>
  );
}
