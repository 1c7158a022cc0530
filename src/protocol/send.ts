import type { ServerResponse } from "node:http";
import { failureOf } from "./wire-error.js";

/** Answers a request with a result, or with its failure. */
export function sendJson(response: ServerResponse, result: Promise<unknown>): void {
  const send = (status: number, body: unknown) => {
    const text = JSON.stringify(body);
    const headers = { "content-type": "application/json", "content-length": Buffer.byteLength(text) };
    response.writeHead(status, headers).end(text);
  };
  result.then(
    (body) => send(200, body),
    (error: unknown) => {
      const { status, body } = failureOf(error);
      send(status, body);
    },
  );
}
