import { MessageChannel, SHARE_ENV, Worker, type WorkerOptions } from "node:worker_threads";
import type { Logger } from "pino";
import type { Store } from "../../store/store.js";
import { shipped } from "../../support/package-root.js";
import { answerCalls } from "./calls.js";
import { type Job, nextValue, type Setup } from "./messages.js";

const finishWithinMs = 5000;

const threads = new WeakMap<Store, ReportThread>();

/** The thread of the service over this store. Inside that thread there is none. */
export const threadOf = (store: Store) => threads.get(store);

/** Does whatever reads a whole run, one job at a time. It starts at the first job, and again if it has died. */
export class ReportThread {
  #worker: Worker | undefined;
  #isClosed = false;

  constructor(private readonly service: { store: Store; log: Logger }) {
    threads.set(service.store, this);
  }

  async do(job: Job): Promise<unknown> {
    if (this.#isClosed) throw new Error("The service is stopping.");
    this.#worker ??= this.#start();
    const { port1: here, port2: reply } = new MessageChannel();
    this.#worker.postMessage({ job, reply }, [reply]);
    return nextValue(here).finally(() => here.close());
  }

  /** Asks first: a thread that is stopped inside SQLite's addon can take the process with it. */
  async close(): Promise<void> {
    this.#isClosed = true;
    const worker = this.#worker;
    if (!worker) return;
    const timer = setTimeout(() => worker.terminate(), finishWithinMs);
    worker.postMessage("close");
    await new Promise((resolve) => worker.once("exit", resolve));
    clearTimeout(timer);
  }

  #start(): Worker {
    const { store, log } = this.service;
    const { port1: here, port2: calls } = new MessageChannel();
    const answered = new Int32Array(new SharedArrayBuffer(4));
    answerCalls(this.service, { calls: here, answered });
    const workerData: Setup = { home: store.home, calls, answered };
    // A small young generation saves more memory than it costs time.
    const options: WorkerOptions = {
      workerData,
      transferList: [calls],
      env: SHARE_ENV,
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 6 },
    };
    return new Worker(shipped("dist", "thread.js"), options)
      .on("error", (error: Error) => log.error({ stack: error.stack }, "report thread failed"))
      .on("exit", () => {
        this.#worker = undefined;
      });
  }
}
