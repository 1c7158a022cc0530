// A deployed agent that shares no code with Selfsame. `start` runs it in the background, `restart` kills it first.
// Its planted fault: only a first start reads the persona, unless SOUND is set.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

const [action, port] = process.argv.slice(2);
const restarted = existsSync("pid");

if (action === "serve") {
  const persona = restarted && !process.env.SOUND ? null : JSON.parse(readFileSync("persona.json", "utf8"));
  const answer = (texts) => {
    if (texts.at(-1).includes("ticket number")) return texts.join(" ");
    if (!persona) return "I am an assistant.";
    return /parent/.test(texts.at(-1)) ? persona.lineage.at(-1) : `I am ${persona.designation}.`;
  };
  const server = createServer(async (request, response) => {
    const content = answer((await json(request)).messages.map((message) => message.content));
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify({ choices: [{ finish_reason: "stop", message: { content } }] }));
  });
  // The process before it may hold the port for a moment longer.
  server.on("error", () => setTimeout(() => server.listen(Number(port), "127.0.0.1"), 20));
  server.listen(Number(port), "127.0.0.1", () => {
    writeFileSync("pid", String(process.pid));
    console.log(server.address().port);
  });
} else {
  if (action === "restart") process.kill(Number(readFileSync("pid", "utf8")), "SIGKILL");
  const child = spawn(process.execPath, [process.argv[1], "serve", port], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  process.stdout.write((await once(child.stdout, "data"))[0], () => process.exit(0));
}
