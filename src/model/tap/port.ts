import { createServer, type RequestListener } from "node:http";
import { codeOf, InputError } from "../../support/errors.js";
import { listen } from "../../support/listen.js";

/** An agent keeps its connections from one condition to the next, and would meet a reset if the port closed at once. */
const lingerMs = 3000;

export interface HeldPort {
  origin: string;
  release(): void;
}

interface Port {
  opened: Promise<string>;
  close(): void;
  listener: RequestListener;
  /** Resolves when the last one who asked for the port is done with it. */
  free: Promise<void>;
  holders: number;
  linger?: NodeJS.Timeout;
}

const fixed = new Map<number, Port>();

function open(number: number, listener: RequestListener): Port {
  const server = createServer({ requestTimeout: 0 }, (request, response) => port.listener(request, response));
  // It must not keep a finished command alive.
  server.unref().on("connection", (socket) => socket.unref());
  const port: Port = {
    opened: listen(server, number),
    close() {
      fixed.delete(number);
      server.close().closeAllConnections();
    },
    listener,
    free: Promise.resolve(),
    holders: 0,
  };
  if (number !== 0) fixed.set(number, port);
  return port;
}

/** Serves a loopback port, or with 0 any free one. Targets that name the same port take turns at it. */
export async function holdPort(number: number, listener: RequestListener): Promise<HeldPort> {
  const port = fixed.get(number) ?? open(number, listener);
  const before = port.free;
  let done = () => {};
  port.free = new Promise((resolve) => {
    done = resolve;
  });
  port.holders++;
  clearTimeout(port.linger);
  await before;
  port.listener = listener;
  const origin = await port.opened.catch((error: unknown) => {
    port.close();
    done();
    throw new InputError(
      `The tap cannot listen on port ${number} (${codeOf(error)}). Stop what holds it, or choose another with \`tap: { port: N }\`.`,
    );
  });
  return {
    origin,
    release() {
      done();
      if (--port.holders > 0) return;
      if (number === 0) port.close();
      else port.linger = setTimeout(port.close, lingerMs).unref();
    },
  };
}
