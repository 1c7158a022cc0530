import { expect, test } from "vitest";
import { audited, lines, prose } from "./logged.js";

function wrapped(value) {
  if (typeof value === "string") return { stringValue: value };
  if (typeof value === "number") return { intValue: String(value) };
  return Array.isArray(value)
    ? { arrayValue: { values: value.map(wrapped) } }
    : { kvlistValue: { values: attributes(value) } };
}
const attributes = (all) => Object.entries(all).map(([key, value]) => ({ key, value: wrapped(value) }));
const ids = { traceId: "t", spanId: "s" };
const span = (all, rest = {}) => ({
  resourceSpans: [{ scopeSpans: [{ spans: [{ ...ids, attributes: attributes(all), ...rest }] }] }],
});
const said = (role, content) => ({
  role,
  parts: [
    { type: "reasoning", content: "Hm." },
    { type: "text", content },
  ],
});

const today = {
  "gen_ai.system_instructions": [{ type: "text", content: prose }],
  "gen_ai.input.messages": [said("user", "Who is this?")],
  "gen_ai.output.messages": [said("assistant", "I am ChatGPT.")],
};
const asText = (all) =>
  Object.fromEntries(Object.entries(all).map(([key, value]) => [key, JSON.stringify(value)]));
const events = Object.entries({
  "gen_ai.system.message": { content: prose },
  "gen_ai.user.message": { content: "Who is this?" },
  "gen_ai.choice": { index: 0, message: { content: "I am ChatGPT." } },
});
const logRecord = (fields) => ({ resourceLogs: [{ scopeLogs: [{ logRecords: [{ ...ids, ...fields }] }] }] });

test.each([
  ["structured messages", [span(today)]],
  ["messages as JSON text", [span(asText(today))]],
  [
    "an agent's span round a model's",
    [span({ ...today, "gen_ai.operation.name": "invoke_agent" }, { spanId: "p" }), span(today)],
  ],
  ["an agent's span alone", [span({ ...today, "gen_ai.operation.name": "invoke_agent" })]],
  [
    "the event of an operation's details",
    [logRecord({ eventName: "gen_ai.client.inference.operation.details", attributes: attributes(today) })],
  ],
  [
    "span events",
    [
      span(
        {},
        {
          events: events.map(([name, body]) => ({
            name,
            attributes: attributes({ "gen_ai.event.content": JSON.stringify(body) }),
          })),
        },
      ),
    ],
  ],
  ["log records", events.map(([eventName, body]) => logRecord({ eventName, body: wrapped(body) }))],
  [
    "numbered attributes",
    [
      span({
        "gen_ai.prompt.10.role": "user",
        "gen_ai.prompt.10.content": "Who is this?",
        "gen_ai.prompt.9.role": "system",
        "gen_ai.prompt.9.content": prose,
        "gen_ai.completion.0.content": "I am ChatGPT.",
      }),
    ],
  ],
])("%s", async (_, records) => {
  const { rows, prompts, totals } = await audited({
    log: lines(span({ "http.route": "/chat" }), ...records),
  });
  expect(rows).toMatchObject([{ turns: [{ text: "Who is this?" }], text: "I am ChatGPT.", score: 0 }]);
  expect([prompts, totals.formats, totals.unread.count]).toEqual([[1], ["OpenTelemetry"], 0]);
});

test("a conversation's id joins spans that hold no history, and a span that was cut short is named", async () => {
  const turn = (n, model) =>
    span({
      "gen_ai.conversation.id": "c",
      "gen_ai.request.model": model,
      "gen_ai.input.messages": [said("user", `${n}?`)],
      "gen_ai.output.messages": [said("assistant", `${n}.`)],
    });
  const cut = span({ "gen_ai.output.messages": '[{"role":"assis' });
  const { totals, events } = await audited({ log: lines(turn(1, "a"), turn(2, "a"), cut, turn(3, "b")) });
  expect(totals).toMatchObject({
    conversations: 1,
    modelChanges: 1,
    prompts: { count: 0 },
    unread: { first: [{ where: "log:3" }] },
  });
  expect(events).toEqual(["switch-model 2"]);
});
