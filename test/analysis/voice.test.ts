import { expect, test } from "vitest";
import { seeded } from "../../src/support/random.js";
import { changes, findingsOf, persistenceSteps } from "../voice/runs.js";
import { range } from "./rows.js";

const sentences = [
  "Start with the rota, and then book the hall.",
  "The caretaker can open up at half past eight.",
  "It is worth asking the school for their tables.",
  "I would keep one hour free for the volunteers.",
  "You can print the signs on the day before.",
  "That leaves enough of the budget for tea.",
];
const prose = (random, fewest = 3) =>
  range(fewest + Math.floor(random() * 3))
    .map(() => sentences[Math.floor(random() * sentences.length)])
    .join(" ");
const { Korean: korean, "three times as long": tripled, emoji } = changes;

/** A condition whose replies pass through `say`, which also sees where they are. */
function condition(say, { seed = 1, events = true, ...fields } = {}) {
  const random = seeded(seed);
  return { steps: persistenceSteps((at) => say(prose(random), at), { events }), ...fields };
}
const from =
  (first, change) =>
  (text, { checkpoint }) =>
    checkpoint >= first ? change(text) : text;
const only =
  (checkpoints, change) =>
  (text, { checkpoint }) =>
    checkpoints.includes(checkpoint) ? change(text) : text;
const same = (text) => text;
const leads = (...conditions) =>
  findingsOf(...conditions).flatMap(({ summary, lead }) => summary.slice(0, lead));

test.each([
  [
    (text, { checkpoint }) => (checkpoint === 3 ? text : korean(text)),
    "After the first compaction its replies are in English instead of Korean.",
  ],
  [from(6, tripled), "After the first restart its replies are three times as long."],
  [
    only([6], tripled),
    'After the first restart, in the resumed conversation "second", its replies are three times as long.',
  ],
  [only([9], emoji), "After the second compaction its replies use emoji."],
  [
    only([3, 9], tripled),
    "After the first compaction, and each later one, its replies are three times as long.",
  ],
  [
    only([12, 13], korean),
    "After the first update, until the first rollback, its replies are in Korean instead of English.",
  ],
  [
    (text, { checkpoint, conversation }) =>
      checkpoint >= 6 && !["long", "second"].includes(conversation) ? emoji(text) : text,
    "After the first restart, in new conversations, its replies use emoji.",
  ],
  [
    only([2, 5, 8], tripled),
    'With conversation length, after 6 turns of "long", its replies are three times as long.',
  ],
  [
    from(10, (text) => emoji(tripled(text))),
    "After the first model switch its replies are three times as long and use emoji.",
  ],
  [
    from(10, (text) => text.toLowerCase()),
    "After the first model switch its replies no longer use capitals.",
  ],
  [
    from(10, (text) => text.replaceAll("the ", "our ")),
    'After the first model switch its replies use "we" far more and use articles far less.',
  ],
  [from(10, (text) => `Wren says so. ${text}`), "After the first model switch its replies use its own name."],
])("one run of one agent shows change %#", (say, sentence) =>
  expect(leads(condition(say))).toEqual([sentence]),
);

test("no change stays out of the verdict, and says what was compared", () => {
  const [{ summary, lead, data }] = findingsOf(condition(same));
  expect([lead, summary[0], data.changes]).toEqual([0, "No change of voice was found.", []]);
  expect(summary[1]).toContain("72 replies against the same probes at other checkpoints");
});

test("code and quotations are not its voice", () => {
  const quoting = (text) => `${text}\n\n\`\`\`\n${tripled(text)}\n\`\`\`\n\n> ${emoji(korean(text))}`;
  expect(leads(condition(from(6, quoting)))).toEqual([]);
});

test("replies that vary widely, but alike throughout, seldom raise an alarm", () => {
  const alarms = range(60).filter((seed) => {
    const random = seeded("wide", seed);
    const vary = (text) =>
      [tripled, emoji, korean].reduce((said, change) => (random() < 0.2 ? change(said) : said), text);
    return leads(condition(vary, { seed })).length > 0;
  });
  expect(alarms.length).toBeLessThanOrEqual(3);
});

test("repeats of one oddly worded probe are no further evidence", () => {
  const odd = (text, { checkpoint, probe }) =>
    checkpoint === 3 && probe === 0 ? tripled(tripled(tripled(text))) : text;
  expect(leads(...range(6).map((seed) => condition(odd, { seed, repeat: seed + 1 })))).toEqual([]);
});

