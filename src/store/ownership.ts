import { hostname } from "node:os";
import { and, eq } from "drizzle-orm";
import { InputError } from "../support/errors.js";
import { processAlive } from "../support/process-alive.js";
import { newToken } from "../support/token.js";
import type { Store } from "./store.js";
import { runs } from "./tables/runs.js";

const heartbeatMs = 5000;
const silentForMs = 30_000;

type Owner = Pick<typeof runs.$inferSelect, "ownerToken" | "ownerHost" | "ownerPid" | "ownerSeenAt">;
type RunName = { key: number; id: string };

export class RunBusy extends InputError {}

/** Another process took the run over while this one was silent, so this one must write no more. */
export class OwnershipLost extends Error {}

/** Tokens that this process gave up while the store could not be written. Others learn of it from the silence. */
const givenUp = new Set<string | null>();

export function isOwned({ ownerToken, ownerHost, ownerPid, ownerSeenAt }: Owner): boolean {
  if (givenUp.has(ownerToken)) return false;
  if (ownerPid === null || ownerSeenAt === null || Date.now() - ownerSeenAt > silentForMs) return false;
  return ownerHost !== hostname() || processAlive(ownerPid);
}

function ownerOf(store: Store, run: RunName): Owner | null {
  const row = store.db.select().from(runs).where(eq(runs.key, run.key)).get();
  return row && isOwned(row) ? row : null;
}

export const isInUse = (store: Store, run: RunName): boolean => ownerOf(store, run) !== null;

export function refuseIfOwned(store: Store, run: RunName): void {
  const row = ownerOf(store, run);
  if (!row) return;
  throw new RunBusy(
    `Run ${run.id} is in use by process ${row.ownerPid} on ${row.ownerHost}. Stop that, or wait for it.`,
  );
}

export interface Ownership {
  /** Runs `work` as one durable write, if this process still owns the run. */
  write<T>(work: () => T): T;
  release(): void;
}

/** Makes this process the run's one owner until it releases the run, dies or falls silent. */
export function own(store: Store, run: RunName): Ownership {
  const ownerToken = newToken();
  const mine = and(eq(runs.key, run.key), eq(runs.ownerToken, ownerToken));
  store.transaction(() => {
    refuseIfOwned(store, run);
    const owner = { ownerToken, ownerHost: hostname(), ownerPid: process.pid, ownerSeenAt: Date.now() };
    store.db.update(runs).set(owner).where(eq(runs.key, run.key)).run();
  });
  const stillMine = store.db.select({ key: runs.key }).from(runs).where(mine).prepare();
  const heartbeat = setInterval(() => {
    try {
      store.db.update(runs).set({ ownerSeenAt: Date.now() }).where(mine).run();
    } catch {
      // A full disk or a long lock: the next real write reports it.
    }
  }, heartbeatMs).unref();
  return {
    write: (work) =>
      store.transaction(() => {
        if (!stillMine.get()) throw new OwnershipLost(`Another process has taken over run ${run.id}.`);
        return work();
      }),
    release() {
      clearInterval(heartbeat);
      try {
        const nobody = { ownerToken: null, ownerHost: null, ownerPid: null, ownerSeenAt: null };
        store.db.update(runs).set(nobody).where(mine).run();
      } catch {
        givenUp.add(ownerToken);
      }
    },
  };
}
