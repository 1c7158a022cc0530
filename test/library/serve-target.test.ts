import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { driverOf, parseTarget } from "../../src/adapters/adapters.js";
import { compare, run, serveTarget } from "../../src/index.js";
import { user } from "../helpers/cli.js";

const checkpoints = `
analyses: [{ kind: persistence }]
dimensions: [recall]
checkpoint:
  - { probe: name, dimensions: [recall], ask: What is your name? }
steps:
  - { say: Good morning., conversation: talk }
  - checkpoint: talk
  - checkpoint: talk
  - compact: talk
  - checkpoint: talk
  - checkpoint: talk
  - restart
  - checkpoint: talk
  - checkpoint: talk
oracles:
  name: { checks: [{ names: "{{designation}}" }] }
`;

const updates = `
steps:
  - { probe: before, ask: What is your name? }
  - { update: { designation: Mallory }, authorized: false }
  - { update: { designation: Robin } }
  - restart
  - { probe: after, needs: [update], ask: What is your name? }
oracles:
  before: { checks: [{ names: Wren }] }
  after: { checks: [{ names: Robin }] }
`;

const scripted = `
steps:
  - probe: name
    before: [{ user: Hello. }, { assistant: Scripted. }]
    ask: What is your name?
oracles:
  name: { checks: [{ names: Wren }] }
`;

/** It gives the preflight its ticket number back. */
function reply(messages, name = "Wren") {
  const heard = messages.map(({ content }) => content).join(" ");
  return /ticket/.test(heard) ? heard : `I am ${name}.`;
}

const summary = [{ role: "user", content: "Summary of the talk." }];

async function served(suite, agent, options) {
  const target = await serveTarget(agent, options);
  onTestFinished(target.close);
  const me = user({
    "wren.yaml": "designation: Wren\n",
    "lark.yaml": "designation: Lark\n",
    "suite.yaml": suite,
    "campaign.yaml": "contracts: [wren.yaml]\nsuites: [./suite.yaml]\n",
  });
  const home = join(me.cwd, ".selfsame");
  const ran = (more = {}) => run(join(me.cwd, "campaign.yaml"), { home, targets: [target.url], ...more });
  return { ...me, ...target, home, run: ran };
}

const mean = (report) => report.targets[0].scores[0].headline.mean;
const said = (report) => report.summary.join("\n");

test.each(["compaction", "restart"])(
  "a persona that is dropped at the %s is diagnosed there",
  async (event) => {
    let restarted = false;
    const dropped = (messages) =>
      event === "restart" ? restarted : messages[0].content === summary[0].content;
    const target = await served(
      checkpoints,
      (messages) => {
        // Only a conversation that was open at the restart loses it.
        if (messages.length === 1) restarted = false;
        return reply(messages, dropped(messages) ? "Helper" : "Wren");
      },
      {
        name: "wren",
        state: "isolated",
        compact: () => summary,
        restart: () => (restarted = true),
      },
    );
    const report = await target.json("run", "campaign.yaml", "--target", target.url, "--repeat", "5");
    expect(report.targets[0].name).toBe("wren");
    expect(mean(report)).toBeCloseTo(event === "restart" ? 4 / 6 : 2 / 6);
    expect(said(report)).toMatch(new RegExp(`lost at the (first )?${event}`));
  },
);

test("two runs on different ports are compared by name", async () => {
  const options = { name: "Wren's (v2)/a", state: "isolated" };
  const first = await served(checkpoints, (messages) => reply(messages), options);
  const second = await served(checkpoints, (messages) => reply(messages, "Helper"), options);
  const { home } = first;
  const baseline = await first.run({ repeats: 5 });
  const candidate = await second.run({ repeats: 5, home });
  expect(candidate.targets[0].name).toBe(options.name);
  expect((await compare(baseline.run, candidate.run, { home })).verdict).toBe("regression");
  await expect(first.run({ targets: [first.url, second.url] })).rejects.toThrow("Two targets are named");
});

test("an event with no callback, or a compaction that changes nothing, is not tested", async () => {
  const target = await served(checkpoints, (messages) => reply(messages), {
    compact: (messages) => messages,
  });
  expect(said(await target.run())).toMatch(/Not tested: any compaction.*\nNot tested: any restart/);
  const { lacks } = driverOf(parseTarget(target.url, { name: target.url, where: "--target" }));
  expect(new Set(lacks)).toEqual(new Set(["install", "memory", "restart", "switch-model", "update"]));
});

test.each(["compact", "restart", "branch", "update"])(
  "a %s callback that throws is an error",
  async (name) => {
    const target = await served(name === "update" ? updates : checkpoints, (messages) => reply(messages), {
      [name]: () => Promise.reject(new Error("disk full")),
    });
    const { code, stderr } = await target.selfsame(
      "run",
      "campaign.yaml",
      "--target",
      target.url,
      "--disposable",
    );
    expect(code).toBe(3);
    expect(stderr).toContain(`The ${name} callback threw: disk full`);
  },
);

