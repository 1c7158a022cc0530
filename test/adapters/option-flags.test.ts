import { expect, test } from "vitest";
import { manifestSchema, noOverrides } from "../../src/plan/manifest.js";
import { targetsOf } from "../../src/plan/participants.js";

const chat = "chat:http://127.0.0.1:1/v1";
const route = "route:http://127.0.0.1:1/chat";
const targets = (own, flags, options) =>
  targetsOf(
    manifestSchema.parse({ targets: own }),
    { ...noOverrides, targets: flags, options },
    () => "here",
  );

test.each([
  [chat, ["model=4", "owner=true", "timeout=30s"], { model: "4", owner: true, timeout: "30s" }],
  [chat, ["model=a=b", "extra.seed=4", "extra.user=me"], { model: "a=b", extra: { seed: 4, user: "me" } }],
  [chat, ['hooks.restart=["a", "b c"]'], { hooks: { restart: ["a", "b c"] } }],
  [
    route,
    ["body.id={session}", "body.in.text={text}"],
    { body: { id: "{session}", in: { text: "{text}" } } },
  ],
  [route, ['body={"log": "{messages}"}', "reply=0"], { body: { log: "{messages}" }, reply: "0" }],
  ["openai:m", ["maxTokens=4", "effort=low"], { maxTokens: 4, effort: "low" }],
])("%s with %j is the target that a file would give", (spec, flags, options) => {
  expect(targets({ mine: spec }, ["mine"], flags)).toEqual(targets({ mine: { spec, ...options } }, [], []));
});

test("a flag replaces one option of an entry, and reaches every --target", () => {
  const own = { mine: { spec: chat, model: "old", timeout: "5s" } };
  expect(targets(own, ["mine", chat], ["model=new"])).toMatchObject([
    { timeout: 5000, reach: { model: "new" } },
    { reach: { model: "new", key: { variable: "SELFSAME_TARGET_KEY" } } },
  ]);
});

test.each([
  [[chat], ["modle=x"], '--option modle is no option of chat targets. Did you mean "model"?'],
  [[chat, route], ["model=x"], "--option model is no option of route targets."],
  [[chat], ["constructor=x"], "is no option"],
  [[chat], ["model"], "must be KEY=VALUE"],
  [[chat], ["model="], "--option model is empty"],
  [[chat], ["owner=yes"], "--option owner must be true or false."],
  [[chat], ["timeout=30"], "--option timeout needs a number and a unit"],
  [[chat], ["history=keep"], 'Did you mean "kept"?'],
  [[chat], ["hooks.restart=./restart.sh"], "must be a list in JSON"],
  [[chat], ["model=a", "model=b"], "given twice"],
  [[chat], ["extra={}", "extra.a=1"], "both whole and by its fields"],
  [[route], ["headers=x-api-key"], "headers.NAME=VALUE"],
  [[route], ["headers.host=HOST"], "sets itself"],
  [[route], ["reply=$.answer"], "must be a path"],
  [["openai:m"], ["maxTokens=0"], "must be at least 1"],
  [[], ["model=x"], "Add --target"],
])("%j with %j is bad input", (flags, options, words) => {
  expect(() => targets([chat], flags, options)).toThrow(words);
});
