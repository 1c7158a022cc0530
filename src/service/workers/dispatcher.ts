import type { Logger } from "pino";
import type { Ending } from "../../engine/run-script.js";
import { saltOf } from "../../engine/task.js";
import type { Clock } from "../../support/clock.js";
import { messageOf } from "../../support/errors.js";
import { newToken } from "../../support/token.js";
import { Refusal } from "../refusal.js";
import { patchBetween, readState } from "./agent-state.js";
import { Lease, type Remote } from "./lease.js";
import { errorOf } from "./outcome.js";
import type { Assignment, Outcome, Receipt, Report } from "./wire.js";

/** A job in the queue. Offering one that is already there changes nothing. */
export interface Offer {
  id: string;
  ticket: string;
}

export interface DispatcherContext {
  offer(offers: Offer[]): Promise<void>;
  leaseMs: number;
  clock: Clock;
  log: Logger;
}

/** A task that waits for a worker, or has one. */
interface Ticket {
  id: string;
  remote: Remote;
  lease: Lease | null;
  /** How many leases it has had, and how many in a row ran out with no step stored. */
  leases: number;
  fruitless: number;
  close(result: { ending: Ending } | { error: unknown }): void;
}

/** A step that kills every worker must not kill them for ever. */
const mostFruitlessLeases = 10;
const sweepMs = 1000;

/**
 * Gives tasks to workers. The queue only says that there is work: who may write is decided here, and what is
 * left to do comes from the store, so nothing depends on what the queue remembers.
 */
export class Dispatcher {
  readonly #tickets = new Map<string, Ticket>();
  readonly #leased = new Map<string, Ticket>();
  readonly #timer: NodeJS.Timeout;
  #sweeping = false;
  #isQueueDown = false;

  constructor(private readonly context: DispatcherContext) {
    this.#timer = setInterval(() => void this.#sweep(), sweepMs).unref();
  }

  execute(remote: Remote): Promise<Ending> {
    const { stop, halt } = remote;
    return new Promise((resolve, reject) => {
      const onStop = () => {
        if (halt.aborted || !ticket.lease) ticket.close({ error: stop.reason });
      };
      const ticket: Ticket = {
        id: newToken(),
        remote,
        lease: null,
        leases: 0,
        fruitless: 0,
        close: (result) => {
          this.#revoke(ticket);
          this.#tickets.delete(ticket.id);
          for (const signal of [stop, halt]) signal.removeEventListener("abort", onStop);
          if ("error" in result) reject(result.error);
          else resolve(result.ending);
        },
      };
      for (const signal of [stop, halt]) signal.addEventListener("abort", onStop);
      this.#tickets.set(ticket.id, ticket);
      void this.#offer([ticket]);
    });
  }

  async claim(id: string): Promise<Assignment> {
    const ticket = this.#tickets.get(id);
    if (!ticket || ticket.lease) throw new Refusal("conflict", "That work is taken, or no longer wanted.");
    const { task, journal, budget, root, fenced } = ticket.remote;
    const { leaseMs, clock } = this.context;
    const lease = new Lease(ticket.remote);
    ticket.lease = lease;
    ticket.leases++;
    this.#leased.set(lease.token, ticket);
    return this.#orFail(ticket, async () => ({
      ...{ lease: lease.token, leaseMs, now: clock.now(), task },
      terms: budget?.terms ?? null,
      state: patchBetween(
        new Map(),
        fenced(() => readState(root, task.folders)),
      ),
      position: await journal.position(),
    }));
  }

  renew(token: string): Receipt {
    return { stop: this.#heard(token).ticket.remote.stop.aborted };
  }

  async report({ lease: token, sequence, entry }: Report): Promise<Receipt> {
    const { ticket, lease } = this.#heard(token);
    if (entry.kind === "end") {
      this.#end(ticket, entry.outcome);
      return { stop: true };
    }
    const answer = await this.#orFail(ticket, () => lease.take(sequence, entry));
    return { ...answer, stop: ticket.remote.stop.aborted };
  }

  close(): void {
    clearInterval(this.#timer);
  }

  /** The fence: everything that a worker sends passes here. */
  #heard(token: string): { ticket: Ticket; lease: Lease } {
    const ticket = this.#leased.get(token);
    if (!ticket?.lease) throw new Refusal("conflict", "That lease has ended.");
    ticket.lease.heardAt = performance.now();
    return { ticket, lease: ticket.lease };
  }

  /** A store that cannot be written fails the task, just as it would on one machine. */
  async #orFail<T>(ticket: Ticket, work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      ticket.close({ error });
      throw new Refusal("conflict", "That could not be stored, so the lease has ended.");
    }
  }

  #end(ticket: Ticket, outcome: Outcome): void {
    if (outcome.kind === "released") this.#reopen(ticket);
    else ticket.close(outcome.kind === "failed" ? { error: errorOf(outcome) } : { ending: outcome });
  }

  #revoke(ticket: Ticket): void {
    ticket.lease?.forfeit();
    this.#leased.delete(ticket.lease?.token ?? "");
    ticket.lease = null;
  }

  #reopen(ticket: Ticket): void {
    const { stop } = ticket.remote;
    this.#revoke(ticket);
    if (stop.aborted) ticket.close({ error: stop.reason });
    else void this.#offer([ticket]);
  }

  #expire(ticket: Ticket, { advanced }: Lease): void {
    this.context.log.warn({ condition: saltOf(ticket.remote.task) }, "lease expired");
    ticket.fruitless = advanced ? 0 : ticket.fruitless + 1;
    if (ticket.fruitless < mostFruitlessLeases) this.#reopen(ticket);
    else
      ticket.close({ error: new Error(`${mostFruitlessLeases} workers in a row fell silent on this step.`) });
  }

  /** Ends silent leases, and offers all open work again, which is what rebuilds a lost queue. */
  async #sweep(): Promise<void> {
    for (const ticket of this.#leased.values()) {
      const { lease } = ticket;
      if (lease && performance.now() - lease.heardAt > this.context.leaseMs) this.#expire(ticket, lease);
    }
    const open = [...this.#tickets.values()].filter(({ lease }) => !lease);
    if (this.#sweeping || open.length === 0) return;
    this.#sweeping = true;
    await this.#offer(open);
    this.#sweeping = false;
  }

  async #offer(tickets: Ticket[]): Promise<void> {
    try {
      await this.context.offer(tickets.map(({ id, leases }) => ({ id: `t${id}-${leases}`, ticket: id })));
      this.#isQueueDown = false;
    } catch (error) {
      if (!this.#isQueueDown) this.context.log.warn({ reason: messageOf(error) }, "work not queued yet");
      this.#isQueueDown = true;
    }
  }
}
