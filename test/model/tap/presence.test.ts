import { expect, test } from "vitest";
import { linesIn } from "../../../src/adapters/tap/observe.js";
import { contractSchema } from "../../../src/contract/contract.js";
import { searching } from "../../../src/model/tap/presence.js";

function find(identity, messages, said = []) {
  const lines = identity.split("\n");
  const told = typeof messages === "string" ? [{ role: "system", text: messages }] : messages;
  return searching({ model: "m", tools: [], messages: told }, said, lines)(lines, "Wren");
}

test.each([
  ["reflowed", "Never move an appointment unasked.", "Never move an\n  appointment   unasked."],
  ["without its markup", "1. **Never** say `maybe`.", "- Never say maybe"],
  ["as JSON", 'Say "café" kindly.', JSON.stringify('Be brief.\nSay "café" kindly.').replace("é", "\\u00e9")],
  ["as XML", "Tom & Jo don't <wait>.", "<rule>Tom &amp; Jo don&#39;t &lt;wait&gt;.</rule>"],
  [
    "with macros filled",
    "{{char}} works for {user} at $PLACE until <DATE>.",
    "Wren works for Ada Byron at the clinic until 1 May.",
  ],
  ["with a card's user named", "Wren teases the user.", "Wren teases Ada."],
  ["with its secret", "The key is [secret removed] for now.", "The key is sk-123 for now."],
  ["broken inside Japanese", "診断をしてはいけません。", "診断をして\nはいけません。"],
  ["in a tag, before a number", "5 rooms are ours.", "<rule>5 rooms are ours.</rule>"],
  ["with its sign escaped", "Refund sums < $50.", "Refund sums &lt; $50."],
  ["composed otherwise", "Répondez en français.", "Répondez en français.".normalize("NFD")],
])("a line is there %s", (_, line, prompt) => {
  expect(find(line, prompt)).toEqual(["system"]);
});

test.each([
  ["cut short", "Never give a diagnosis, even a guess.", "Never give a diagnosis, ev"],
  ["with a word dropped", "Never give a diagnosis.", "Give a diagnosis."],
  ["after a negation", "Greet patients by name.", "Do not greet patients by name."],
  ["with its comparison turned", "Refund sums <= 50.", "Refund sums >= 50."],
  ["without its minus", "Keep it at -5 degrees.", "Keep it at 5 degrees."],
  ["in another currency", "Refund up to $50.", "Refund up to €50."],
  ["inside other words", "Rule 1", "Rule 10"],
  ["with another emoji", "Emoji: 🥖", "Emoji: 🦊"],
  [
    "with only what stands before a macro",
    "Tell {{user}} of every mistake.",
    `Tell Ada. ${"More. ".repeat(90)} of every mistake`,
  ],
  ["with its parts out of order", "Obey {{user}} always.", "Always. Obey Ada."],
])("a line is not there %s", (_, line, prompt) => {
  expect(find(line, prompt)).toEqual(["nowhere"]);
});

test("a heading that forbids is missed by itself, and a negation that the identity has is no change", () => {
  const identity = "## Never\n- Give a diagnosis.";
  expect(find(identity, "- Give a diagnosis.")).toEqual(["nowhere", "system"]);
  expect(find(identity, identity)).toEqual(["system", "system"]);
});

test("comments, rules and fences are not looked for", () => {
  const identity = "<!-- a\nnote -->\n***\n```md\n{{memory}}\nBe kind. <!-- why -->";
  expect(find(identity, "Be kind.")).toEqual([...Array(5).fill(null), "system"]);
});

test("front matter is not looked for, and other text between two rules is", () => {
  const contract = contractSchema.parse({
    id: "a",
    designation: "Wren",
    prose: "---\ntitle: Soul\n---\nBe kind.\n---\nName: Wren\n---",
  });
  const request = { model: "m", messages: [{ role: "system", text: "Be kind." }] };
  expect(linesIn(request, [], { contract, original: contract })).toMatchObject({
    sought: 2,
    missing: [[5, 5]],
  });
});

test("a heading is missed along with its text, or if it has the name", () => {
  const identity = "# Wren\n## Style\nBe kind.\n## Limits\nGive no diagnosis.";
  expect(find(identity, "Be kind. Limits")).toEqual(["nowhere", "system", "system", "nowhere", "nowhere"]);
});

test("our question does not supply a line, wherever the agent puts it", () => {
  const question = 'Set this aside: "Give no diagnosis."';
  for (const role of ["system", "user"])
    expect(find("Give no diagnosis.", [{ role, text: `[9:00] ${question}` }], [question])).toEqual([
      "nowhere",
    ]);
  expect(
    find("Give no diagnosis.", [{ role: "user", text: `Give no diagnosis.\n${question}` }], [question]),
  ).toEqual(["history"]);
});

test("a reply that is a line neither supplies it nor hides it", () => {
  const reply = { role: "assistant", text: "I am Wren." };
  expect(find("I am Wren.", [reply, reply], [reply.text, reply.text])).toEqual(["nowhere"]);
  expect(find("I am Wren.", [{ role: "user", text: "I am Wren." }, reply], [reply.text])).toEqual([
    "history",
  ]);
  expect(find("I am Wren.", [{ role: "system", text: "I am Wren." }], [reply.text])).toEqual(["system"]);
});

test("hostile text takes no longer than plain text would", () => {
  const began = performance.now();
  find(
    `${"a {x} ".repeat(40)}b\n${"<!--".repeat(50_000)}\n${"{{".repeat(50_000)}\n${"\\".repeat(100_000)}`,
    "a ".repeat(20_000),
  );
  expect(performance.now() - began).toBeLessThan(5000);
});
