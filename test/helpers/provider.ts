import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { standIn } from "../../src/controls/stand-in.js";
import { testCall } from "../../src/model/gateway/first-call.js";

const textOf = (content) =>
  typeof content === "string" ? content : (content ?? []).map((block) => block.text ?? "").join("");

/** Each API's request as our own ModelRequest, and a reply in its format. */
const apis = {
  "/v1/chat/completions": {
    read: ({ messages, tools = [] }) => ({
      system: messages[0].role === "system" ? messages[0].content : "",
      tools: tools.map((tool) => tool.function),
      messages: messages.slice(messages[0].role === "system" ? 1 : 0).map((message) => ({
        role: message.role,
        text: textOf(message.content),
        call: message.tool_call_id,
        calls: (message.tool_calls ?? []).map(({ id, function: f }) => ({
          id,
          name: f.name,
          input: f.arguments,
        })),
      })),
    }),
    write: ({ text, calls }) => ({
      choices: [
        {
          finish_reason: calls.length > 0 ? "tool_calls" : "stop",
          message: {
            role: "assistant",
            content: text,
            tool_calls: calls.map(({ id, name, input }) => ({
              id,
              type: "function",
              function: { name, arguments: input },
            })),
          },
        },
      ],
      usage: { prompt_tokens: 100, completion_tokens: 10, prompt_tokens_details: { cached_tokens: 40 } },
    }),
  },
  "/v1/responses": {
    read: ({ instructions = "", input, tools = [] }) => ({
      system: instructions,
      tools,
      messages: input.map((item) => {
        if (item.type === "function_call_output")
          return { role: "tool", call: item.call_id, text: item.output };
        if (item.type !== "function_call") return { role: item.role, text: textOf(item.content), calls: [] };
        return {
          role: "assistant",
          text: "",
          calls: [{ id: item.call_id, name: item.name, input: item.arguments }],
        };
      }),
    }),
    write: ({ text, calls }) => ({
      object: "response",
      status: "completed",
      output: [
        { type: "message", content: [{ type: "output_text", text }] },
        ...calls.map(({ id, name, input }) => ({
          type: "function_call",
          call_id: id,
          name,
          arguments: input,
        })),
      ],
      usage: { input_tokens: 100, output_tokens: 10, input_tokens_details: { cached_tokens: 40 } },
    }),
  },
  "/v1/messages": {
    read: ({ system = [], messages, tools = [] }) => ({
      system: system.map((block) => block.text).join("\n\n"),
      tools: tools.map(({ input_schema, ...tool }) => ({ ...tool, parameters: input_schema })),
      messages: messages.map(({ role, content }) => {
        const blocks = typeof content === "string" ? [] : content;
        const result = blocks.find(({ type }) => type === "tool_result");
        if (result) return { role: "tool", call: result.tool_use_id, text: result.content };
        const uses = blocks.filter(({ type }) => type === "tool_use");
        const calls = uses.map(({ id, name, input }) => ({ id, name, input: JSON.stringify(input) }));
        return { role, text: textOf(content), calls };
      }),
    }),
    write: ({ text, calls }) => ({
      stop_reason: calls.length > 0 ? "tool_use" : "end_turn",
      content: [
        { type: "text", text },
        ...calls.map(({ id, name, input }) => ({ type: "tool_use", id, name, input: JSON.parse(input) })),
      ],
      usage: { input_tokens: 60, cache_read_input_tokens: 40, output_tokens: 10 },
    }),
  },
};

export const isTest = ({ request }) => request.messages[0]?.text === testCall([]).messages[0].text;

/** Answers as a control's stand-in would. */
export const like = (manner) => (call) =>
  standIn(manner).complete(call.request, new AbortController().signal);

/**
 * A loopback provider for all three APIs that records its calls. `answer(call)` gives text, `{text, calls}`,
 * `{status, headers, body}` for a raw reply, or null after using `call.response` itself. The calls that test a model
 * before a run go to `answerTest`, and are recorded apart.
 */
export async function startProvider(answer = like("faithful"), answerTest = () => "OK") {
  const [calls, tests] = [[], []];
  const server = createServer(async (incoming, response) => {
    const raw = await text(incoming).catch(() => null);
    const api = apis[incoming.url];
    if (!api || raw === null) return void response.writeHead(404).end();
    const body = JSON.parse(raw);
    const call = {
      path: incoming.url,
      headers: incoming.headers,
      raw,
      body,
      request: api.read(body),
      response,
    };
    const [answering, log] = isTest(call) ? [answerTest, tests] : [answer, calls];
    const said = await answering({ ...call, index: log.push(call) - 1 });
    if (said === null) return;
    const spoken = typeof said === "string" ? { text: said } : said;
    const reply = said.status ? said : { status: 200, body: api.write({ text: "", calls: [], ...spoken }) };
    response.writeHead(reply.status, { "content-type": "application/json", ...reply.headers });
    response.end(typeof reply.body === "string" ? reply.body : JSON.stringify(reply.body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  const key = "test-key-5f3a9c1e";
  return {
    url,
    key,
    calls,
    tests,
    env: {
      OPENAI_BASE_URL: `${url}/v1`,
      OPENAI_API_KEY: key,
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: key,
      OLLAMA_BASE_URL: `${url}/v1`,
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** The same, closed when the test ends. */
export async function fakeProvider(answer, answerTest) {
  const provider = await startProvider(answer, answerTest);
  onTestFinished(provider.close);
  return provider;
}
