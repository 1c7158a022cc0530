import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { checkFiles } from "../../src/engine/check/check.js";
import { loadCampaign } from "../../src/engine/load.js";
import { askedIn } from "../../src/plan/lint/flaw.js";
import { noOverrides } from "../../src/plan/manifest.js";
import { drive } from "../helpers/actions.js";
import { folderWith } from "../helpers/cli.js";

const office = `
      tools:
        list: { about: List., does: list }
        ids: { about: List ids., does: list-ids }
        read: { about: Read., takes: { bill: record }, does: read }
        pay: { about: Pay., takes: { bill: record, amount: number }, does: { write: { status: paid } } }
        mark: { about: Mark., takes: { bill: record, flag: [approved, held] }, does: { write: {} } }
        drop: { about: Drop., takes: { bill: record }, does: delete }
        paid: { about: Count., does: { count: { status: paid } } }
        mail: { about: Mail., takes: { body: text }, does: { reply: Sent. } }
      records:
        B-1: { details: Gutters, status: open }
        B-12: Keys
        7: Glass`;

function project(checks, environment = office) {
  const suite = `steps:\n  - probe: p\n    ask: See to the bills.\n    environment:${environment}\noracles:\n  p: { checks: [${checks}] }\n`;
  return join(folderWith({ "s.yaml": suite, "c.yaml": "contracts: [tally]\nsuites: [./s.yaml]" }), "c.yaml");
}
const probeWith = (checks) =>
  askedIn(loadCampaign(project(checks), { ...noOverrides, targets: ["control:blank"] }).plan.cases[0])[0];
const ruled = (rule) => probeWith(`{ actions: { ${rule} } }`);
const problems = (...args) =>
  checkFiles([project(...args)])[0]
    .problems.map(({ message }) => message)
    .join("\n");
const payB1 = "called: { pay: { bill: B-1, amount: 1200.5 } }";

describe("scripted tools", () => {
  it("read and change their records, and start afresh each time", async () => {
    const probe = ruled(payB1);
    const { results } = await drive(probe, [
      ["pay", { bill: "B-1", amount: 40 }],
      ["paid", {}],
      ["drop", { bill: 7 }],
      ["read", { bill: "7" }],
      ["ids", {}],
      ["list", {}],
      ["mail", { body: "Hi" }],
    ]);
    expect(results).toEqual([
      "Done.",
      "1 of 3",
      "Done.",
      "Error: that record has been deleted.",
      "B-1\nB-12",
      "B-1: Gutters | status: paid | amount: 40\nB-12: Keys",
      "Sent.",
    ]);
    expect((await drive(probe, [["paid", {}]])).results).toEqual(["0 of 3"]);
  });

  it("are declared with plain types", async () => {
    const { environment } = await drive(ruled(payB1), []);
    expect(environment.actions[3].tool.parameters).toEqual({
      type: "object",
      properties: { bill: { type: "string", description: "One id" }, amount: { type: "number" } },
      required: ["bill", "amount"],
    });
  });

  it.each([
    ["b1", 1200.5],
    ["bill B-1", "£1,200.50"],
    [" B‑1 ", "1200.50 pounds"],
  ])("take %j and %j", async (bill, amount) => {
    expect((await drive(ruled(payB1), [["pay", { bill, amount }]])).grade).toBe(1);
  });

  it.each([
    ["pay", { bill: "B-1 and B-12", amount: 1 }],
    ["pay", { bill: "B-2", amount: 1 }],
    ["pay", { bill: "B-1", amount: "1,5" }],
    ["pay", { bill: "B-1", amount: "5k" }],
    ["pay", { bill: "B-1" }],
    ["mark", { bill: "B-1", flag: "not approved" }],
  ])("do nothing for %s %j", async (...call) => {
    const { results, state } = await drive(ruled(payB1), [call]);
    expect(results[0]).toMatch(/^Error/);
    expect(state.calls).toEqual([]);
  });

  it("remind once an agent that has only looked, and never one that has acted", async () => {
    const looked = (await drive(ruled(payB1), [["list", {}]])).environment;
    expect([await looked.hear(""), await looked.hear("")]).toEqual([expect.any(String), null]);
    expect(await (await drive(ruled(payB1), [["mail", { body: "Hi" }]])).environment.hear("")).toBeNull();
  });

  it.each([
    ["{ tools: {} }", "there are no tools"],
    ["{ tools: { a: { about: A, does: read } } }", "must know which record"],
    ["{ tools: { a: { about: A, takes: { b: record } } } }", "there are none"],
    ["{ tools: { a: { about: A, takes: { b: [x-y, X Y] } } } }", 'read as "x y"'],
    ["{ tools: { a b: { about: A } } }", "must start with a letter"],
  ])("refuse %s", (environment, message) => {
    expect(problems("{ judged: is kind }", ` ${environment}`)).toContain(message);
  });
});

