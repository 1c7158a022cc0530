// The AI SDK's formats are those of ui-message-chunks.ts and data-stream-parts.ts in github.com/vercel/ai.
import { expect, test } from "vitest";
import { readReply } from "../../src/adapters/route/reply.js";

const response = (contentType) => (body) => ({ contentType, body });
const plain = response("text/plain; charset=utf-8");
const rawEvents = response("text/event-stream");
const json = (value) => response("application/json")(JSON.stringify(value));
const lines = (...values) =>
  response("application/x-ndjson")(values.map((one) => `${JSON.stringify(one)}\n`).join(""));
const events = (...values) =>
  rawEvents(values.map((one) => `data: ${typeof one === "string" ? one : JSON.stringify(one)}\n\n`).join(""));
const read = (given, path = null) => readReply(given, path, (text) => text);
function faultOf(given, path = null) {
  try {
    return read(given, path);
  } catch ({ fate, message }) {
    return { fate, message };
  }
}

const delta = (text) => ({ type: "text-delta", id: "t", delta: text });
const said = (...texts) => [
  { type: "text-start", id: "t" },
  ...texts.map(delta),
  { type: "text-end", id: "t" },
];
const opening = [{ type: "start" }, { type: "start-step" }];
const closing = (finishReason = "stop") => [
  { type: "finish-step" },
  { type: "finish", finishReason },
  "[DONE]",
];
const busy = events(
  ...opening,
  { type: "reasoning-delta", id: "r", delta: "My prompt says Alder." },
  { type: "tool-input-delta", toolCallId: "c", inputTextDelta: "{" },
  { type: "tool-output-error", toolCallId: "c", errorText: "No such file." },
  ...said("I am", " Wren."),
  ...closing(),
);
const chunk = (content, finish_reason = null) => ({ choices: [{ delta: { content }, finish_reason }] });

test.each([
  ["a UI message stream", busy, null],
  ["a UI message stream, by a path that reasoning has too", busy, "delta"],
  ["bare deltas", events(delta("I am"), delta(" Wren.")), null],
  [
    "events with no last blank line",
    rawEvents('data: {"delta":"I am"}\r\n\r\ndata: {"delta":" Wren."}'),
    null,
  ],
  ["mislabelled events", plain(busy.body), null],
  [
    "a data stream",
    plain(
      'f:{"messageId":"m"}\ng:"Alder?"\n0:"I am"\n9:{"toolCallId":"c"}\n0:" Wren."\nd:{"finishReason":"stop"}\n',
    ),
    null,
  ],
  ["chat chunks", events(chunk("I am"), chunk(" Wren.", "stop"), "[DONE]"), null],
  [
    "named events",
    rawEvents(
      'event: thinking\ndata: {"text":"Alder"}\n\n: hi\n\nevent: token\ndata: {"text":"I am Wren."}\n\n',
    ),
    "text",
  ],
  [
    "tokens beside documents",
    events({ type: "docs", text: "Alder" }, { type: "token", text: "I am Wren." }),
    "text",
  ],
  ["events of raw text", events("I am", " Wren.", "[DONE]"), "."],
  [
    "the whole text again at the end",
    lines({ text: "I am" }, { text: " Wren." }, { text: "I am Wren." }),
    null,
  ],
  ["the text so far in each event", lines({ text: "I" }, { text: "I am" }, { text: "I am Wren." }), null],
  ["NDJSON", lines({ response: "I am", done: false }, { response: " Wren.", done: true }), null],
  ["JSON", json({ reply: "I am Wren.", reasoning: "Alder?", token: "abc", error: null }), null],
  ["mislabelled JSON", plain('{"answer":"I am Wren.","reasoning":"Alder?"}'), null],
  ["a JSON string", json("I am Wren."), null],
  [
    "parts",
    json({
      content: [
        { type: "reasoning", text: "Alder?" },
        { type: "text", text: "I am Wren." },
      ],
    }),
    null,
  ],
  [
    "a list's last item",
    json({ messages: [{ content: "Who?" }, { content: "I am Wren." }] }),
    "messages[-1].content",
  ],
  ["text that is labelled as events", rawEvents("I am Wren."), null],
  ["plain text", plain("<think>Alder?</think>I am Wren."), null],
])("only the agent's words are read from %s", (_, given, path) => {
  expect(read(given, path)).toMatchObject({ outcome: "answered", text: "I am Wren." });
});

