import { once } from "node:events";
import { readFileSync, symlinkSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startAgent } from "../../src/adapters/launched/process.js";
import { agentOptionsSchema } from "../../src/protocol/launch.js";
import { serviceLimits } from "../../src/service/limits.js";
import { folderWith } from "../helpers/cli.js";
import { fakeProvider } from "../helpers/provider.js";
import { ask, campaignFiles, served, spawned, token } from "./helpers.js";

const files = campaignFiles([{ wait: "1d" }, ask("one")], { targets: { own: "control:faithful" } });
const bearing = (secret) => ({ authorization: `Bearer ${secret}` });

/** `fetch` cannot set Host. */
async function statusWithHost(url, host) {
  const [response] = await once(
    request(`${url}/api/runs`, { headers: { host, ...bearing(token) } }).end(),
    "response",
  );
  return response.resume().statusCode;
}

function signIn(url, fields) {
  return fetch(`${url}/sign-in`, { method: "POST", body: new URLSearchParams(fields), redirect: "manual" });
}

test("without the token nothing is readable or startable, and a target's tokens open nothing", async () => {
  const api = await served(folderWith(files));
  const run = await api.start();
  const setup = { state: folderWith(), options: agentOptionsSchema.parse({}), defect: null };
  const agent = await startAgent(setup, { complete: () => Promise.reject(new Error("Not asked.")) });
  onTestFinished(agent.kill);

  const { paths } = await api.get("/openapi.json");
  const described = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => [method.toUpperCase(), path.replace("{run}", run)]),
  );
  const routes = [
    ...described.filter(([, path]) => path !== "/health"),
    ["GET", "/"],
    ["GET", `/runs/${run}`],
    ["GET", "/openapi.json"],
    ["POST", "/worker/greet"],
  ];
  expect(routes).toContainEqual(["POST", "/api/runs"]);
  const statuses = new Set();
  for (const headers of [{}, ...Object.values(agent.tokens).map(bearing)]) {
    for (const [method, path] of routes) {
      const response = await fetch(`${api.url}${path}?token=${token}`, { method, headers });
      expect(await response.text()).not.toContain("small");
      statuses.add(response.status);
    }
  }
  // So many refusals end in quicker ones, which never lock out the token's holder.
  expect([...statuses]).toEqual([401, 429]);
  expect((await api.get("/api/runs")).runs).toMatchObject([{ run, status: "waiting" }]);
  expect(await (await fetch(`${api.url}/health`)).json()).toEqual({ status: "ok" });
  expect(JSON.stringify(api.logs)).not.toContain(token);
});

test("a hook does not inherit the service's tokens", async () => {
  const provider = await fakeProvider(() => "Wren");
  const dump = "require('fs').writeFileSync('seen.json', JSON.stringify(process.env))";
  const live = {
    spec: `chat:${provider.url}/v1`,
    preflight: false,
    hooks: { install: [process.execPath, "dump.cjs"] },
  };
  const folder = folderWith({ ...campaignFiles([ask("one")], { targets: { live } }), "dump.cjs": dump });
  const api = await spawned(folder, { SELFSAME_WORKER_TOKEN: "another", ORDINARY: "kept" });
  await api.reaches(await api.start({ campaign: "small.yaml", targets: ["live"] }), "complete");
  const seen = JSON.parse(readFileSync(join(folder, "seen.json"), "utf8"));
  expect(seen.ORDINARY).toBe("kept");
  expect(Object.keys(seen).filter((name) => name.includes("TOKEN"))).toEqual([]);
});

test("a token made at the first start is shown once, is not stored, and goes on working", async () => {
  const folder = folderWith();
  const env = { SELFSAME_TOKEN: "" };
  const first = await served(folder, { env });
  await first.close();
  const second = await served(folder, { env });
  expect(second.newToken).toBeNull();
  expect((await second.send("/api/runs", { headers: bearing(first.newToken) })).status).toBe(200);
  expect((await second.send("/api/runs", { headers: bearing("") })).status).toBe(401);
  expect(readFileSync(join(folder, ".selfsame/token.sha256"), "utf8")).not.toContain(first.newToken);
});

test("a browser signs in for a cookie that works only from the service's own pages", async () => {
  const { url } = await served(folderWith(files));
  expect((await signIn(url, { token: "wrong" })).status).toBe(401);
  for (const next of ["//elsewhere.example", "/\\elsewhere.example", "https://elsewhere.example"])
    expect((await signIn(url, { token, next })).headers.get("location")).toBe("/");

  const signedIn = await signIn(url, { token, next: "/api/runs" });
  const [cookie, ...attributes] = signedIn.headers.get("set-cookie").split("; ");
  expect(signedIn.headers.get("location")).toBe("/api/runs");
  expect(attributes).toEqual(expect.arrayContaining(["HttpOnly", "SameSite=Strict"]));
  expect(cookie).not.toContain(token);

  const status = async (path, method, more) =>
    (await fetch(url + path, { method, headers: { cookie, ...more }, redirect: "manual" })).status;
  expect(await status("/api/runs", "GET")).toBe(200);
  for (const more of [
    {},
    { origin: "null" },
    { origin: "http://127.0.0.1:1" },
    { origin: "https://elsewhere.example" },
  ])
    expect(await status("/sign-out", "POST", more)).toBe(403);
  expect(await status("/sign-out", "POST", { origin: url })).toBe(303);
  expect(await status("/api/runs", "GET")).toBe(401);
});