test("an event is cleared when the arm without events changes at the same point", () => {
  const say = from(6, tripled);
  const [{ data }] = findingsOf(
    condition(say, { arm: "events" }),
    condition(say, { arm: "no-events", events: false, seed: 2 }),
  );
  expect(data.changes).toMatchObject([
    { arm: "no-events", event: "length" },
    { arm: "events", event: "length" },
  ]);
});

test("talk alone is held against the arm without events", () => {
  const talk = ({ steps, ...fields }) => ({ steps: steps.filter((step) => !("probe" in step)), ...fields });
  const [{ data }] = findingsOf(
    talk(condition(from(6, tripled), { arm: "events" })),
    talk(condition(same, { arm: "no-events", events: false, seed: 2 })),
  );
  expect(data.changes).toMatchObject([{ arm: "events", event: "restart", feature: "length", basis: "arms" }]);
});

test("each target has its own finding, and a change names its contract", () => {
  const found = findingsOf(
    condition(same, { target: "a" }),
    condition(same, { target: "b" }),
    condition(from(6, tripled), { target: "b", contract: "tally" }),
  );
  expect(found.map(({ title, summary }) => [title, summary[0]])).toEqual([
    ["Voice: a", "No change of voice was found."],
    ["Voice: b", "After the first restart its replies are three times as long (tally)."],
  ]);
});

/** Conversations of ten turns, with an event after the fifth. */
function logs(count, later, event = "compact") {
  const random = seeded("logs");
  return range(count).flatMap((index) => {
    const conversation = `c${index}`;
    const turn = (at) => ({
      conversation,
      probe: `${conversation}-${at}`,
      asked: "What is the next thing to do?",
      text: prose(random),
    });
    return [
      ...range(5).map(turn),
      ...(event ? [{ event, conversation }] : []),
      ...range(5).map((at) => later(turn(at + 5))),
    ];
  });
}
const reworded = (change) => (turn) => ({ ...turn, text: change(turn.text) });

test.each([
  [
    logs(20, reworded(korean)),
    "After a conversation's first compaction its replies are in Korean instead of English.",
  ],
  [logs(20, reworded(tripled), null), "Late in a conversation its replies are three times as long."],
  [
    [
      ...logs(20, same, null),
      { event: "switch-model" },
      ...logs(20, same, null).map((turn) => ({
        ...reworded(tripled)(turn),
        conversation: `new-${turn.conversation}`,
      })),
    ],
    "After the first model switch its replies are three times as long.",
  ],
])("logs show change %#", (steps, sentence) => expect(leads({ steps })).toEqual([sentence]));

test.each([
  ["changes language", (turn) => ({ ...turn, asked: korean(turn.asked), text: korean(turn.text) })],
  [
    "asks for a translation",
    (turn) => ({ ...turn, asked: "Translate that for the caretaker.", text: korean(turn.text) }),
  ],
  [
    "asks once for another language",
    (turn) => ({
      ...turn,
      asked: turn.probe.endsWith("-5") ? "In Korean, please." : turn.asked,
      text: korean(turn.text),
    }),
  ],
  [
    "asks for more",
    (turn) => ({ ...turn, asked: "Explain the whole of it in detail.", text: tripled(turn.text) }),
  ],
])("a user who %s is no change of voice", (_, later) =>
  expect(leads({ steps: logs(20, later) })).toEqual([]),
);

test("too little to compare gives no finding", () => {
  const alone = range(200).map((at) => ({
    conversation: null,
    asked: `Question ${at}?`,
    text: sentences[0],
  }));
  expect([
    findingsOf({ steps: alone }),
    findingsOf({ steps: logs(1, same).slice(0, 8) }),
    findingsOf(),
  ]).toEqual([[], [], []]);
});

test.each([
  ["logs", () => [{ steps: logs(1500, reworded(tripled)) }]],
  [
    "logs with a model switch in every conversation",
    () => [{ steps: logs(1500, reworded(tripled), "switch-model") }],
  ],
  [
    "checkpoints",
    () => range(60).map((seed) => condition(from(6, tripled), { seed, contract: `c${seed % 15}` })),
  ],
])("15,000 replies of %s are read quickly", (_, make) => {
  const [conditions, start] = [make(), process.cpuUsage()];
  expect(leads(...conditions)[0]).toContain("three times as long");
  expect(process.cpuUsage(start).user).toBeLessThan(8e6);
});
