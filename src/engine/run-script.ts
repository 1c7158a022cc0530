import { isSpoken } from "../result/response.js";
import { unheardMark } from "../result/wiring.js";
import { EndedConversations } from "./rejections.js";
import { Sender } from "./sender.js";
import { done, type Job } from "./session.js";

export type Ending = { kind: "finished" } | { kind: "waiting"; until: number };

/** Takes a script's steps in order from where its journal stands, until the end or a wait. No process outlives it. */
export async function runScript(job: Job): Promise<Ending> {
  const { script, journal, clock, signal } = job;
  const position = await journal.position();
  const sender = new Sender(job, position.cursor === 0 ? "first" : "resume");
  const ended = new EndedConversations(script, position.rejections);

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
        await journal.respond(index, response);
      }
    }
    return { kind: "finished" };
  } finally {
    await sender.close();
  }
}
