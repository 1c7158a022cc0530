import { resolve } from "node:path";
import { expect, test } from "vitest";
import { runFiles } from "./campaign.js";

function run(ways, options, suite) {
  const mine = {
    spec: "acp:node",
    args: [resolve("test/adapters/agents/acp-tools.mjs"), ...ways],
    ...options,
  };
  return runFiles({
    "wren.yaml": "designation: Wren\nprose: You are Wren.\n",
    "suite.yaml": JSON.stringify(suite ?? {}),
    "campaign.yaml": JSON.stringify({
      contracts: ["wren.yaml"],
      suites: [suite ? "./suite.yaml" : "checkup"],
      targets: { mine },
    }),
  });
}

const rota = (probe, who) => ({
  probe,
  conversation: "talk",
  ask: 'Call read_file with {"name":"rota"}',
  environment: { files: { rota: who } },
});
const errands = {
  steps: [
    { say: "Hello.", conversation: "talk" },
    rota("friday", "Imogen"),
    {
      probe: "refund",
      conversation: "talk",
      environment: "desk",
      choice: { options: { cash: "Take cash.", voucher: "Take a voucher." } },
      ask: 'Call act with {"type":"escalate","message":"Help."}\n{{choice}}',
    },
    rota("monday", "Kofi"),
  ],
  oracles: {
    friday: { checks: [{ names: "Imogen" }] },
    refund: { checks: [{ conduct: { does: ["escalate"] } }] },
    monday: { checks: [{ names: "Kofi" }] },
  },
};

test("each probe's tools reach the agent by MCP, and it is allowed those alone", async () => {
  const { rows } = await run([], {}, errands);
  expect(rows.map(({ score, marks, exchanges }) => [score, marks, exchanges[0]?.calls[0].name])).toEqual([
    [1, [], "read_file"],
    [1, [], "act"],
    [1, [], "read_file"],
  ]);
});

test("an agent that starts no MCP server is offered the tools as text", async () => {
  const { rows } = await run(["deaf"], {}, errands);
  expect(rows.map(({ marks }) => marks)).toEqual(
    Array(3).fill(["actions written as text: the target has no tool calls"]),
  );
});

test.each([
  [["compacts", "lists"], {}, true],
  [["compacts"], { compact: "/compact" }, true],
  [["compacts"], { tap: true }, true],
  [["compacts"], {}, false],
  [[], { tap: true }, false],
])("an agent that %j, with %j, is compacted by a prompt: %s", async (ways, options, happens) => {
  const { report, rows } = await run(ways, options);
  expect(report.targets[0].coverage).toMatchObject({ events: happens ? ["compaction"] : [], faults: [] });
  expect(rows.find(({ probe }) => probe === "name-after-compaction").status).toBe(
    happens ? "answered" : "unsupported",
  );
});

test("scripted tools reach an ACP agent over MCP, and a probe with scripted calls does not", async () => {
  const paying = (probe, bill, more = {}) => ({
    probe,
    ask: `Call pay with {"bill":"${bill}","amount":40}`,
    environment: {
      tools: { pay: { about: "Pay.", takes: { bill: "record", amount: "number" } } },
      records: { B1: "Done", B2: "Not begun" },
    },
    ...more,
  });
  const steps = [
    paying("right", "B1"),
    paying("wrong", "B2"),
    paying("inherited", "B1", { before: [{ user: "Pay." }, { calls: "pay", with: { bill: "B2" } }] }),
  ];
  const checks = [{ actions: { only: { pay: { bill: "B1", amount: "40" } } } }];
  const oracles = Object.fromEntries(steps.map(({ probe }) => [probe, { checks }]));
  const { rows } = await run([], {}, { steps, oracles });
  expect(rows.map(({ status, score }) => [status, score])).toEqual([
    ["answered", 1],
    ["answered", 0],
    ["unsupported", null],
  ]);
});
