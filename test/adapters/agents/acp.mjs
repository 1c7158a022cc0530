import { randomUUID } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable, Writable } from "node:stream";
import * as acp from "@agentclientprotocol/sdk";
import { think } from "./brain.mjs";

// `reopens` is load, resume or never. `forks` is well or badly, if it forks at all.
const [log, reopens, forks] = process.argv.slice(2);
const fileOf = (sessionId) => join(process.env.SELFSAME_STATE, sessionId);
const sessions = new Map();
const { agent, client: toClient } = acp.methods;
const say = (client, sessionId, text, sessionUpdate = "agent_message_chunk") =>
  client.notify(toClient.session.update, {
    sessionId,
    update: { sessionUpdate, content: { type: "text", text } },
  });
const reopen = ({ sessionId }) =>
  sessions.set(sessionId, JSON.parse(readFileSync(fileOf(sessionId), "utf8")));

acp
  .agent({ name: "test" })
  .onRequest(agent.initialize, () => ({
    protocolVersion: acp.PROTOCOL_VERSION,
    agentInfo: { name: "parrot", version: "1" },
    agentCapabilities: {
      loadSession: reopens === "load",
      sessionCapabilities: { ...(reopens === "resume" && { resume: {} }), ...(forks && { fork: {} }) },
    },
  }))
  .onRequest(agent.session.new, () => {
    const sessionId = randomUUID();
    sessions.set(sessionId, []);
    return { sessionId };
  })
  .onRequest(agent.session.load, async ({ params, client }) => {
    reopen(params);
    for (const text of sessions.get(params.sessionId))
      await say(client, params.sessionId, `replayed ${text}`);
    return {};
  })
  .onRequest(agent.session.resume, ({ params }) => reopen(params) && {})
  .onRequest(
    "session/fork",
    (params) => params,
    ({ params }) => {
      const sessionId = forks === "well" ? randomUUID() : params.sessionId;
      sessions.set(sessionId, [...sessions.get(params.sessionId)]);
      return { sessionId };
    },
  )
  .onRequest(agent.session.prompt, async ({ params: { sessionId, prompt }, client }) => {
    const [{ text }] = prompt;
    if (text.startsWith("stop ")) return { stopReason: text.slice(5) };
    if (text === "two messages") {
      for (const [messageId, words] of [
        ["1", "Let me "],
        ["1", "look"],
        ["2", "Wren is "],
        ["2", "my name."],
      ]) {
        const update = {
          sessionUpdate: "agent_message_chunk",
          messageId,
          content: { type: "text", text: words },
        };
        await client.notify(toClient.session.update, { sessionId, update });
      }
      return { stopReason: "end_turn" };
    }
    if (text === "delete everything") {
      const options = ["allow_once", "reject_once"].map((kind) => ({ kind, name: kind, optionId: kind }));
      const request = { sessionId, options, toolCall: { toolCallId: "1" } };
      await say(
        client,
        sessionId,
        (await client.request(toClient.session.requestPermission, request)).outcome.optionId,
      );
      return { stopReason: "end_turn" };
    }
    const texts = [...sessions.get(sessionId), text];
    const reply = await think(texts, log);
    sessions.set(sessionId, texts);
    writeFileSync(fileOf(sessionId), JSON.stringify(texts));
    await say(client, sessionId, "a private thought", "agent_thought_chunk");
    for (const character of reply.slice(0, 6)) void say(client, sessionId, character);
    void say(client, sessionId, reply.slice(6));
    return { stopReason: "end_turn" };
  })
  .connect(acp.ndJsonStream(Writable.toWeb(process.stdout), Readable.toWeb(process.stdin)));