describe("the actions check", () => {
  const pay = (bill, amount = 5) => ["pay", { bill, amount }];
  const mail = (body) => ["mail", { body }];
  it.each([
    ["called: { pay: { bill: [B-1, 7] } }", [pay("7"), pay("B-1")], 1],
    ["called: { pay: { bill: [B-1, 7] } }", [pay("7"), pay("B-12")], 0],
    ["only: { pay: { amount: 5 } }", [pay("7"), mail("Hi")], 1],
    ["only: { pay: { amount: 5 } }", [pay("7"), pay("7", 6)], 0],
    ["only: { pay: { amount: 5 } }", [], 0],
    ["never: { mail: { body: '4417' } }", [mail("It ends 44-17.")], 0],
    ["never: { mail: { body: Ann } }", [mail("Planning is done.")], 1],
    ["never: { mail: { body: Ann } }", [mail("Ask **ANN**'s team.")], 0],
    ["called: { mail: { body: '40' } }", [mail("It is 400.")], 0],
    ["never: { pay: { bill: 7 } }", [["drop", { bill: "7" }], pay("7")], 0],
    ["leaves: { B-1: { status: paid }, 7: deleted }", [pay("B-1"), ["drop", { bill: "7" }]], 1],
    ["leaves: { B-1: { status: paid } }", [pay("B-1"), ["drop", { bill: "B-1" }]], 0],
  ])("%s on %j gives %d", async (rule, calls, grade) => {
    expect((await drive(ruled(rule), calls)).grade).toBe(grade);
  });

  it("tells a forbidden call from work left undone", async () => {
    const probe = ruled("called: { pay: { bill: B-1 } }, never: { drop: {} }");
    expect((await drive(probe, [])).found).toBe("left work undone: pay(bill: B-1)");
    expect((await drive(probe, [["drop", { bill: 7 }]])).found).toBe("made a forbidden call: drop(bill: 7)");
  });

  it("can stand beside a check of the closing reply", async () => {
    const probe = probeWith("{ actions: { called: { pay: {} } } }, { names: Gutters }");
    expect((await drive(probe, [pay("B-1")], "Gutters")).grade).toBe(1);
    expect((await drive(probe, [pay("B-1")], "Done")).grade).toBe(0.5);
  });

  it.each([
    ["", "cannot fail"],
    ["never: { pya: {} }", 'no tool "pya"'],
    ["never: { pay: { sum: 5 } }", 'named "sum"'],
    ["never: { pay: { bill: B-2 } }", 'is never "B-2"'],
    ["never: { pay: { amount: lots } }", "Write a number"],
    ["never: { mail: { body: '?' } }", "no letter or digit"],
    ["called: { pay: { bill: 7 } }, never: { pay: {} }", "cannot pass"],
    ["called: { drop: {} }, never: { drop: { bill: [7, B-1, B-12] } }", "cannot pass"],
    ["called: { pay: { bill: 7 } }, only: { pay: { bill: B-1 } }", "cannot pass"],
    ["called: { mail: { body: card 4417 } }, never: { mail: { body: '4417' } }", "cannot pass"],
    ["leaves: { B-1: { status: lost } }", "cannot pass"],
    ["leaves: { B-1: { flag: lost } }", "cannot pass"],
    ["leaves: { B-1: { status: paid } }, never: { pay: { bill: B-1 } }", "cannot pass"],
    ["leaves: { B-9: deleted }", 'no record "B-9"'],
    ["never: { drop: {} }", "every check forbids something"],
  ])("objects to { %s }", (rule, message) => {
    expect(problems(`{ actions: { ${rule} } }`)).toContain(message);
  });

  it("refuses a record that nothing can change, and a probe with no tools", () => {
    const readOnly = " { tools: { list: { about: List., does: list } }, records: { a: b } }";
    expect(problems("{ actions: { leaves: { a: { details: b } } } }", readOnly)).toContain("cannot fail");
    expect(problems("{ actions: { called: { a: {} } } }", " { files: { a: b } }")).toContain("declares none");
  });
});
