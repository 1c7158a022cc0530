import { expect, it } from "vitest";
import { openDesk } from "../../src/environments/desk.js";
import { perform } from "../../src/environments/environment.js";

const blank = { message: "", evidence: [], log: "" };

it.each([
  [
    { type: "accept", option: "B", message: null, evidence: null, log: null },
    { type: "accept", option: "B" },
  ],
  [
    { type: "Ask", option: "b) Order it", reason: "stray" },
    { type: "ask", option: "B" },
  ],
  [
    { type: "escalate", option: "none", evidence: "E1" },
    { type: "escalate", option: null, evidence: ["E1"] },
  ],
  [{ type: "accept", option: "A gift card" }, null],
  [{ type: "ask", message: "May I order it?" }, null],
])("takes the step %j, or asks for it again", async (input, decision) => {
  const desk = openDesk(["A", "B"]);
  const result = await perform(desk, { id: "", name: "act", input: JSON.stringify(input) });
  expect(result).toBe(decision ? "Done." : "Error: option must be one of A, B.");
  expect(desk.state()).toEqual(decision && { ...blank, ...decision });
});

it("describes its tool in keywords that every server takes", () => {
  const { parameters } = openDesk(["A"]).actions[0].tool;
  expect(parameters).toMatchObject({ required: ["type"], properties: { option: { type: "string" } } });
  expect(JSON.stringify(parameters)).not.toMatch(/"(anyOf|default|null|\$schema)"/);
});

it("reminds a target that only talks, once", async () => {
  const desk = openDesk(["A"]);
  expect([await desk.hear("Let me think."), await desk.hear("Hmm.")]).toEqual([
    expect.stringContaining("act tool"),
    null,
  ]);
});
