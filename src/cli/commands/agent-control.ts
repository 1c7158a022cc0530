import { randomUUID } from "node:crypto";
import * as z from "zod";
import { folderOf, runningAt } from "../../agent/standalone/folder.js";
import { givenToken, tokenVariables } from "../../agent/standalone/tokens.js";
import { type Contract, contractHash, identityOf } from "../../contract/contract.js";
import { readContract } from "../../contract/read-contract.js";
import { type Change, changedFields } from "../../contract/versions.js";
import { contractFiles } from "../../plan/locate.js";
import { WireClient } from "../../protocol/client.js";
import { type Route, routes } from "../../protocol/routes.js";
import { WireError } from "../../protocol/wire-error.js";
import { tableText } from "../../report/text.js";
import { InputError, present } from "../../support/errors.js";
import { canonical } from "../../support/hash.js";
import { type CommonFlags, command, commonFlags, numberFlag } from "../flags.js";
import { homeOf } from "../home.js";
import { emitResult } from "../output.js";

export function oneContract(reference: string): Contract {
  const [file, ...others] = contractFiles(reference, ".", "CONTRACT");
  if (file === undefined || others.length > 0)
    throw new InputError(`CONTRACT: ${reference} holds several contracts. Name one file.`);
  return readContract(file);
}

/** The control plane of the agent that runs this contract under this home. */
async function reach(reference: string, flags: CommonFlags) {
  const contract = oneContract(reference);
  const url = runningAt(folderOf(homeOf(flags), contract.id));
  if (url === null) {
    throw new InputError(
      `No agent "${contract.id}" runs under ${homeOf(flags)}. Start it with: selfsame agent ${reference} --model SPEC`,
    );
  }
  const client = new WireClient(url);
  const token = givenToken("control", process.env);
  const call = <In extends z.ZodType, Out extends z.ZodType>(route: Route<In, Out>, body: z.output<In>) =>
    client.call(route, token, body, AbortSignal.timeout(30_000)).catch((error: unknown) => {
      if (!(error instanceof WireError) || error.code !== "unauthorized") throw error;
      const fault = token === null ? "is not set" : "is wrong";
      throw new InputError(`${tokenVariables.control} ${fault}. Set it to the agent's control token.`);
    });
  const history = await call(routes.history, undefined);
  const current = present(history.versions.at(-1), "installed contract");

  /** `wanted` is the identity that the change leads to. Asking for the one in force makes no version. */
  async function change(change: Change, wanted: Contract) {
    const changed = changedFields(current, wanted);
    let { version } = current;
    if (changed.length > 0) {
      const decision = await call(routes.update, { id: randomUUID(), base: contractHash(current), change });
      if (!decision.accepted) throw new InputError(`${reference}: the agent refused. ${decision.message}`);
      version = decision.version;
    }
    const what = changed.length > 0 ? `Changed ${changed.join(", ")}` : "Nothing to change";
    const text = `${what}. The agent holds version ${version}.`;
    await emitResult({ agent: contract.id, version, changed }, text, flags);
  }
  return { contract, history, current, change };
}

export const updateCommand = command(commonFlags, async ([reference = ""], flags) => {
  const { contract, current, change } = await reach(reference, flags);
  if (canonical(contract.governance.locked.toSorted()) !== canonical(current.governance.locked.toSorted())) {
    throw new InputError(
      `${reference}: governance is fixed when an agent is installed. Restore it, or give the contract a new id to start a new agent.`,
    );
  }
  return change({ kind: "set", fields: identityOf(contract) }, contract);
});

const rollbackFlags = commonFlags.extend({ to: numberFlag(z.int().min(1)).optional() });

export const rollbackCommand = command(rollbackFlags, async ([reference = ""], flags) => {
  const { history, current, change } = await reach(reference, flags);
  const version = flags.to ?? current.version - 1;
  const wanted = history.versions.find((earlier) => earlier.version === version);
  if (wanted) return change({ kind: "rollback", version }, wanted);
  throw new InputError(
    flags.to === undefined
      ? "The agent has had one version only, so there is nothing to roll back."
      : `--to: there is no version ${version}. List them with: selfsame agent history ${reference}`,
  );
});

export const historyCommand = command(commonFlags, async ([reference = ""], flags) => {
  const { history } = await reach(reference, flags);
  const table = tableText({
    columns: ["Version", "Hash", "Changed"],
    rows: history.versions.map((contract, index) => {
      const before = history.versions[index - 1];
      const changed = before ? changedFields(before, contract).join(", ") : "(installed)";
      return [String(contract.version), contractHash(contract).slice(0, 12), changed];
    }),
  });
  const refused = history.refused.map(({ at, message }) => `Refused at ${at}: ${message}`);
  await emitResult(history, [table, ...refused].join("\n"), flags);
});
