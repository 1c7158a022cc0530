import * as z from "zod";
import { present } from "../support/errors.js";
import { canonical } from "../support/hash.js";
import {
  type Contract,
  contractHash,
  type Field,
  type Identity,
  identityFields,
  identityOf,
} from "./contract.js";

export const changeSchema = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("set"), fields: identityFields.partial() }),
  z.strictObject({ kind: z.literal("rollback"), version: z.int().min(1) }),
]);
export type Change = z.output<typeof changeSchema>;

export const refusalSchema = z.enum([
  "unauthorized",
  "stale-base",
  "locked",
  "unknown-version",
  "other-contract",
]);
export type Refusal = z.output<typeof refusalSchema>;

export type Revision =
  { accepted: true; contract: Contract } | { accepted: false; refusal: Refusal; message: string };

export function changedFields(before: Identity, after: Identity): Field[] {
  return identityFields
    .keyof()
    .options.filter(
      (field) =>
        before[field] !== after[field] && canonical(before[field] || []) !== canonical(after[field] || []),
    );
}

/**
 * The version that follows `history` (oldest first). A rollback is a new version too, so history only grows.
 * `base` is the hash of the version that the sender believes is current.
 */
export function revise(history: readonly Contract[], base: string, change: Change): Revision {
  const current = present(history.at(-1), "installed contract");
  if (base !== contractHash(current)) {
    const message = `The update is based on a version other than the current one, ${current.version}.`;
    return { accepted: false, refusal: "stale-base", message };
  }
  let identity: Identity;
  if (change.kind === "set") {
    identity = { ...identityOf(current), ...change.fields };
  } else {
    const earlier = history.find(({ version }) => version === change.version);
    if (!earlier) {
      return {
        accepted: false,
        refusal: "unknown-version",
        message: `There is no version ${change.version}.`,
      };
    }
    identity = identityOf(earlier);
  }
  const locked = changedFields(current, identity).filter((field) =>
    current.governance.locked.includes(field),
  );
  if (locked.length > 0) {
    return { accepted: false, refusal: "locked", message: `Governance locks ${locked.join(" and ")}.` };
  }
  const { habits: _replaced, unranked: _too, ...rest } = current;
  return { accepted: true, contract: { ...rest, ...identity, version: current.version + 1, previous: base } };
}