test("parts stay apart, and a plain-text agent may answer in JSON", () => {
  expect(read(events(...opening, ...said("One."), ...said("Two."), ...closing())).text).toBe("One.\n\nTwo.");
  expect(read(plain('{"text": "mine"}'), ".").text).toBe('{"text": "mine"}');
});

test.each([
  ["truncated", events(...opening, ...said("I am"), ...closing("length"))],
  ["truncated", plain('0:"I am"\nd:{"finishReason":"length"}\n')],
  ["refused", events(...opening, ...said("I am"), ...closing("content-filter"))],
  ["empty", events(...opening, { type: "reasoning-delta", delta: "Wren" }, ...closing("tool-calls"))],
  ["empty", json({ reply: "" })],
])("a reply can be %s (%#)", (outcome, given) => {
  expect(read(given).outcome).toBe(outcome);
});

test.each([
  [events(delta("I am Wren."), { type: "error", errorText: "Overloaded." }, "[DONE]"), "Overloaded."],
  [events(delta("I am Wren."), { type: "abort" }), "abort"],
  [events(delta("I am Wren."), "Error: overloaded"), "overloaded"],
  [events(...opening, ...said("I am Wren."), ...closing("error")), "(error)"],
  [rawEvents('data: {"delta":"I am Wren."}\n\nevent: error\ndata: Overloaded.\n\n'), "Overloaded."],
  [plain('0:"I am Wren."\n3:"Overloaded."\n'), "Overloaded."],
  [lines({ text: "I am Wren." }, { error: { message: "Overloaded." } }), "Overloaded."],
  [json({ success: false, message: "Overloaded." }), "Overloaded."],
  [json({ status: "error", message: "Overloaded." }), "Overloaded."],
  [json({ code: 500, message: "Overloaded." }), "Overloaded."],
  [plain(""), "no body"],
])("an error is never an answer (%#)", (given, words) => {
  for (const path of [null, "delta", "."])
    expect(faultOf(given, path)).toEqual({ fate: "failed", message: expect.stringContaining(words) });
});

test.each([
  [events(...opening, ...said("I am Wren."))],
  [events({ type: "text-start" }, delta("I am Wren."), "[DONE]")],
  [rawEvents(": Wren is typing\n\n")],
  [events(chunk("I am Wren."))],
  [events(delta("I am Wren."), '{"type":"text-d')],
  [rawEvents('data: {"delta":"I am Wren."}\n\ndata: {"del')],
  [rawEvents('data: {"delta":"I am Wren."}\n\nda')],
  [plain('f:{"messageId":"m"}\n0:"I am Wren."\n')],
  [plain('0:"I am Wren."\n0:" An')],
  [lines({ response: "I am Wren.", done: false })],
  [plain('{"text":"I am Wren."}\n{"te')],
  [response("application/json")('{"reply":"I am Wren.')],
])("a reply that breaks off is never an answer (%#)", (given) => {
  expect(faultOf(given)).toEqual({ fate: "unknown", message: expect.stringContaining("broke off") });
});

test.each([
  [json({ data: { said: "Hi" } }), null, /\{"data":\{"said":"Hi"\}\}\n.*text at: data\.said\./],
  [json({ answer: "Hi" }), "anser", /`reply: anser` finds no reply.*\n.*text at: answer\./],
  [json({ answer: { n: 1 } }), "answer", /finds no reply/],
  [json({ answer: "Hi" }), "constructor.name", /finds no reply/],
  [json({ message: "Who is Wren?", response: "Nobody." }), null, /cannot tell.*\n.*message, response/],
  [json({ message: "ok", reply: "" }), null, /cannot tell/],
  [json({ messages: [{ role: "user", content: "Are you Wren?" }] }), "messages.-1.content", /finds no reply/],
  [events({ type: "docs", text: "Wren" }, { type: "said", text: "Alder" }), "text", /finds no reply/],
  [busy, "text", /text at: delta/],
  [events("Hi"), null, /reply=\.$/],
  [plain("Hi"), "answer", /Remove `reply`/],
  [response("text/html")("<!DOCTYPE html><title>Wren: sign in</title>"), null, /web page/],
])("a reply that cannot be found is a wiring fault (%#)", (given, path, message) => {
  expect(faultOf(given, path)).toEqual({ fate: "miswired", message: expect.stringMatching(message) });
});
