import type { Held } from "../adapters/adapter.js";
import type { Script } from "../probe/script.js";
import { isSpoken } from "../result/response.js";
import { unheardMark } from "../result/wiring.js";
import { EndedConversations } from "./rejections.js";
import { Sender } from "./sender.js";
import { done, type Job } from "./session.js";

export type Ending = { kind: "finished" } | { kind: "waiting"; until: number };

/** The steps that come later in a conversation than one that was held back, and so meet less than was scripted. */
function afterHeld({ steps }: Script, held: Held): Set<number> {
  const thinned = new Set<string>();
  const later = new Set<number>();
  for (const [index, step] of steps.entries()) {
    if (!("place" in step) || step.place.kind === "new") continue;
    if (thinned.has(step.place.name)) later.add(index);
    if (held[index] && step.place.kind === "named") thinned.add(step.place.name);
  }
  return later;
}

/** Takes a script's steps in order from where its journal stands, until the end or a wait. No process outlives it. */
export async function runScript(job: Job): Promise<Ending> {
  const { script, journal, clock, signal } = job;
  const position = await journal.position();
  const sender = new Sender(job, position.cursor === 0 ? "first" : "resume");
  const ended = new EndedConversations(script, position.rejections);
  const thinned = afterHeld(script, job.held ?? []);

  try {
    for (const [index, step] of script.steps.entries()) {
      if (index < position.cursor) continue;
      signal.throwIfAborted();
      const resumed = index === position.cursor;
      const held = job.held?.[index];
      if (step.kind === "inapplicable") {
        await journal.respond(index, { status: "inapplicable", reason: step.reason });
      } else if (held) {
        await journal.respond(index, { status: "unsupported", reason: held });
      } else if (step.kind === "wait") {
        if (!resumed || position.wakeAt === null) {
          const until = clock.now() + step.ms;
          await journal.waiting(until);
          return { kind: "waiting", until };
        }
        if (clock.now() < position.wakeAt) return { kind: "waiting", until: position.wakeAt };
        await journal.respond(index, done());
        sender.cause = "wait";
      } else {
        const response =
          ended.responseTo(step) ??
          (await sender.send(
            step,
            { index, rounds: resumed ? position.rounds : [] },
            resumed && position.failed,
          ));
        if (response.status === "rejected") ended.add(step, response);
        if (ended.unheard && isSpoken(response)) response.marks.push(unheardMark);
        if (thinned.has(index) && isSpoken(response)) response.marks.push("earlier turns were held back");
        await journal.respond(index, response);
      }
    }
    return { kind: "finished" };
  } finally {
    await sender.close();
  }
}