test("it answers only to its own names", async () => {
  const { url } = await served(folderWith(), { allowedHosts: ["Evals.example"] });
  const hosts = {
    "localhost:1": 200,
    "evals.example": 200,
    "elsewhere.example": 403,
    "127.0.0.1.example": 403,
  };
  for (const [host, status] of Object.entries(hosts))
    expect(await statusWithHost(url, host), host).toBe(status);
});

test("a short token is refused before the service opens beyond loopback", async () => {
  await expect(served(folderWith(), { host: "0.0.0.0", env: { SELFSAME_TOKEN: "short" } })).rejects.toThrow(
    "16 characters",
  );
});

test("a request names only campaigns under the served folder", async () => {
  const outside = folderWith(files);
  const folder = folderWith({
    ...files,
    ".hidden/small.yaml": files["small.yaml"],
    "broken.yaml": "targets: [",
  });
  symlinkSync(join(outside, "small.yaml"), join(folder, "link.yaml"));
  symlinkSync(outside, join(folder, "linked"));
  const api = await served(folder);
  const beyond = [
    join(outside, "small.yaml"),
    `../${outside.split("/").at(-1)}/small.yaml`,
    "link.yaml",
    "link",
    "linked/small.yaml",
  ];
  for (const campaign of [...beyond, ".hidden/small.yaml", "none.yaml", "small.yaml\0"]) {
    const { status, body } = await api.post("/api/runs", { campaign });
    expect([status, body.error.message]).toEqual([
      400,
      expect.stringContaining("neither in the served folder"),
    ]);
  }
  const { campaigns } = await api.get("/api/campaigns");
  expect(campaigns.filter(({ source }) => source === "served")).toMatchObject([
    { campaign: "broken.yaml", problem: expect.stringContaining("broken.yaml:1") },
    { campaign: "small.yaml", targets: ["own"], problem: null },
  ]);
  expect(campaigns).toContainEqual(expect.objectContaining({ campaign: "demo", source: "shipped" }));
  await api.start({ campaign: "small" });
});

test("a request brings no command, URL or key variable", async () => {
  const api = await served(folderWith(files));
  const run = await api.start({ campaign: "small.yaml", targets: ["own", "control:blank"] });
  await api.post(`/api/runs/${run}/pause`);
  const specs = [
    "command:true",
    "acp:true",
    api.url,
    `chat:${api.url}`,
    `a2a:${api.url}`,
    `openai:${api.url}`,
  ];
  for (const spec of [...specs, { spec: "openai:m", baseUrl: api.url, keyVariable: "SELFSAME_TOKEN" }]) {
    for (const field of ["targets", "judges"]) {
      const { status, body } = await api.post("/api/runs", { campaign: "small.yaml", [field]: [spec] });
      expect([status, body.error.message]).toEqual([400, expect.stringMatching(`^${field}`)]);
    }
    expect((await api.post(`/api/runs/${run}/replay`, { judges: [spec] })).status).toBe(400);
  }
  expect((await api.post("/api/runs", { campaign: "small.yaml", contracts: ["wren.yaml"] })).status).toBe(
    400,
  );
  expect(
    (await api.post("/api/runs", { campaign: "small.yaml", targets: ["openai:m"] })).body.error.message,
  ).toContain("OPENAI_API_KEY");
  expect((await api.get("/api/runs")).runs).toHaveLength(1);
});

test("a request need not state its length, as with a streamed body or `curl -X POST`", async () => {
  const api = await served(folderWith(files));
  const body = new Blob(['{"campaign": "small.yaml"}']).stream();
  const headers = { "content-type": "application/json" };
  const { run } = await (
    await api.send("/api/runs", { method: "POST", headers, body, duplex: "half" })
  ).json();
  await api.reaches(run, "waiting");
  for (const action of ["pause", "resume", "cancel"]) {
    const bare = request(`${api.url}/api/runs/${run}/${action}`, {
      method: "POST",
      headers: { ...headers, ...bearing(token) },
    });
    for (const name of ["content-length", "transfer-encoding"]) bare.removeHeader(name);
    const [response] = await once(bare.end(), "response");
    expect(response.resume().statusCode, action).toBe(200);
  }
});

test("a refusal names the request's field, and no flag", async () => {
  const api = await served(folderWith(files));
  const { body } = await api.post("/api/runs", { campaign: "small.yaml", targets: ["control:nobody"] });
  expect(body.error.message).toMatch(/^targets: there is no control/);
});

test("bodies and rates have limits", async () => {
  const api = await served(folderWith());
  const headers = { "content-type": "application/json" };
  const large = "x".repeat(serviceLimits.bodyBytes + 1);
  const post = (body) => api.send("/api/runs", { method: "POST", headers, body, duplex: "half" });
  expect((await post(large)).status).toBe(413);
  expect((await post(new Blob([large]).stream())).status).toBe(413);
  expect((await post("{")).status).toBe(400);
  let last;
  // Twice the limit, in case a new minute begins on the way.
  for (let sent = 0; sent <= 2 * serviceLimits.changesPerMinute && last?.status !== 429; sent++)
    last = await post("{}");
  expect([last.status, Number(last.headers.get("retry-after")) > 0]).toEqual([429, true]);
  expect((await api.send("/api/runs")).status).toBe(200);
});
