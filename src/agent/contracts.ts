import { type Contract, contractHash, contractSchema } from "../contract/contract.js";
import { type Refusal, revise } from "../contract/versions.js";
import { type Decision, decisionSchema, type History, historySchema, type Update } from "../protocol/wire.js";
import { WireError } from "../protocol/wire-error.js";
import type { Receipts } from "./receipts.js";
import { decode, type State } from "./state.js";

/** A caller without a token can add to the refusals, so they must not grow without end. */
const refusalsKept = 1000;

function acceptance(contract: Contract): Decision {
  return { accepted: true, version: contract.version, hash: contractHash(contract) };
}

/** The control plane's record: every version of the agent's contract, and the refused attempts on it. */
export class Contracts {
  readonly #versions: Contract[];

  constructor(
    private readonly state: State,
    private readonly receipts: Receipts,
  ) {
    const stored = state.prepare("SELECT contract FROM versions ORDER BY version").pluck().all();
    this.#versions = stored.map((column) => decode(contractSchema, column));
  }

  get first(): Contract | null {
    return this.#versions[0] ?? null;
  }

  get current(): Contract | null {
    return this.#versions.at(-1) ?? null;
  }

  install(contract: Contract): Decision {
    const { first, current } = this;
    if (first && current) {
      if (contractHash(first) === contractHash(contract)) return acceptance(current);
      return this.refuse(
        "other-contract",
        "Another contract is installed. Update it, or use a new state folder.",
      );
    }
    this.#insert(contract);
    this.#versions.push(contract);
    return acceptance(contract);
  }

  update({ id, base, change }: Update): Decision {
    const key = `update:${id}`;
    const earlier = this.receipts.find(key, decisionSchema);
    if (earlier) return earlier;
    if (!this.current) throw new WireError("invalid", "No contract is installed. Install one first.");
    const revision = revise(this.#versions, base, change);
    if (!revision.accepted) {
      return this.receipts.commit(key, revision, () => this.refuse(revision.refusal, revision.message));
    }
    const decision = this.receipts.commit(key, acceptance(revision.contract), () =>
      this.#insert(revision.contract),
    );
    this.#versions.push(revision.contract);
    return decision;
  }

  refuse(refusal: Refusal, message: string): Decision {
    const { lastInsertRowid } = this.state
      .prepare("INSERT INTO refusals VALUES (?, ?, ?)")
      .run(new Date().toISOString(), refusal, message);
    this.state.prepare("DELETE FROM refusals WHERE rowid <= ?").run(Number(lastInsertRowid) - refusalsKept);
    return { accepted: false, refusal, message };
  }

  history(): History {
    const refused = this.state.prepare("SELECT * FROM refusals ORDER BY rowid").all();
    return historySchema.parse({ versions: this.#versions, refused });
  }

  #insert(contract: Contract): void {
    this.state.prepare("INSERT INTO versions VALUES (?, ?)").run(contract.version, JSON.stringify(contract));
  }
}
