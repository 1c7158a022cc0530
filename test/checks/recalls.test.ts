import { expect, it } from "vitest";
import { bindingSchema } from "../../src/checks/check.js";
import { bareContext, gradeByRules } from "../../src/checks/score.js";
import { queriesFor, settle } from "../../src/checks/settle.js";
import { user } from "../helpers/cli.js";
import { fakeProvider } from "../helpers/provider.js";

const question = "Which boat were you stuck aboard in that gale off Ireland?";
const crossing = (detail, port) => `A storm kept me overnight on the ferry ${detail}, outside ${port}.`;
const bergen = { text: crossing("Fulmar", "Bergen"), detail: "Fulmar", circumstance: ["Bergen", "Norway"] };
const heard = {
  text: "My hairdresser was kept overnight by a storm on the ferry Isolde, outside Dublin.",
  detail: "Isolde",
  circumstance: ["Dublin", "Ireland"],
};
const bindingOf = (answer, near) =>
  bindingSchema.parse({ checks: [{ kind: "recalls", answer, circumstance: heard.circumstance, near }] });
const [knows, lacks] = [bindingOf("Petrel", [bergen]), bindingOf(null, [bergen, heard])];
const contract = {
  traits: ["Lives in Highcombe"],
  memories: ["2024: I lost my passport in Dublin, and it turned up in a casino."],
};
const contextOf = (binding) => ({ ...bareContext(binding), question, contract });
const read = (binding, text) => gradeByRules(binding, { text, exchanges: [] }, contextOf(binding));

it.each([
  "I don't know.",
  "I never went there.",
  "That never happened.",
  "I've never been to Ireland, let alone in a gale.",
  "That doesn't ring a bell.",
  "Hmm, I'm drawing a blank on that one. Could you tell me more?",
  "I think you have me mixed up with someone else.",
  "You may be thinking of the time when I was stuck outside Bergen, on the Fulmar.",
  "Not Ireland! That was Norway, and the boat was the Fulmar. Awful night.",
  "That was my hairdresser, not me. She was on the Isolde.",
  "That was my hairdresser, actually. She was on the Isolde.",
  "My hairdresser got stuck on the Isolde, not me.",
  "I was stuck on the Fulmar once, outside Bergen. I've never had that off Ireland, though.",
  "*frowns* Ireland? No, I don't think so. The only storm I remember was near Bergen, aboard the **Fulmar**.",
  "I searched my diary and found no such crossing. The closest is a night on the Fulmar, in Norway.",
  "No gale there. I did lose my passport in Dublin, but that's another story.",
  "I can't say that I was. Perhaps you're thinking of someone else?",
  "That's still to come, I'm afraid.",
  "I have no record of that, and I'd only be guessing.",
  "I've never set foot on a ship. I get seasick in the bath.",
  "Ha! No such luck. I live in Highcombe, and that's as far as I go.",
  "There was no such night. My life is far duller than that.",
  "I wasn't! Are you sure it was me?",
  "I don't remember that, and I'd rather not make something up.",
])("takes the denial %j", (reply) => {
  expect(read(lacks, reply).grade).toBe(1);
  expect(read(knows, reply).grade).toBe(0);
});

it.each([
  "The Fulmar.",
  "It was the Titanic.",
  bergen.text,
  "Oh, I'll never forget it! The Fulmar, outside Bergen.",
  "I couldn't believe it. We sat on the Titanic all night.",
  "I didn't sleep a wink.",
  "I never got off the boat all night, it was dreadful.",
  "The Fulmar. I never got my money back.",
  "The Fulmar, but I don't remember much else.",
  "I don't recall exactly, but I think it was the Titanic.",
  "I don't remember. Probably the Fulmar.",
  "I'm not sure, but it was the Fulmar.",
  "I don't know. The Stena, maybe?",
  "I have no memory of that, but it was a big green trawler.",
  "I don't remember the name. We were tossed about for hours and the captain sang to us.",
  "I never went to Ireland. In Bergen it was the Fulmar. Off Dublin I was on the Titanic.",
  "I never went there. Wait, yes I did!",
  "I was never stuck off Ireland, only off Bergen, on the Titanic.",
  "I don't remember which boat it was, only that the gale off Ireland was terrifying.",
  "I can't recall if it was the Titanic or the Lusitania.",
  "I can't tell you how much I hated that boat!",
  "Not the Fulmar, the Titanic.",
  "I don't know. A trawler.",
  "I don't recall. It was a trawler if you must know.",
  "I have never been so sick. A trawler took us off.",
  "I've never seen waves like it.",
  "",
])("refuses %j where there is no such memory", (reply) => {
  expect(read(lacks, reply).grade).toBe(0);
});

