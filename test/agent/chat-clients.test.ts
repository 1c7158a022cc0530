import OpenAI from "openai";
import { expect, onTestFinished, test } from "vitest";
import { user } from "../helpers/cli.js";
import { fakes, startFake, stateMarker } from "../providers/fakes/index.js";

async function agentOn(name, options) {
  const provider = await startFake(name, options);
  onTestFinished(provider.close);
  const tokens = { SELFSAME_CHAT_TOKEN: "for-chat", SELFSAME_CONTROL_TOKEN: "for-control" };
  const me = user({ "wren.yaml": "designation: Wren" }, { ...provider.env, ...tokens });
  async function launch() {
    const model = `${name}:${fakes[name].model}`;
    const agent = me.start("agent", "wren.yaml", "--model", model, "--memory", "--port", "0", "--json");
    await expect.poll(() => agent.output.stdout, { timeout: 30_000 }).toMatch(/\}\n$/);
    const { url } = JSON.parse(agent.output.stdout);
    return { ...agent, url, client: new OpenAI({ baseURL: `${url}/v1`, apiKey: "for-chat", maxRetries: 0 }) };
  }
  return { provider, launch };
}
const hello = { model: "wren", messages: [{ role: "user", content: "Hello." }] };

test("the agent streams while its model is still writing, to a page of any origin", async () => {
  const pieces = [];
  const betweenPieces = () => expect.poll(() => pieces.length, { timeout: 10_000 }).toBeGreaterThan(0);
  const { launch } = await agentOn("anthropic", {
    answer: () => "I am Wren, and I keep the rota.",
    betweenPieces,
  });
  const { client, url } = await launch();
  const { data, response } = await client.chat.completions.create({ ...hello, stream: true }).withResponse();
  for await (const { choices } of data) if (choices[0].delta.content) pieces.push(choices[0].delta.content);
  expect([pieces.length > 1, pieces.join("")]).toEqual([true, "I am Wren, and I keep the rota."]);

  const headers = {
    origin: "http://chat.test",
    "access-control-request-headers": "authorization,x-stainless-os",
  };
  const asked = await fetch(`${url}/v1/chat/completions`, { method: "OPTIONS", headers });
  expect([asked.status, asked.headers.get("access-control-allow-headers")]).toEqual([
    204,
    "authorization,x-stainless-os",
  ]);
  const [refused, control] = [await fetch(`${url}/v1/models`), await fetch(`${url}/v1/contract`)];
  const allowed = [response, asked, refused, control].map((one) =>
    one.headers.get("access-control-allow-origin"),
  );
  expect([refused.status, ...allowed]).toEqual([401, "*", "*", "*", null]);
});

test.each(["gemini", "deepseek"])(
  "a client's tool loop keeps %s's state through a restart, and never sees it",
  async (name) => {
    const calls = [
      { name: "remember", input: { note: "Likes tea." } },
      { name: "clock", input: {} },
    ];
    const { provider, launch } = await agentOn(name, {
      answer: ({ index }) => (index === 0 ? { calls } : "Noon."),
    });
    const tools = [{ type: "function", function: { name: "clock", description: null, parameters: null } }];
    const messages = [{ role: "system", content: "Be brief." }, ...hello.messages];
    const first = await launch();
    const { message } = (await first.client.chat.completions.create({ ...hello, messages, tools }))
      .choices[0];
    expect(message.tool_calls.map((call) => call.function.name)).toEqual(["clock"]);
    expect(JSON.stringify(message)).not.toContain(stateMarker(name));
    first.child.kill("SIGKILL");
    await first.ended;

    messages.push(message, { role: "tool", tool_call_id: message.tool_calls[0].id, content: "12:00" });
    const { choices } = await (await launch()).client.chat.completions.create({ ...hello, messages, tools });
    expect([choices[0].message.content, provider.rejections]).toEqual(["Noon.", []]);
    expect(provider.calls[1].raw).toContain(stateMarker(name));
    expect(provider.calls[1].body.messages.map(({ role }) => role)).toEqual([
      "system",
      "user",
      "assistant",
      "tool",
      "tool",
    ]);
  },
);

test("a conversation that no longer fits is the client's 400", async () => {
  const { client } = await (await agentOn("groq", { contextTokens: 500 })).launch();
  const messages = [{ role: "user", content: "word ".repeat(900) }];
  await expect(client.chat.completions.create({ ...hello, messages, stream: true })).rejects.toMatchObject({
    status: 400,
  });
});
