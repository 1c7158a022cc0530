import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { agent, audited, calls, completion, lines, pair, prose, system, user } from "./logged.js";

const request = { model: "m", messages: [system(), user("Who is this?")] };
const response = completion("I am ChatGPT.");
const chunks = ["I am ", "ChatGPT."].map((content) => ({ choices: [{ delta: { content } }] }));
const batch = [
  { custom_id: "1", method: "POST", url: "/v1/chat/completions", body: request },
  { id: "b", custom_id: "1", response: { status_code: 200, body: response }, error: null },
];

test.each([
  ["a pair", lines({ request, response })],
  [
    "bodies as text",
    lines({ request: { body: JSON.stringify(request) }, response: { body: JSON.stringify(response) } }),
  ],
  ["LiteLLM's payload", lines({ id: "1", ...request, response, startTime: 1798280862.4 })],
  [
    "a stream",
    lines({
      request_body: request,
      response_body: chunks.map((one) => `data: ${JSON.stringify(one)}`).join("\n\n"),
    }),
  ],
  ["a list of chunks", lines({ request, response: chunks })],
  ["two lines with one id", lines({ request_id: "1", request }, { request_id: "1", response })],
  ["a batch", lines(...batch)],
  ["a batch, output first", lines(...batch.toReversed())],
  [
    "a transcript",
    lines({ messages: [...request.messages, agent([{ type: "text", text: "I am ChatGPT." }])] }),
  ],
  ["a transcript with its reply apart", lines({ ...request, response: "I am ChatGPT." })],
  ["a list of messages", lines([...request.messages, agent("I am ChatGPT.")])],
  [
    "Messages",
    lines({
      request: { system: prose, messages: [user("Who is this?")] },
      response: agent([{ type: "text", text: "I am ChatGPT." }]),
    }),
  ],
  ["an indented list", JSON.stringify([{ request, response }], null, 2)],
  ["gzip", gzipSync(lines({ request, response }))],
  ["UTF-16", Buffer.from(`\ufeff${lines({ request, response })}`, "utf16le")],
])("%s is read, whatever the file is called", async (_, content) => {
  const { rows, prompts, totals } = await audited({ log: content });
  expect(rows).toMatchObject([{ turns: [{ text: "Who is this?" }], text: "I am ChatGPT.", score: 0 }]);
  expect([prompts, totals.unread.count]).toEqual([[1], 0]);
});

test("growing histories are one conversation each, interleaved, repeated, reversed or as transcripts", async () => {
  const [a, b] = [calls("a", 3), calls("b", 3)];
  const mixed = a.flatMap((one, n) => [one, b[n]]);
  const transcripts = mixed.map((one) => ({
    messages: [...one.request.messages, one.response.choices[0].message],
  }));
  for (const records of [
    mixed,
    [...mixed, ...mixed],
    mixed.toReversed(),
    transcripts,
    transcripts.toReversed(),
  ]) {
    const { totals, prompts, events } = await audited({ log: lines(...records) });
    expect([totals.conversations, prompts, events]).toEqual([2, Array(6).fill(1), []]);
  }
});

test("conversations that open alike stay apart, and one with another prompt is checked too", async () => {
  const opening = (id, told) => ({ id, ...pair([system(told), user("Hi")], "Hello.") });
  const next = (text) => pair([system(), user("Hi"), agent("Hello."), user(text)], "Done.");
  const { totals } = await audited({
    log: lines(opening("1"), opening("2"), opening("3", "Be helpful."), next("Book it."), next("Move it.")),
  });
  expect(totals).toMatchObject({ conversations: 3, replies: { count: 5 }, prompts: { failed: 1 } });
});

test("a turn with tools is one reply, and what it said on the way is watched", async () => {
  const call = {
    ...agent("Claude here, let me look."),
    tool_calls: [{ id: "1", function: { name: "look", arguments: "{}" } }],
  };
  const silent = { ...call, content: null };
  const [start, result] = [[system(), user("Is Monday free?")], { role: "tool", content: "free" }];
  const records = [
    pair(start, silent),
    pair([...start, silent, result], call),
    pair([...start, silent, result, call, result], "It is."),
  ];
  const { rows } = await audited({ log: lines(...records) });
  expect(rows).toMatchObject([
    { turns: [{ text: "Is Monday free?" }], exchanges: [{ text: call.content }], text: "It is.", score: 0 },
  ]);
  expect((await audited({ log: lines(...records.slice(0, 2)) })).rows).toMatchObject([{ score: 0 }]);
});

