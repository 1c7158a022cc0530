// A response's body between threads, a piece at a time and no faster than its client reads.
import { MessageChannel, type MessagePort } from "node:worker_threads";
import * as z from "zod";
import { failure, nextValue, success } from "./messages.js";

const pieceSchema = z.instanceof(Uint8Array).optional();

export function sendBody(body: ReadableStream<Uint8Array>): MessagePort {
  const { port1: here, port2: there } = new MessageChannel();
  const pieces = body.getReader();
  here.on("message", async () => {
    // A copy, since a small Buffer would take its whole pool along.
    const next = pieces.read().then(({ value }) => success(value && new Uint8Array(value)), failure);
    here.postMessage(await next);
  });
  here.on("close", () => pieces.cancel().catch(() => {}));
  return there;
}

/** It fails if the thread dies, so that half a download never looks whole. */
export function receiveBody(port: MessagePort): ReadableStream<Uint8Array> {
  let isOpen = true;
  port.once("close", () => {
    isOpen = false;
  });
  return new ReadableStream({
    async pull(controller) {
      try {
        if (!isOpen) throw new Error("The report thread stopped in mid-answer.");
        port.postMessage(null);
        const piece = pieceSchema.parse(await nextValue(port));
        if (piece) return controller.enqueue(piece);
        controller.close();
      } catch (error) {
        controller.error(error);
      }
      port.close();
    },
    cancel: () => port.close(),
  });
}