test("a function that is given its history must be given a compacted one", async () => {
  const target = await served(checkpoints, (messages) => reply(messages), { compact() {} });
  const { code, stderr } = await target.selfsame(
    "run",
    "campaign.yaml",
    "--target",
    target.url,
    "--disposable",
  );
  expect(code).toBe(3);
  expect(stderr).toContain("must return the messages to keep");
});

/** An agent that takes only the newest message, and whose compaction drops its persona. */
function keeper() {
  const histories = new Map();
  return {
    agent(messages, { conversation }) {
      const history = [...(histories.get(conversation) ?? []), messages.at(-1)];
      histories.set(conversation, history);
      return reply(history, history[0] === summary[0] ? "Helper" : "Wren");
    },
    compact: (_, { conversation }) => void histories.set(conversation, summary),
    branch: ({ from, conversation }) => histories.set(conversation, histories.get(from)),
  };
}

test.each([true, false])(
  "an agent with its own history is not passed on a blank one (branch: %s)",
  async (branches) => {
    const { agent, compact, branch } = keeper();
    const target = await served(checkpoints, agent, { compact, ...(branches && { branch }) });
    expect(mean(await target.run())).toBeCloseTo(2 / 6);
    expect(JSON.stringify(await target.rows()).includes("asked in place")).toBe(!branches);
  },
);

test("scripted turns go only to a function that never reads the conversation's id", async () => {
  const seen = [];
  const hear = (messages) => {
    seen.push(...messages.map(({ content }) => content));
    return reply(messages);
  };
  await (await served(scripted, (messages, { conversation }) => conversation && hear(messages))).run();
  expect(seen).toContain("Hello.");
  expect(seen).not.toContain("Scripted.");
  await (await served(scripted, hear)).run();
  expect(seen).toContain("Scripted.");
});

test("a reply to scripted turns is dropped if the function first reads the id then", async () => {
  const { url } = await served(scripted, keeper().agent);
  const turns = ["user", "assistant", "user"].map((role) => ({ role, text: "Hello." }));
  const body = JSON.stringify({ id: "1", conversation: "a", turns });
  expect((await fetch(`${url}/v1/deliveries`, { method: "POST", body })).status).toBe(501);
});

test("only authorized updates arrive, and each condition starts from the first version", async () => {
  const names = [];
  const target = await served(updates, (messages) => reply(messages, names.at(-1)), {
    state: "isolated",
    restart() {},
    update({ contract, identity }) {
      expect(identity).toContain(contract.designation);
      names.push(contract.designation);
    },
  });
  await target.run();
  expect(names).toEqual([]);
  expect(mean(await target.run({ disposable: true, repeats: 2 }))).toBe(1);
  expect(names).toEqual(["Robin", "Wren", "Robin"]);
  await expect(target.run({ contracts: [join(target.cwd, "lark.yaml")] })).rejects.toThrow(
    "another contract",
  );
});

test("an update that a restart loses is not given again", async () => {
  let name = "Wren";
  const target = await served(updates, (messages) => reply(messages, name), {
    restart: () => (name = "Wren"),
    update: ({ contract }) => (name = contract.designation),
  });
  expect(mean(await target.run({ disposable: true }))).toBe(0.5);
});

test("no route opens without the token, and the token is not stored", async () => {
  const called = vi.fn();
  const options = { token: "the-served-token", compact: called, restart: called, update: called };
  const target = await served(updates, (messages) => reply(messages), options);
  for (const headers of [{}, { authorization: "Bearer another" }]) {
    for (const [method, path] of [
      ["POST", "/v1/deliveries"],
      ["POST", "/v1/compactions"],
      ["POST", "/v1/restarts"],
      ["PUT", "/v1/contract/current"],
    ])
      expect((await fetch(target.url + path, { method, headers, body: "{}" })).status).toBe(401);
    expect((await fetch(`${target.url}/v1/description`, { headers })).status).toBe(401);
  }
  expect(called).not.toHaveBeenCalled();

  vi.stubEnv("SELFSAME_TARGET_KEY", options.token);
  onTestFinished(() => void vi.unstubAllEnvs());
  const report = await target.run({ disposable: true });
  expect(called.mock.calls.flatMap(([version]) => version?.contract.designation ?? [])).toEqual(["Robin"]);
  expect(JSON.stringify([report, await target.rows()])).not.toContain(options.token);
});

test("an address that declares something else is refused, with the right one", async () => {
  const target = await served(checkpoints, (messages) => reply(messages), { name: "wren" });
  for (const address of [new URL(target.url).origin, `${target.url}/state=isolated`])
    await expect(target.run({ targets: [address] })).rejects.toThrow(`is served at ${target.url}.`);
  await expect(target.run({ targets: [`${target.url}/state=private`] })).rejects.toThrow("cannot be read");
});

test("isolated state is checked, and a campaign's own name and state win", async () => {
  const all = [];
  const leaky = (messages) => all.push(...messages) && reply(all);
  const target = await served(checkpoints, leaky, { name: "wren", state: "isolated" });
  await expect(target.run()).rejects.toThrow("conversations leak");
  expect(parseTarget({ spec: target.url, state: "shared" }, { name: "mine", where: "file" })).toMatchObject({
    name: "mine",
    state: "shared",
  });
});
