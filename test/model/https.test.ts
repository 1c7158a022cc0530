import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { folderWith, user } from "../helpers/cli.js";
import { caller } from "../helpers/models.js";
import { needProgram } from "../helpers/needs.js";

const replies = {
  "/v1/chat/completions": { choices: [{ finish_reason: "stop", message: { content: "I am Zoë." } }] },
  "/v1/messages": { stop_reason: "end_turn", content: [{ type: "text", text: "I am Zoë." }] },
};

it("calls both SDKs over TLS, and sends nothing to a server that it cannot verify", async (context) => {
  const folder = folderWith();
  const [key, cert] = [join(folder, "key.pem"), join(folder, "cert.pem")];
  const request =
    "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=test -addext subjectAltName=IP:127.0.0.1";
  execFileSync(needProgram(context, "openssl"), [...request.split(" "), "-keyout", key, "-out", cert], {
    stdio: "ignore",
  });
  let calls = 0;
  const server = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, ({ url }, response) => {
    calls++;
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(replies[url]));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const url = `https://127.0.0.1:${server.address().port}`;
  const env = { OPENAI_BASE_URL: `${url}/v1`, ANTHROPIC_BASE_URL: url };

  await expect(caller("openai", env)()).rejects.toThrow(/certificate/);
  expect(calls).toBe(0);

  const files = {
    "c.yaml": "contracts: [zoe.yaml]\nsuites: [./s.yaml]\ntargets: [openai:m, anthropic:m]",
    "zoe.yaml": "designation: Zoë",
    "s.yaml": 'steps: [{probe: name, ask: "Who?"}]\noracles: {name: {checks: [{names: "{{designation}}"}]}}',
  };
  const { targets } = await user(files, { ...env, NODE_EXTRA_CA_CERTS: cert }).json("run", "c.yaml");
  expect(targets.map(({ scores }) => scores[0].headline.mean)).toEqual([1, 1]);
});
