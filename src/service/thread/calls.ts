// A page in the thread asks the service for what only its memory holds, such as whether a run is being graded.
import { receiveMessageOnPort } from "node:worker_threads";
import * as z from "zod";
import { callSchema, failure, type Setup, success, valueIn } from "./messages.js";

type Line = Pick<Setup, "calls" | "answered">;
const memberSchema = z.union([z.literal(["function", "object"]), z.object({ value: z.unknown() })]);

function answer(service: object, message: unknown): unknown {
  const { path, args } = callSchema.parse(message);
  const at = (names: string[]) =>
    names.reduce<unknown>((owner, name) => Reflect.get(Object(owner), name), service);
  const member = at(path);
  if (typeof member === "function") return args ? member.apply(at(path.slice(0, -1)), args) : "function";
  // A copy of an instance would lack its methods.
  const isInstance = member instanceof Object && !Array.isArray(member);
  return isInstance ? "object" : { value: member };
}

export function answerCalls(service: object, { calls, answered }: Line): void {
  calls.on("message", (message) => {
    try {
      calls.postMessage(success(answer(service, message)));
    } catch (error) {
      calls.postMessage(failure(error));
    }
    Atomics.store(answered, 0, 1);
    Atomics.notify(answered, 0);
  });
  calls.unref();
}

/** Stands for the service, but for the members in `own`. A method must take and give plain data, at once. */
export function remote<T extends object>(line: Line, own: Partial<T>, path: string[] = []): T {
  function call(to: string[], args: unknown[] | null): unknown {
    Atomics.store(line.answered, 0, 0);
    line.calls.postMessage({ path: to, args });
    // The wake for one answer can come late, during the wait for the next.
    while (Atomics.load(line.answered, 0) === 0) Atomics.wait(line.answered, 0, 0);
    return valueIn(receiveMessageOnPort(line.calls)?.message);
  }
  return new Proxy(own, {
    get(_, name) {
      if (typeof name === "symbol" || name in own) return Reflect.get(own, name);
      const to = [...path, name];
      const member = memberSchema.parse(call(to, null));
      if (member === "function") return (...args: unknown[]) => call(to, args);
      return member === "object" ? remote(line, {}, to) : member.value;
    },
  }) as T;
}
