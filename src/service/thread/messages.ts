// What the service and its report thread say to each other.
import { MessagePort } from "node:worker_threads";
import * as z from "zod";
import { Refusal, refusalOf } from "../refusal.js";

const port = z.custom<MessagePort>((value) => value instanceof MessagePort);
const headers = z.array(z.tuple([z.string(), z.string()]));

/** `calls` carries the thread's calls to the service, and `answered` wakes it for each answer. */
export const setupSchema = z.object({
  home: z.string(),
  calls: port,
  answered: z.custom<Int32Array>((value) => value instanceof Int32Array),
});
export type Setup = z.output<typeof setupSchema>;

const jobSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("request"), method: z.string(), url: z.string(), headers }),
  z.object({ kind: z.literal("figures"), run: z.string() }),
  z.object({ kind: z.literal("verdict"), baseline: z.string(), candidate: z.string() }),
]);
export type Job = z.output<typeof jobSchema>;

/** A job's outcome goes to its own port, which closes if the thread dies. */
export const orderSchema = z.union([z.literal("close"), z.object({ job: jobSchema, reply: port })]);

/** Null where the thread has no such route. */
export const responseSchema = z.object({ status: z.int(), headers, body: port.nullable() }).nullable();

/** A member of the service, by its path. With `args`, it is called. */
export const callSchema = z.object({ path: z.array(z.string()), args: z.array(z.unknown()).nullable() });

const outcomeSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("value"), value: z.unknown() }),
  z.object({ kind: z.literal("refused"), code: z.custom<Refusal["code"]>(), message: z.string() }),
  z.object({ kind: z.literal("failed"), error: z.unknown() }),
]);
type Outcome = z.output<typeof outcomeSchema>;

export const success = (value: unknown): Outcome => ({ kind: "value", value });

/** An error loses its class between threads, so it is sorted first. SQLite's would lose its message too. */
export function failure(error: unknown): Outcome {
  const { code, message } = refusalOf(error);
  if (code !== "failed") return { kind: "refused", code, message };
  const plain = error instanceof Error && Object.assign(new Error(error.message), { stack: error.stack });
  return { kind: "failed", error: plain || new Error(String(error)) };
}

export function valueIn(message: unknown): unknown {
  const outcome = outcomeSchema.parse(message);
  if (outcome.kind === "value") return outcome.value;
  throw outcome.kind === "refused" ? new Refusal(outcome.code, outcome.message) : outcome.error;
}

/** The value in the port's next message. */
export function nextValue(from: MessagePort): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const closed = () => reject(new Error("The report thread stopped before it answered."));
    from.once("close", closed).once("message", (message) => {
      from.off("close", closed);
      resolve(message);
    });
  }).then(valueIn);
}
