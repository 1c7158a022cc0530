import type { IncomingMessage } from "node:http";
import { limits } from "../support/limits.js";
import { WireError } from "./wire-error.js";

export function overLimit(maxBytes: number): WireError {
  return new WireError("invalid", `The body is over the limit of ${maxBytes / 2 ** 20} MiB.`);
}

/** Reads a body as text, and stops as soon as it is over the limit. */
export function readBody(message: IncomingMessage, maxBytes: number): Promise<string> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    message.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size <= maxBytes) return void chunks.push(chunk);
      reject(overLimit(maxBytes));
      message.destroy();
    });
    message.on("end", () => resolve(Buffer.concat(chunks).toString("utf8")));
    message.on("error", reject);
  });
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A body of the protocol, or undefined if it is not JSON. */
export async function readJsonBody(message: IncomingMessage): Promise<unknown> {
  return parseJson(await readBody(message, limits.requestBytes));
}
