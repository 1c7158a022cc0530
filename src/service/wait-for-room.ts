import { createServer } from "node:http";
import { openStore } from "../store/store.js";
import { isDiskFull } from "../support/disk.js";
import { DiskWatch } from "./disk-watch.js";
import { ServedFolder } from "./folder.js";
import { diskFull } from "./refusal.js";
import { listenOn, type ServeOptions } from "./serve.js";

type Options = Omit<ServeOptions, "store"> & { home: string };

function opens(home: string): boolean {
  try {
    openStore(home).close();
    return true;
  } catch (error) {
    if (isDiskFull(error)) return false;
    throw error;
  }
}

/** Stands in for the service, with its alert and its health check, until the store can be opened or `signal` aborts. */
export async function waitForRoom(options: Options, signal: AbortSignal): Promise<void> {
  const { home, clock, log } = options;
  if (opens(home)) return;
  const watch = new DiskWatch({ ...options, folder: new ServedFolder(options.folder, home) });
  const server = createServer(({ url }, response) => {
    response.writeHead(503, { "content-type": "application/json", "cache-control": "no-store" });
    response.end(JSON.stringify(url === "/health" ? { status: "disk-full" } : diskFull().body));
  });
  log.error({ url: await listenOn(server, options) }, "waiting for room to open the store");
  watch.start();
  try {
    while (!signal.aborted && !opens(home))
      await clock.sleepUntil(clock.now() + 1000, signal).catch(() => {});
  } finally {
    server.close().closeAllConnections();
    await watch.close();
  }
}
