import type { IncomingMessage } from "node:http";
import { readText, TooLarge } from "../support/http.js";
import { parseJson } from "../support/json.js";
import { limits } from "../support/limits.js";
import { WireError } from "./wire-error.js";

export function overLimit(): WireError {
  return new WireError("invalid", `The body is over the limit of ${limits.requestBytes / 2 ** 20} MiB.`);
}

/** A body of the protocol, or undefined if it is not JSON. */
export async function readJsonBody(message: IncomingMessage): Promise<unknown> {
  try {
    return parseJson(await readText(message));
  } catch (error) {
    throw error instanceof TooLarge ? overLimit() : error;
  }
}
