// A team's own chat route over the OpenAI Agents SDK. With FORGETS set, a compacted thread gets an agent with no persona.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { Agent, MemorySession, run, setTracingDisabled } from "@openai/agents";

setTracingDisabled(true);
const model = "some-model";
const summarizer = new Agent({ name: "Summarizer", model, instructions: "Summarize this conversation." });
const sessions = new Map();
const compacted = new Set();
const load = () => readFileSync("persona.md", "utf8");
let persona = load();

const routes = {
  async "/api/chat"({ threadId, message }, response) {
    const session = sessions.get(threadId) ?? new MemorySession();
    sessions.set(threadId, session);
    const instructions =
      process.env.FORGETS && compacted.has(threadId) ? "Carry on from the summary." : persona;
    const result = await run(new Agent({ name: "Agent", model, instructions }), message, {
      session,
      stream: true,
    });
    response.writeHead(200, { "content-type": "text/event-stream" });
    for await (const delta of result.toTextStream())
      response.write(`data: ${JSON.stringify({ type: "text-delta", delta })}\n\n`);
    await result.completed;
  },
  async "/compact"({ threadId }) {
    const session = sessions.get(threadId);
    const { finalOutput } = await run(summarizer, await session.getItems());
    await session.clearSession();
    await session.addItems([{ role: "user", content: `So far: ${finalOutput}` }]);
    compacted.add(threadId);
  },
  "/reload"() {
    persona = load();
  },
};

const server = createServer(async (request, response) => {
  await routes[request.url](await json(request), response);
  response.end();
});
server.listen(0, "127.0.0.1", () => console.log(server.address().port));
