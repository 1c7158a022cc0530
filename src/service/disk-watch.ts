import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Logger } from "pino";
import type { Environment } from "../model/endpoint.js";
import { keepReserve } from "../store/reserve.js";
import type { Clock } from "../support/clock.js";
import { isDiskFull, megabyte, megabytes, roomIn } from "../support/disk.js";
import { messageOf } from "../support/errors.js";
import type { ServedFolder } from "./folder.js";
import { alertBody, postAlert, webhookUrl } from "./schedules/webhook.js";

export const diskStatuses = ["ok", "disk-low", "disk-full"] as const;
type Status = (typeof diskStatuses)[number];

const everyMs = 1000;
const dayMs = 864e5;
/** More than the database's log holds, which a service that is killed leaves behind. */
const reserveBytes = 8 * megabyte;

const lowMark = (size: number) => Math.min(size / 10, 1024 * megabyte);

/** A quota, or a lack of inodes, shows only in a write. */
function refusesWrites(home: string): boolean {
  const file = join(home, "write-test");
  try {
    writeFileSync(file, Buffer.alloc(4096));
    return false;
  } catch (error) {
    return isDiskFull(error);
  } finally {
    rmSync(file, { force: true });
  }
}

interface Context {
  home: string;
  folder: ServedFolder;
  env: Environment;
  clock: Clock;
  log: Logger;
}

/** Watches the store's disk, and tells every schedule's webhook when it runs low or fills. It never uses the database. */
export class DiskWatch {
  status: Status = "ok";
  #timer: NodeJS.Timeout | undefined;
  /** For each status since the disk was last well: when it was first seen today, and when to try to tell of it. */
  readonly #alerts = new Map<Status, { since: number; dueAt: number; tries: number; told: Set<string> }>();
  #sending: Promise<unknown> = Promise.resolve();

  constructor(private readonly context: Context) {}

  start(): void {
    const look = () => {
      try {
        this.#look();
      } catch (error) {
        this.context.log.debug({ reason: messageOf(error) }, "disk not measured");
      }
    };
    look();
    this.#timer = setInterval(look, everyMs);
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    await this.#sending;
  }

  #look(): void {
    const { home, clock, log } = this.context;
    const { free, size } = roomIn(home);
    const full = free < megabyte || refusesWrites(home);
    this.status = full ? "disk-full" : free < lowMark(size) ? "disk-low" : "ok";
    if (this.status === "ok") {
      // With a margin, so that a disk which hovers at the mark is told of once.
      if (free < 1.25 * lowMark(size)) return;
      if (this.#alerts.size > 0) log.info({ free }, "disk has room again");
      this.#alerts.clear();
      if (free > 2 * lowMark(size) + reserveBytes) keepReserve(home, reserveBytes);
      return;
    }
    const summary = [
      `The store's disk is ${full ? "full, so runs stop" : "nearly full"}: ${megabytes(free)} is free.`,
      "Make room, as with `selfsame prune --keep 10`.",
    ];
    const now = clock.now();
    let alert = this.#alerts.get(this.status);
    if (!alert || now - alert.since >= dayMs) {
      alert = { since: now, dueAt: now, tries: 0, told: new Set() };
      this.#alerts.set(this.status, alert);
      log[full ? "error" : "warn"]({ free, summary }, full ? "disk is full" : "disk is nearly full");
    }
    if (alert.dueAt > now) return;
    alert.dueAt = now + 15_000 * 2 ** alert.tries++;
    const id = `${new Date(alert.since).toISOString()}/${this.status}`;
    this.#sending = Promise.all([this.#sending, this.#tell(id, summary, alert.told)]).then(() => {});
  }

  /** Schedules that share a webhook share the alert. */
  async #tell(id: string, summary: string[], told: Set<string>): Promise<void> {
    const { folder, env, log } = this.context;
    const sending = folder.campaigns().map(async ({ campaign, webhook }) => {
      const url = webhookUrl({ webhook }, env);
      if (!url || told.has(url)) return;
      told.add(url);
      const body = alertBody(id, { event: "disk", campaign, run: null, baseline: null, summary });
      const reason = await postAlert(url, id, body);
      if (reason === null) return log.info({ alert: id }, "alert sent");
      told.delete(url);
      log.warn({ alert: id, reason }, "alert not taken");
    });
    // A webhook that is set up wrongly is its schedule's problem.
    await Promise.allSettled(sending);
  }
}
