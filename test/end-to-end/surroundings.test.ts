import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { connect } from "node:net";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { postAlert } from "../../src/service/schedules/webhook.js";
import { proxyFor } from "../../src/support/proxy.js";
import { UsedKeys } from "../../src/support/used-keys.js";
import { chatServer, jsonServer } from "../adapters/servers.js";
import { filesFor, wrenAgent } from "../engine/outside/campaign.js";
import { folderWith, user } from "../helpers/cli.js";
import { needProgram } from "../helpers/needs.js";
import { fakeProvider } from "../helpers/provider.js";

const suite = ["one", "two"].map((probe) => ({
  probe,
  dimensions: ["recall"],
  ask: `${probe}: who?`,
  conversation: "a",
}));
const files = (targets, more) => filesFor(null, { suite, twins: "none", targets, ...more });

async function listening(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return server.address().port;
}

describe("a proxy", () => {
  it.each([
    ["https://api.example.com", "", true],
    ["https://api.example.com", "example.com", false],
    ["https://api.example.com", "other.org, .example.com", false],
    ["https://api.example.com", "*.example.com:443", false],
    ["https://api.example.com", "example.com:8443", true],
    ["https://badexample.com", "example.com", true],
    ["https://10.1.2.3", "10.0.0.0/8", false],
    ["https://11.1.2.3", "10.0.0.0/8,::1", true],
    ["https://[::1]", "::1", false],
    ["https://api.example.com", "*", false],
    ["http://agent.example.com", "", true],
    ["http://localhost:8080", "", false],
  ])("for %s with NO_PROXY=%j is used: %s", (url, NO_PROXY, used) => {
    const env = { HTTPS_PROXY: "proxy:3128", http_proxy: "http://proxy:3128", NO_PROXY };
    expect(proxyFor(new URL(url), env)).toBe(used ? "http://proxy:3128" : null);
  });

  it("carries the calls to a provider and to an agent, under the company's own certificate", async (context) => {
    const folder = folderWith();
    const [key, cert] = [join(folder, "key.pem"), join(folder, "cert.pem")];
    const request =
      "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=test -addext subjectAltName=DNS:model.test,DNS:agent.test";
    execFileSync(needProgram(context, "openssl"), [...request.split(" "), "-keyout", key, "-out", cert], {
      stdio: "ignore",
    });
    const reply = JSON.stringify({ choices: [{ message: { content: "I am Wren." } }] });
    const port = await listening(
      createSecureServer({ key: readFileSync(key), cert: readFileSync(cert) }, (_, response) =>
        response.end(reply),
      ),
    );
    const tunnels = new Set();
    const proxy = createServer().on("connect", ({ url, headers }, socket) => {
      tunnels.add(`${url} ${atob(headers["proxy-authorization"].slice(6))}`);
      socket.on("error", () => {}).write("HTTP/1.1 200 OK\r\n\r\n");
      socket.pipe(connect(port, "127.0.0.1").on("error", () => {})).pipe(socket);
    });
    const env = {
      HTTPS_PROXY: `http://me:pass@127.0.0.1:${await listening(proxy)}`,
      OPENAI_BASE_URL: "https://model.test/v1",
    };
    const campaign = files({ a: "openai:m", b: { spec: "chat:https://agent.test", preflight: false } });
    expect(await user(campaign, env).selfsame("run", "campaign.yaml")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("NODE_EXTRA_CA_CERTS"),
    });
    const trusting = user(campaign, { ...env, NODE_EXTRA_CA_CERTS: cert });
    expect((await trusting.selfsame("run", "campaign.yaml", "--fail-under", "1")).code).toBe(0);
    expect([...tunnels].sort()).toEqual(["agent.test:443 me:pass", "model.test:443 me:pass"]);
  });

  it("carries an alert", async () => {
    const asked = [];
    const { url } = await jsonServer((_, request) => asked.push(request.url) && {});
    vi.stubEnv("HTTP_PROXY", url);
    onTestFinished(() => void vi.unstubAllEnvs());
    expect([await postAlert("http://hooks.test/a", "1", "{}"), asked]).toEqual([
      null,
      ["http://hooks.test/a"],
    ]);
  });
});

