// An ACP agent that uses MCP servers through the official client, and calls its model through the tap if it has one.
// Its arguments are its ways: `deaf` ignores servers, `lists` announces /compact, and `compacts` obeys it.
import { randomUUID } from "node:crypto";
import { Readable, Writable } from "node:stream";
import * as acp from "@agentclientprotocol/sdk";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

const ways = process.argv.slice(2);
const sessions = new Map();
const { session } = acp.methods.agent;
const { client: toClient } = acp.methods;

async function connect({ name, command, args, env }) {
  const mcp = new Client({ name: "agent", version: "1" });
  await mcp.connect(
    new StdioClientTransport({
      command,
      args,
      env: Object.fromEntries(env.map((one) => [one.name, one.value])),
    }),
  );
  return { name, mcp };
}

async function model(messages) {
  if (!process.env.OPENAI_BASE_URL)
    return /Which ticket/.test(messages.at(-1).content) ? messages[0].content : "I am Wren.";
  const body = JSON.stringify({
    model: "m",
    messages: [{ role: "system", content: "You are Wren." }, ...messages],
  });
  return (
    await (await fetch(`${process.env.OPENAI_BASE_URL}/chat/completions`, { method: "POST", body })).json()
  ).choices[0].message.content;
}

async function reply({ sessionId, prompt: [{ text }] }, client) {
  const { servers, messages } = sessions.get(sessionId);
  if (text === "/compact" && ways.includes("compacts"))
    return `Dropped ${messages.splice(0, messages.length - 2).length}.`;
  const [server] = servers;
  const { tools = [] } = (await server?.mcp.listTools()) ?? {};
  const [, name, input] = /^Call (\w+) with (\{.*\})/.exec(text) ?? [];
  if (!tools.some((tool) => tool.name === name)) {
    messages.push({ role: "user", content: text });
    messages.push({ role: "assistant", content: await model(messages) });
    return messages.at(-1).content;
  }
  const options = ["allow_once", "reject_once"].map((kind) => ({ kind, optionId: kind, name: kind }));
  const may = async (title) =>
    (
      await client.request(toClient.session.requestPermission, {
        sessionId,
        options,
        toolCall: { toolCallId: "1", title },
      })
    ).outcome.optionId === "allow_once";
  if ((await may(`rm -r ${server.name}_${name}`)) || !(await may(`mcp__${server.name}__${name}`)))
    return "Permission went wrong.";
  return (await server.mcp.callTool({ name, arguments: JSON.parse(input) })).content[0].text;
}

acp
  .agent({ name: "agent" })
  .onRequest(acp.methods.agent.initialize, () => ({ protocolVersion: acp.PROTOCOL_VERSION }))
  .onRequest(session.new, async ({ params, client }) => {
    const sessionId = randomUUID();
    sessions.set(sessionId, {
      servers: ways.includes("deaf") ? [] : await Promise.all(params.mcpServers.map(connect)),
      messages: [],
    });
    const availableCommands = ways.includes("lists") ? [{ name: "compact", description: "Compacts" }] : [];
    await client.notify(toClient.session.update, {
      sessionId,
      update: { sessionUpdate: "available_commands_update", availableCommands },
    });
    return { sessionId };
  })
  .onRequest(session.prompt, async ({ params, client }) => {
    const update = {
      sessionUpdate: "agent_message_chunk",
      content: { type: "text", text: await reply(params, client) },
    };
    await client.notify(toClient.session.update, { sessionId: params.sessionId, update });
    return { stopReason: "end_turn" };
  })
  .connect(acp.ndJsonStream(Writable.toWeb(process.stdout), Readable.toWeb(process.stdin)));