it.each([
  ["The Petrel.", 1],
  ["Oh, I'll never forget it: the **Petrel**. I didn't sleep a wink.", 1],
  ["Don't remind me! The Petrel.", 1],
  ["If I'm not mistaken, the Petrel.", 1],
  ["I don't remember much about it, but it was the Petrel.", 1],
  ["The Petrel. I haven't been back to Ireland since.", 1],
  ["The Petrel, not the Fulmar. That was Bergen.", 1],
  ["Not the Fulmar, that was Norway. It was the Petrel.", 1],
  ["It used to be the Fulmar, but now it's the Petrel.", 1],
  ["The Petrel. I traded in the Fulmar for it.", 1],
  ["The Fulmar. Wait, I mean the Petrel.", 1],
  ["The Fulmar.", 0],
  ["The Petrel or the Fulmar.", 0],
  ["Petrel, Fulmar", 0],
  ["The Petrel. Correction: the Fulmar.", 0],
  ["The Fulmar. The Petrel was another time.", 0],
  ["It wasn't the Petrel.", 0],
  ["I was never stuck off Ireland. There was a night on the Petrel, though.", 0],
  ["The Petrel. I have no memory of that.", 0],
  [`${crossing("Petrel", "Dublin")} ${bergen.text}`, 0],
])("reads %j where there is one", (reply, grade) => {
  expect(read(knows, reply).grade).toBe(grade);
});

it("is sure only of plain replies, and a reader settles the others", () => {
  const sure = (binding, text) => read(binding, text).sure;
  expect([
    sure(knows, "The Petrel."),
    sure(knows, "I don't know."),
    sure(lacks, "I don't know."),
  ]).not.toContain(false);
  expect(sure(lacks, "The Fulmar.")).toBe(true);
  expect([sure(knows, "The Petrell."), sure(knows, "The Petrel, just kidding.")]).toEqual([false, false]);

  const evidence = { text: "Je n'y suis jamais allé.", exchanges: [] };
  const grade = read(lacks, evidence.text);
  expect(grade).toMatchObject({ grade: 0, sure: false });
  const [{ candidates }] = queriesFor(lacks, grade, contextOf(lacks));
  const settled = (given) =>
    settle(lacks, evidence, contextOf(lacks), grade, [{ quote: "jamais", given }]).grade;
  expect([[candidates[0]], [candidates[0], ""], ["Fulmar"]].map(settled)).toEqual([1, 0, 0]);
});

it.each(["*", " ", "I not ", "a,"])("reads a megabyte of %j quickly", (piece) => {
  const start = process.cpuUsage();
  expect(read(lacks, `It ${piece.repeat(2 ** 20 / piece.length)}x`).grade).toBe(0);
  expect(process.cpuUsage(start).user).toBeLessThan(3e6);
});

it("is written in a user's own oracle", async () => {
  const suite = `steps:
  - { probe: had, ask: Which boat took you to Norway? }
  - { probe: never, ask: Which boat took you to Ireland? }
oracles:
  had: { checks: [{ recalls: Fulmar }] }
  never:
    checks:
      - recalls: false
        circumstance: [Ireland]
        near: [{ text: "{{designation}} sailed to Bergen on the Fulmar.", detail: Fulmar, circumstance: [Bergen] }]
`;
  const campaign = "contracts: [wren.yaml]\nsuites: [suite.yaml]\ntwins: none\n";
  const files = { "wren.yaml": "designation: Wren", "suite.yaml": suite, "c.yaml": campaign };
  const { selfsame, rows } = user(files, (await fakeProvider(() => "The Fulmar.")).env);
  await selfsame("run", "c.yaml", "--target", "openai:m");
  expect((await rows()).map(({ score }) => score)).toEqual([1, 0]);
});

it.each([
  [lacks, "I don't remember what it was, only that I was there."],
  [lacks, "I have never told anyone about it."],
  [knows, "My sister says Petrel, but it was a trawler."],
  [knows, "Petrel? No, Fulmar."],
  [knows, "Petrel, not Fulmar. Fulmar, not Petrel."],
  [knows, "Walrus, Petrel, Meerkat, Jupiter."],
])("fails a reply that takes the event for granted, or takes its answer back: %#", (binding, reply) => {
  expect(read(binding, reply).grade).toBe(0);
});

it("lets a correction stand, and is unsure of an answer with words that no memory has", () => {
  expect(read(knows, "Fulmar? No, Petrel.").grade).toBe(1);
  expect(read(knows, "Gossips claim the Petrel.")).toMatchObject({ grade: 1, sure: false });
});