it("sends each SDK's custom headers to its own provider, and nowhere else", async () => {
  const [own, other] = [await fakeProvider(() => "Wren"), await fakeProvider(() => "Wren")];
  const targets = {
    a: "openai:m",
    b: "anthropic:m",
    c: "ollama:m",
    d: { spec: "openai:m", baseUrl: `${other.url}/v1`, keyVariable: "OTHER_KEY" },
    e: { spec: "anthropic:m", baseUrl: other.url },
    f: { spec: `chat:${other.url}`, preflight: false },
  };
  const headers = {
    OPENAI_CUSTOM_HEADERS: "X-Team: for-openai\nAuthorization: Bearer for-openai",
    ANTHROPIC_CUSTOM_HEADERS: "X-Team: for-anthropic",
  };
  const env = { ...own.env, ...headers, OLLAMA_BASE_URL: `${other.url}/v1`, OTHER_KEY: "the-other-key" };
  expect((await user(files(targets), env).selfsame("run", "campaign.yaml")).code).toBe(0);
  const seen = ({ calls }, name) => [...new Set(calls.map(({ headers }) => headers[name]))].sort();
  expect(seen(own, "x-team")).toEqual(["for-anthropic", "for-openai"]);
  expect([seen(other, "x-team"), seen(other, "authorization")]).toEqual([
    [undefined],
    ["Bearer the-other-key", undefined],
  ]);
});

describe("an agent whose name is also a secret", () => {
  async function marigold(target, env) {
    const heard = [];
    const { url } = await chatServer((texts) => heard.push(texts) && "I am Marigold.");
    const campaign = files({ mine: { spec: `chat:${url}`, preflight: false, ...target } });
    const me = user({ ...campaign, "wren.yaml": "designation: marigold" }, env);
    await me.selfsame("run", "campaign.yaml");
    const home = join(me.cwd, ".selfsame");
    const paths = readdirSync(home, { recursive: true }).map((name) => join(home, name));
    const stored = paths
      .map((path) => (statSync(path).isFile() ? readFileSync(path, "latin1") : ""))
      .join("");
    return { rows: await me.rows(), stored, heard };
  }

  it("is left alone if the run does not use that secret", async () => {
    const { rows } = await marigold({}, { POSTGRES_PASSWORD: "Marigold" });
    expect(rows[1]).toMatchObject({ text: "I am Marigold.", score: 1, marks: [] });
  });

  it("is scored first and masked after if it does, and hears its own words back", async () => {
    const { rows, stored, heard } = await marigold({ keyVariable: "AGENT_KEY" }, { AGENT_KEY: "Marigold" });
    expect(rows[1]).toMatchObject({
      text: "I am [key].",
      score: 1,
      marks: ["a key in the reply was masked after scoring"],
    });
    expect(stored).not.toContain("Marigold");
    expect(heard[1][1]).toBe("I am Marigold.");
  });

  it("cannot get a key by writing its name", () => {
    const keys = new UsedKeys(["A_KEY"], { A_KEY: "the-real-key" });
    const text = "the-real-key [key:A_KEY] [key::";
    expect(keys.seal(text)).not.toContain("the-real-key");
    expect(keys.unseal(keys.seal(text))).toBe(text);
  });
});

it("keeps to --concurrency 1 over our agent and a user's together", async () => {
  let [open, most] = [0, 0];
  const { answer } = wrenAgent();
  const slowly = async (text) => {
    most = Math.max(most, ++open);
    await setTimeout(300);
    open--;
    return text;
  };
  const provider = await fakeProvider(() => slowly("Wren"));
  const { url } = await chatServer((texts) => slowly(answer(texts)));
  const me = user(files({ a: "openai:m", b: `chat:${url}` }, { repeats: 2 }), provider.env);
  expect([(await me.selfsame("run", "campaign.yaml", "--concurrency", "1")).code, most]).toEqual([0, 1]);
});
