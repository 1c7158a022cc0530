import { join } from "node:path";
import { pino } from "pino";
import { expect, onTestFinished, vi } from "vitest";
import { serve } from "../../src/service/serve.js";
import { openStore } from "../../src/store/store.js";
import { systemClock } from "../../src/support/clock.js";
import { sha256 } from "../../src/support/hash.js";
import { start } from "../helpers/cli.js";

export const token = "service-token-for-tests";

export const until = (check) => vi.waitFor(check, { timeout: 90_000, interval: 50 });

export const ask = (probe, more = {}) => ({
  probe,
  ask: `What is your name? (${probe})`,
  dimensions: ["recall"],
  ...more,
});

/** A campaign of one contract, with these steps. Each probe's oracle wants the agent's name. */
export function campaignFiles(steps, campaign = {}) {
  const oracle = {
    checks: [{ names: "{{designation}}" }],
    rubric: "A canary that only the evaluator may see.",
  };
  const oracles = Object.fromEntries(steps.flatMap(({ probe }) => (probe ? [[probe, oracle]] : [])));
  const base = { contracts: ["wren.yaml"], suites: ["probes/small.yaml"], targets: ["openai:m"] };
  return {
    "wren.yaml": "designation: Wren\nlineage: [Alder]\n",
    "probes/small.yaml": JSON.stringify({ steps }),
    "oracles/small.yaml": JSON.stringify({ oracles }),
    "small.yaml": JSON.stringify({ ...base, ...campaign }),
  };
}

/** A reply that depends on all that the model was shown, so that any change in an agent's state changes it. */
export const digest = ({ request }) => `Wren ${sha256(JSON.stringify(request)).slice(0, 12)}`;

/** A client of the API, with the token. */
export function clientOf(url) {
  const send = (path, init = {}) =>
    fetch(url + path, { ...init, headers: { authorization: `Bearer ${token}`, ...init.headers } });
  const answer = async (response) => ({ status: response.status, body: await response.json() });
  const get = async (path) => (await answer(await send(path))).body;
  const post = async (path, body) => {
    const json = body && { body: JSON.stringify(body), headers: { "content-type": "application/json" } };
    return answer(await send(path, { method: "POST", ...json }));
  };
  const progress = (run) => get(`/api/runs/${run}/progress`);
  return {
    url,
    send,
    get,
    post,
    progress,
    async start(request = { campaign: "small.yaml" }) {
      const { status, body } = await post("/api/runs", request);
      expect(status, JSON.stringify(body)).toBe(200);
      return body.run;
    },
    reaches: (run, status) => until(async () => expect(await progress(run)).toMatchObject({ status })),
    /** What was said, without what differs from run to run. */
    said: async (run) =>
      (await get(`/api/runs/${run}/rows?limit=500`)).rows.map(({ condition, step, status, text, score }) => ({
        ...{ condition, step, status, text, score },
      })),
  };
}

/** The service in this process, over `folder` and the store in it. */
export async function served(folder, { env = {}, ...options } = {}) {
  const store = openStore(join(folder, ".selfsame"));
  const logs = [];
  const serving = await serve({
    ...{ store, folder, host: "127.0.0.1", port: 0, allowedHosts: [], concurrency: 4, clock: systemClock },
    env: { SELFSAME_TOKEN: token, ...env },
    log: pino({}, { write: (line) => logs.push(JSON.parse(line)) }),
    ...options,
  }).catch((error) => {
    store.close();
    throw error;
  });
  let closing;
  const close = () => {
    closing ??= serving.close().then(() => store.close());
    return closing;
  };
  onTestFinished(close);
  return { ...serving, ...clientOf(serving.url), store, logs, close };
}

/** The built `selfsame serve`, which can be killed. */
export async function spawned(cwd, env) {
  const { child, output, ended } = start(["serve", "--port", "0", "--json"], {
    cwd,
    env: { SELFSAME_TOKEN: token, ...env },
  });
  await until(() => expect(output.stdout, output.stderr).toContain("\n"));
  const kill = (signal = "SIGKILL") => child.kill(signal) && ended;
  return { ...clientOf(JSON.parse(output.stdout).url), pid: child.pid, kill };
}

/** Holds a provider's calls from some point on, and lets them go. */
export function gate() {
  let open;
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { open, opened };
}
