import { randomInt } from "node:crypto";
import { createServer } from "node:net";

/** A port that nothing listens on. It is below those that port 0 gives out, so no server started meanwhile takes it. */
export async function freePort() {
  for (;;) {
    const [port, server] = [randomInt(12_000, 32_000), createServer()];
    const isFree = await new Promise((resolve) =>
      server
        .once("error", () => resolve(false))
        .listen(port, "127.0.0.1", () => server.close(() => resolve(true))),
    );
    if (isFree) return port;
  }
}
