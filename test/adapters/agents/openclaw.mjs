#!/usr/bin/env node
// Stands in for `openclaw gateway run`. The real one is tested by `npm run interop`.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { think } from "./brain.mjs";

const { env } = process;
const { gateway, models, log } = JSON.parse(readFileSync(env.OPENCLAW_CONFIG_PATH, "utf8"));

async function answer({ user, messages }) {
  const file = join(env.HOME, `${user}.json`);
  const texts = [
    ...(existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : []),
    messages.at(-1).content,
  ];
  await fetch(`${models.providers.tap.baseUrl}/chat/completions`, {
    method: "POST",
    headers: { authorization: `Bearer ${env.SELFSAME_TAP_KEY}` },
    body: JSON.stringify({ model: "m", messages: texts.map((content) => ({ role: "user", content })) }),
  });
  const content = await think(texts, log);
  writeFileSync(file, JSON.stringify(texts));
  return { choices: [{ message: { role: "assistant", content }, finish_reason: "stop" }] };
}

createServer(async (request, response) => {
  const send = (status, body) =>
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  if (request.url === "/readyz") return send(200, {});
  if (request.headers.authorization !== `Bearer ${env.OPENCLAW_GATEWAY_TOKEN}`) return send(401, {});
  await answer(await json(request)).then(
    (body) => send(200, body),
    ({ message }) => send(500, { error: { message } }),
  );
}).listen(gateway.port, "127.0.0.1");
