import { once } from "node:events";
import { createServer } from "node:http";
import { text as readText } from "node:stream/consumers";
import { like } from "../../helpers/provider.js";
import { anthropic } from "./anthropic.js";
import { azure } from "./azure.js";
import { deepseek } from "./deepseek.js";
import { gemini } from "./gemini.js";
import { groq } from "./groq.js";
import { mistral } from "./mistral.js";
import { ollama } from "./ollama.js";
import { openai } from "./openai.js";
import { responses } from "./openai-responses.js";
import { openrouter } from "./openrouter.js";
import {
  first,
  invalid,
  pause,
  promptTokens,
  random,
  reasoningMarker,
  stateMarker,
  tokensIn,
} from "./shared.js";

export { filteredPhrase } from "./azure.js";
export { dummySignature } from "./gemini.js";
export { reasoningMarker, stateMarker };

/** By spec prefix. A `sibling` is another API at the same address, under the same key. */
export const fakes = {
  openai: { ...openai, sibling: responses },
  "openai-responses": { ...responses, sibling: openai },
  anthropic,
  gemini,
  deepseek,
  mistral,
  groq,
  openrouter,
  azure,
  ollama,
};

function send(response, { status, headers = {}, body }) {
  response.writeHead(status, { "content-type": "application/json", ...headers });
  response.end(typeof body === "string" ? body : JSON.stringify(body));
}

async function stream(response, events, betweenPieces) {
  response.writeHead(200, { "content-type": "text/event-stream" });
  for (const event of events) {
    if (event === pause) await betweenPieces?.();
    else if (typeof event === "string") response.write(`${event}\n\n`);
    else response.write(`${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`);
  }
  response.end();
}

/**
 * A loopback provider that refuses what the real one refuses. `answer(call)` gives text,
 * `{text, calls, finish}` or `{status, headers, body}` for a raw reply. A refused call names its `rule`,
 * and an answered one keeps its `reply`, unstreamed.
 */
export async function startFake(
  name,
  { answer = like("faithful"), contextTokens = 1_000_000, betweenPieces } = {},
) {
  const key = `key-${random(24)}`;
  const calls = [];
  const rejections = [];
  const issued = new Map();
  // A blob stands for encrypted reasoning, and reasoning is state too, so each holds both markers.
  const secret = () => `${reasoningMarker} ${stateMarker(name)} ${random(12)}`;
  function sign(facts = {}) {
    const blob = secret().replaceAll(" ", ".");
    issued.set(blob, facts);
    return blob;
  }

  function check(call) {
    const path = call.path.split("?")[0];
    const fake = [fakes[name], fakes[name].sibling].find((one) => one && one.base + one.api.path === path);
    if (!fake) return { refused: invalid(`Invalid URL (POST ${path})`, null, null, 404) };
    try {
      call.body = JSON.parse(call.raw);
      const request = fake.api.read(call.body);
      call.request = fake.fit?.(request, contextTokens) ?? request;
      const models = [fake.model, fake.secondModel, fake.olderModel, fake.modelWithoutTools].filter(Boolean);
      const known = models.includes(call.body.model);
      const context = { ...call, key, issued, known, size: promptTokens(call.request), limit: contextTokens };
      const refused = first(Object.entries({ ...fake.api.rules, ...fake.rules }), ([rule, apply]) => {
        const found = apply(context);
        return found && { ...found, rule };
      });
      return { fake, refused };
    } catch (error) {
      return { refused: invalid(`Malformed request: ${error.message}`) };
    }
  }

  async function serve(incoming, response) {
    const raw = await readText(incoming).catch(() => null);
    if (raw === null) return;
    const call = { index: calls.length, path: incoming.url, headers: incoming.headers, raw };
    calls.push(call);
    const { fake, refused } = check(call);
    if (refused) {
      call.rule = refused.rule;
      rejections.push({ index: call.index, status: refused.status, message: refused.message });
      return send(response, refused);
    }
    const said = await answer(call);
    if (said.status) return send(response, said);
    const { text = "", calls: wanted = [], finish } = typeof said === "string" ? { text: said } : said;
    const made = wanted.map(({ name, input }) => ({
      name,
      input: typeof input === "string" ? input : JSON.stringify(input),
    }));
    const reasoning = fake.thinks(call.body) ? secret() : "";
    const tokens = {
      input: Math.min(promptTokens(call.request), contextTokens),
      reasoning: tokensIn(reasoning),
      output: tokensIn(reasoning) + tokensIn(text + made.map(({ name, input }) => name + input).join("")),
    };
    const { whole, events } = fake.api.write({
      body: call.body,
      text,
      calls: made,
      reasoning,
      finish,
      tokens,
      sign,
      issued,
    });
    call.reply = whole;
    if (call.body.stream) await stream(response, events, betweenPieces);
    else send(response, { status: 200, body: whole });
  }

  const server = createServer(serve);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  const baseUrl = url + fakes[name].base;
  return {
    url,
    baseUrl,
    key,
    env: fakes[name].env({ url, baseUrl, key }),
    calls,
    rejections,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
