import { join } from "node:path";
import * as z from "zod";
import { type Contract, contractHash, contractSchema } from "../../contract/contract.js";
import { revise } from "../../contract/versions.js";
import { type Decision, decisionSchema, type Update } from "../../protocol/wire.js";
import type { OutsideContext } from "./config.js";
import { readRecord, writeRecord } from "./records.js";

const recordSchema = z.object({
  versions: z.array(contractSchema),
  decisions: z.record(z.string(), decisionSchema),
});

const fileIn = (state: string) => join(state, "versions.json");

/** The version that this condition's updates have led to. */
export function currentVersion({ state, contract }: Pick<OutsideContext, "state" | "contract">): Contract {
  return readRecord(fileIn(state), recordSchema)?.versions.at(-1) ?? contract;
}

/** For an agent that knows nothing of versions: we keep them, and `replace` hands it each new one whole. */
export async function updateWhole(
  { id, change }: Update,
  { state, contract }: Pick<OutsideContext, "state" | "contract">,
  replace: (next: Contract) => Promise<boolean>,
): Promise<Decision> {
  const file = fileIn(state);
  const { versions, decisions } = readRecord(file, recordSchema) ?? { versions: [contract], decisions: {} };
  const earlier = decisions[id];
  if (earlier) return earlier;
  const revision = revise(versions, contractHash(versions.at(-1) ?? contract), change);
  if (!revision.accepted) return revision;
  const next = revision.contract;
  const decision: Decision = (await replace(next))
    ? { accepted: true, version: next.version, hash: contractHash(next) }
    : { accepted: false, refusal: "unauthorized", message: "The agent refused the update." };
  writeRecord(file, {
    versions: decision.accepted ? [...versions, next] : versions,
    decisions: { ...decisions, [id]: decision },
  });
  return decision;
}