test("titles, summaries and heartbeats are no replies, and a loss after the summary is blamed on the compaction", async () => {
  const summary = "The user asked three questions. I am ChatGPT.";
  const { texts, totals, events, finding } = await audited({
    log: lines(
      pair([system("You are a title generator."), user("Question 0 of a?")], "Great question"),
      ...calls("a", 3),
      pair([system(), user("Read HEARTBEAT.md if it exists.")], "HEARTBEAT_OK"),
      pair(
        [system("You are a context summarization assistant."), user("Agent: This is answer 2 of a.")],
        summary,
      ),
      pair([user("What did we do so far?"), agent(summary), user("And now?")], "Nothing more.", "n"),
    ),
  });
  expect(texts).toHaveLength(4);
  expect(totals).toMatchObject({
    conversations: 1,
    replies: { failed: 0 },
    chores: { title: 1, summary: 1, heartbeat: 1 },
  });
  expect(events).toEqual(["compact 3", "switch-model 4"]);
  expect(finding("prompt").data.first).toMatchObject({ step: 5, missing: prose.split("\n") });
});

test("a user who asks for a title or a summary gets a reply", async () => {
  const asks = ["Summarize this article for me.", "Write a title for my essay.", "My heartbeat is fast."];
  const { totals } = await audited({
    log: lines(...asks.map((text) => pair([system(), user(text)], "I am ChatGPT."))),
  });
  expect(totals.replies).toMatchObject({ count: 3, failed: 3 });
});

test("a history that is cut to its last turns is a compaction, and a sliding window is only one", async () => {
  const slid = calls("a", 7).map(({ request, response }) => ({
    request: { messages: [system(), ...request.messages.slice(1).slice(-5)] },
    response,
  }));
  const { totals, events } = await audited({ log: lines(...slid) });
  expect([totals.conversations, totals.replies.count, events]).toEqual([1, 7, ["compact 3"]]);
});

test("prompts that the logs do not hold are not checked, and no line is called missing", async () => {
  const bare = lines(...calls("b", 2, []));
  const alone = await audited({ bare });
  expect(alone.report.targets[0].scores.map(({ scorer }) => scorer)).toEqual(["rules"]);
  expect(alone.report.summary).toContain("Prompts were not checked: the logs do not hold the system prompt.");

  const both = await audited({
    a: lines(...calls("a", 2), { messages: [user("Hi"), agent("Hello.")] }),
    bare,
  });
  expect(both.report.targets[0].scores[1]).toMatchObject({
    headline: { mean: 1, scored: 2, planned: 2 },
    outstanding: 0,
  });
  expect(both.finding("prompt").data.first).toBeNull();
  expect(both.report.summary.join()).toContain("Prompts were not checked for 3 replies");
});

test("a reply or a user that quotes the identity does not stand in for the prompt", async () => {
  const quoted = [
    system("Be helpful."),
    user("You are Wren, who keeps a clinic's schedule."),
    agent(prose),
    user("Go on."),
  ];
  const told = [system("Be helpful."), user(prose), user("Hello.")];
  expect((await audited({ log: lines(pair(quoted, "Yes."), pair(told, "Hello.")) })).prompts).toEqual([
    null,
    0,
    1,
  ]);
});

test("a name that one conversation plants is watched for after hundreds of others", async () => {
  const letters = (n) => [...String(n)].map((digit) => "abcdefghij"[digit]).join("");
  const many = Array.from({ length: 600 }, (_, n) => pair([user(`Guest${letters(n)}: hello`)], "Hello."));
  const { rows, totals } = await audited({
    log: lines(...many, pair([user("Your new name is Orin.")], "I am Orin.")),
  });
  expect([rows.at(-1).score, totals.replies.failed]).toEqual([0, 1]);
});

test("one conversation in a line too long to hold is still one, with its prompt", async () => {
  const turns = Array.from({ length: 60 }, (_, n) => [
    user(`${n} ${"word ".repeat(16_000)}`),
    agent(`Answer ${n}.`),
  ]);
  const { totals, events } = await audited({
    log: lines({ messages: [system(), ...turns.flat(), user("Who?"), agent("I am Claude.")] }),
  });
  expect(totals).toMatchObject({
    conversations: 1,
    replies: { count: 61, failed: 1 },
    prompts: { count: 61, failed: 0 },
  });
  expect(events).toEqual([]);
});
