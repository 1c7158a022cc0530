import { once } from "node:events";
import { isIPv6, type Server } from "node:net";
import * as z from "zod";

/** Gives the URL at which a server is listening. Port 0 takes any free one. */
export async function listen(server: Server, port: number, host = "127.0.0.1"): Promise<string> {
  await once(server.listen(port, host), "listening");
  return `http://${isIPv6(host) ? `[${host}]` : host}:${z.object({ port: z.int() }).parse(server.address()).port}`;
}
