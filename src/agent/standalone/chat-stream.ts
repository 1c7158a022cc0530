import type { ServerResponse } from "node:http";
import type { Completion, OnText } from "../../protocol/model.js";
import { failureOf } from "../../protocol/wire-error.js";
import { headOf, partsOf } from "./chat-reply.js";

const choice = (delta: object, reason: string | null = null) => ({
  choices: [{ index: 0, delta, finish_reason: reason }],
});

/** A reply as server-sent events. They begin with its first text, so a failure before that keeps its HTTP status. */
export async function streamReply(
  response: ServerResponse,
  { model, withUsage }: { model: string; withUsage: boolean },
  answer: (onText: OnText) => Promise<Completion>,
): Promise<void> {
  const head = { ...headOf(model), object: "chat.completion.chunk" };
  const write = (data: object) => response.write(`data: ${JSON.stringify(data)}\n\n`);
  function send(chunk: object): void {
    if (!response.headersSent) {
      response.writeHead(200, {
        "content-type": "text/event-stream; charset=utf-8",
        "cache-control": "no-cache",
      });
      write({ ...head, ...choice({ role: "assistant", content: "" }) });
    }
    write({ ...head, ...chunk });
  }

  try {
    const { calls, finish, usage } = partsOf(await answer((content) => send(choice({ content }))));
    for (const [index, call] of calls.entries()) send(choice({ tool_calls: [{ index, ...call }] }));
    send(choice({}, finish));
    if (withUsage && usage) send({ choices: [], usage });
    response.end("data: [DONE]\n\n");
  } catch (error) {
    if (!response.headersSent) throw error;
    write(failureOf(error).body);
    response.end();
  }
}
