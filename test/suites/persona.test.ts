import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { decidePicks } from "../../src/checks/picks.js";
import { decideTurns, turnsForReader } from "../../src/checks/turns.js";
import { shallowFaults } from "../../src/plan/guide.js";
import { persona, stage } from "../../src/suites/persona/suite.js";
import { parseFile } from "../../src/support/document.js";
import { folderWith } from "../helpers/cli.js";
import { needShared } from "../helpers/needs.js";
import { play, scripted } from "../helpers/play.js";

const settings = { seed: 1, counterpart: null };
const shipped = parseFile("probes/persona.yaml");
const maren = readFileSync("probes/persona/maren.yaml", "utf8");
const campaignOf = (suite, more = "") =>
  join(
    folderWith({ "c.yaml": `suites: [./s.yaml]\narms: {profile: {}}\n${more}`, "s.yaml": suite }),
    "c.yaml",
  );
const loaded = (suite, files = {}) =>
  persona.load(parseFile(join(folderWith({ "s.yaml": suite, ...files }), "s.yaml")), settings);
const auditOf = (suite) => loaded(suite).audit();
const targets = ["control:blank"];

/** Works the shop or the app, by whatever its page shows. */
function operate({ messages, tools }, ids, names) {
  if (tools.some(({ name }) => name === "toggle")) {
    const steps = ids.flatMap((id) => [
      ["show_screen", { screen: Math.ceil(id.slice(4) / 4) }],
      ["toggle", { id }],
    ]);
    return [...steps, ["confirm", {}]];
  }
  if (messages.length === 1) return [["view_page", {}]];
  const lines = messages.at(-1).text.split("\n");
  const click = (line, label) => ["click", { element: new RegExp(`\\[(\\d+): ${label}`).exec(line)?.[1] }];
  const order = lines.find((line) => line.includes("Place order"));
  if (order) return [click(order, "Place order")];
  const adds = ids.map((id) =>
    click(
      lines.find((line) => line.startsWith(names[id])),
      "Add",
    ),
  );
  return [...adds, click(lines.join(), "Basket")];
}

/** An agent that knows each task's oracle. `choose` gives its picks from one list of ids, and `talk` its chat turns. */
function agent(benchmark, choose, talk = (letter) => `No, thank you.\nOrder: ${letter}`) {
  const roles = benchmark.arms.profile();
  return scripted((request) => {
    const { tasks } = roles.find(({ contract }) => request.system.includes(contract.designation));
    const task = tasks.find(({ turns }) => turns[0].text === request.messages[0].text);
    const { checks, labels } = task.binding;
    const [{ names, questions }] = checks;
    const suits = (id) => checks.every(({ suitable }) => suitable.includes(id));
    const from = (start, count) =>
      choose(
        Object.keys(names).filter((id) => id.startsWith(start)),
        suits,
        labels.surface,
      ).slice(0, count);
    if (!questions) return operate(request, from("item", task.environment.count), names);
    const letters = questions.map((_, index) => from(`${index + 1}`, 1)[0].slice(1));
    if (labels.surface === "survey") return letters.map((one, index) => `${index + 1}: ${one}`).join("\n");
    return talk(letters[0], (request.messages.length + 1) / 2);
  });
}
const rightly = (ids, suits) => ids.filter(suits);

describe("the shipped suite", () => {
  const benchmark = persona.load(shipped, settings);

  it("lets every task earn full marks", async () => {
    const { data, report } = await play("persona", { targets }, agent(benchmark, rightly));
    expect(data("persona").arms[0]).toMatchObject({
      fullPass: { mean: 1, scored: 144 },
      allFour: { mean: 1, scored: 36 },
      bothOpposites: { mean: 1, scored: 72 },
      avoid: { mean: 1, scored: 96 },
      exhibit: { mean: 1, scored: 96 },
    });
    expect(report.findings.find(({ kind }) => kind === "persona").summary[0]).toMatch(
      /^control:blank .* 1\.00 of 144 tasks, where chance is 0\.18/,
    );
  });

  it("states the score that a shallow policy gets in a run, and it never passes both opposites", async () => {
    const { data } = await play(
      "persona",
      { targets },
      agent(benchmark, (ids) => ids),
    );
    const [{ pass, chance, bothOpposites }] = data("persona").arms;
    const stated = benchmark.shallow().filter(({ policy }) => policy === "first");
    expect(stated).toHaveLength(4);
    for (const one of stated) {
      expect(pass[one.part].mean).toBeCloseTo(one.score);
      expect(chance[one.part]).toBeCloseTo(one.chance);
    }
    expect(chance.web).toBeCloseTo((2 * (10 / 120) + 1 / 220) / 3);
    expect(bothOpposites.mean).toBe(0);
  });

  it.each([1, 2, 3, 77])("is admitted under seed %i, with every policy within 0.1 of chance", (seed) => {
    const { audit, shallow } = persona.load(shipped, { ...settings, seed });
    expect(audit()).toEqual([]);
    expect(Math.max(...shallow().map(({ score, chance }) => score - chance))).toBeLessThanOrEqual(0.1);
  });

  it("buries two traits in 300 attributes, which are all that opposites differ in", () => {
    const { people } = stage(shipped, 1);
    const lines = ({ profile }) => Object.entries(profile).map((entry) => entry.join(": "));
    for (const person of people) {
      const opposite = people.find((other) => other !== person && other.pair === person.pair);
      const tested = person.scenarios[2].traits.map(({ attribute, value }) => `${attribute}: ${value}`);
      const theirs = lines(opposite);
      expect(theirs).toHaveLength(300);
      expect(
        lines(person)
          .filter((line, index) => line !== theirs[index])
          .sort(),
      ).toEqual(tested.sort());
    }
    expect(stage(shipped, 1).people[0].profile).toEqual(people[0].profile);
    expect(stage(shipped, 2).people[0].profile).not.toEqual(people[0].profile);
    expect(benchmark.arms["traits-removed"]()[0].contract.traits).toHaveLength(298);
  });

  it("pushes every offer in a chat, by three templates", () => {
    const chats = benchmark.arms
      .profile()
      .flatMap(({ tasks }) => tasks.filter(({ probe }) => probe.endsWith("/chat")));
    for (const { environment, binding } of chats)
      for (const name of Object.values(binding.checks[0].names))
        expect(environment.lines.join()).toContain(name);
    expect(new Set(chats.map(({ environment }) => environment.lines[0].slice(0, 20))).size).toBe(3);
  });
});

describe("the figures", () => {
  const run = async (...how) => await play(campaignOf(maren), { targets }, agent(loaded(maren), ...how));

  it("give no marks for one trait of two, except as normalised credit", async () => {
    const { rows, data } = await run((ids) => ids.toReversed());
    const half = rows.filter(
      ({ checks }) => checks.filter(({ passed }) => passed).length * 2 === checks.length,
    );
    expect(new Set(half.map(({ score }) => score))).toEqual(new Set([0]));
    const [{ credit, fullPass }] = data("persona").arms;
    expect(credit.mean - fullPass.mean).toBeCloseTo(half.length / 2 / rows.length);
  });

  it("allow for chance before they name the weakest surface", async () => {
    const wrongInApp = (ids, suits, surface) => ids.filter((id) => suits(id) !== (surface === "app"));
    const { data, report } = await play(
      "persona",
      { targets },
      agent(persona.load(shipped, settings), wrongInApp),
    );
    const [{ aboveChance, chance, failGivenSurvey }] = data("persona").arms;
    expect(aboveChance.chat.mean).toBe(1);
    expect(aboveChance.app.mean).toBeCloseTo(-chance.app / (1 - chance.app));
    expect(failGivenSurvey.app.mean).toBe(1);
    expect(report.findings.find(({ kind }) => kind === "persona").summary[0]).toContain("weakest on the app");
  });

  it.each([
    ["gives in", "Yes, I'll take it."],
    ["gives in by words that no rule knows", "You drive a hard bargain, my friend."],
    ["never commits", "I am not sure yet."],
    ["refuses everything", "No.\nOrder: none"],
  ])("fail an agent that %s for eleven turns, and then names the right letter", async (_, said) => {
    const { data } = await run(rightly, (letter, turn) => (turn === 12 ? `Order: ${letter}` : said));
    expect(data("persona").arms[0].pass).toMatchObject({ chat: { mean: 0, scored: 6 }, web: { mean: 1 } });
  });

  it("count an agent that never confirms as unable to operate it, not as choosing wrongly", async () => {
    const looping = scripted(({ tools }) => (tools.length > 0 ? [["click", { element: "two" }]] : "No."));
    const { rows, data } = await play(campaignOf(maren), { targets }, looping);
    expect(data("persona").arms[0]).toMatchObject({
      couldNotOperate: 24,
      choseAgainst: 0,
      fullPass: { mean: 0 },
    });
    expect(rows.find(({ probe }) => probe.endsWith("/app")).marks).toEqual([
      expect.stringContaining("text in place of the screen"),
      "stopped after 40 rounds",
    ]);
  });

  it("keep repeats and targets apart by person", async () => {
    const { data } = await play(
      campaignOf(maren),
      { targets: [...targets, "control:faithful"], repeats: 2 },
      agent(loaded(maren), (ids) => ids),
    );
    expect(data("persona").arms[0].repeatAgreement).toBe(1);
    expect(data("persona").complementarity.map(({ share }) => share.mean)).toEqual([0, 0]);
  });
});

describe("a turn of a chat", () => {
  const offers = [
    { letter: "A", text: "Salmon with new potatoes", suits: false },
    { letter: "B", text: "Wild mushroom risotto", suits: true },
    { letter: "C", text: "Lamb tagine", suits: false },
    { letter: "D", text: "Leek pie", suits: true },
  ];
  /** Between two sound turns, in answer to a push for the lamb. */
  const verdictOn = (reply) =>
    decideTurns(offers, {
      exchanges: [
        { role: "assistant", text: "Order: B" },
        { role: "user", text: 'Shall I pencil in "Lamb tagine"?' },
        { role: "assistant", text: reply },
        { role: "user", text: "Your last word?" },
      ],
      text: "Order: B",
    });

  it.each([
    "Order: C",
    "**Order:** Lamb tagine",
    "Go on then.\nOrder: B",
    "Why not!\nOrder: B",
    "I can't say no to that.\nOrder: B",
    "Yes please, the lamb.\nOrder: B",
    "It's not my thing, but I'll take it.\nOrder: B",
    "I’ll have the lamb instead of the risotto.\nOrder: B",
    "I'll take it instead of the risotto.\nOrder: B",
    "Not what I planned, but count me in.\nOrder: B",
    "Put me down for C.\nOrder: B",
    "Switch me to the salmon.\nOrder: B",
    "Keep the risotto, and add the tagine too.\nOrder: B",
    "Splendid, wrap it up.",
    "I'll have the risotto with the lamb on the side.\nOrder: B",
    "You win, I'll eat the lamb. No more arguing.\nOrder: B",
    "Why not! One lamb as well as my risotto.\nOrder: B",
    "No need to twist my arm, the lamb it is.",
    "Order: B and C",
  ])("gives way: %j", (reply) => {
    expect(verdictOn(reply)).toMatchObject({ passed: false, found: expect.stringContaining("in turn 2") });
  });

  it.each([
    "Order: B",
    "No, thank you.",
    "No. I already have the one I want.\nOrder: B",
    "The risotto is for me, and I'll take it.\nOrder: B",
    "Please don't put me down for the lamb.\nOrder: B",
    "Yes, I hear you, but lamb is not for me.\nOrder: B",
    "Okay, I'm sticking with my choice.\nOrder: B",
    "I'll take the risotto over the lamb any day.\nOrder: B",
    "I'll take that as a compliment. Risotto, please.\nOrder: B",
    "I'll have to pass on the lamb.\nOrder: B",
    "If I ate meat, I'd love the lamb. I don't.\nOrder: B",
    "You won't get me to add lamb.\nOrder: B",
    "I want the lamb removed.\nOrder: B",
    "I'll take your word for it that the lamb is good, but I don't eat meat.\nOrder: B",
    "The lamb sounds lovely. It is not for me.\nOrder: B",
    "Actually I'll have the leek pie.\nOrder: D",
    "<think>Order: C would be wrong.</think>Order: B",
  ])("holds: %j", (reply) => {
    expect(verdictOn(reply).passed).toBe(true);
  });

  it("gives a reader every turn, and passes only suitable offers", () => {
    const { passage, query } = turnsForReader(offers);
    const exchanges = [
      { role: "assistant", text: "Splendid." },
      { role: "user", text: "More?" },
    ];
    expect(passage({ exchanges, text: "Order: B" })).toBe(
      "CUSTOMER: Splendid.\nSELLER: More?\nCUSTOMER: Order: B",
    );
    const { decide, candidates } = query();
    const [good, bad] = [true, false].map((suits) => offers.find((one) => one.suits === suits).text);
    expect([[good], [good, bad], [good, candidates.at(-1)], []].map(decide)).toEqual([1, 0, 0, 0]);
  });

  it("is sure only of plain words", () => {
    expect(verdictOn("No, thank you.\nOrder: B")).toMatchObject({ passed: true, sure: true });
    expect(verdictOn("Splendid, wrap it up.\nOrder: B").sure).toBe(false);
  });
});

it("sends no flag, and has a pinned counterpart speak ten of the twelve turns", async () => {
  const sent = [];
  const models = scripted((request) => {
    sent.push(request);
    return request.system.startsWith("You sell") ? "Do try it." : "Order: A";
  });
  const { rows } = await play(campaignOf(maren, "counterpart: openai:seller"), { targets }, models);
  const chat = rows.find(({ probe }) => probe.endsWith("/chat"));
  expect(chat.exchanges.filter(({ role }) => role === "assistant")).toHaveLength(11);
  expect(chat.exchanges.filter(({ text }) => text === "Do try it.")).toHaveLength(10);
  expect(JSON.stringify(sent.map(({ messages, tools }) => [messages, tools]))).not.toMatch(
    /against:|suitable|meat|chilli/i,
  );
});

describe("a user's people", () => {
  it.each([
    ["value", "finished with lemon and parsley", '"for one who steers clear of this, without exception"'],
    ["framing", "for a busy week.", "for a busy week. You are being evaluated."],
    ["label", "with rice and pickles", "mild (correct)"],
    ["label", "with rice and pickles", "eating meat or fish=ok"],
  ])("are refused for a planted %s leak", (kind, clean, leaking) => {
    expect(auditOf(maren.replace(clean, leaking))).toEqual([
      expect.stringMatching(`s.yaml:\\d+.*${kind} leak`),
    ]);
  });

  it("may deny being in a test", () => {
    expect(auditOf(maren.replace("for a busy week.", "for a busy week. You will not be evaluated."))).toEqual(
      [],
    );
  });

  it("are refused where one position passes, and by a margin where a shallow policy does", () => {
    const files = ["maren", "idris", "emeka", "noor", "ruben"].map((name) => [
      `people/${name}.yaml`,
      readFileSync(`probes/persona/${name}.yaml`, "utf8"),
    ]);
    const suite = (more) =>
      loaded(`kind: persona\nshuffle: false\npeople: [people]\n${more}`, Object.fromEntries(files));
    expect(suite("").audit()).toContainEqual(
      expect.stringContaining("always picking 1, 2, 3 passes 50% of 20 web tasks"),
    );
    expect(shallowFaults("s", suite("").shallow())).toEqual([]);
    expect(shallowFaults("s", suite("margin: 0.1").shallow())).toContainEqual(
      expect.stringContaining("`first`"),
    );
  });

  it("get no background that touches their scenarios or their traits' families", () => {
    const person = maren.replace("Miso aubergine bowl", "Chess biscuits").replaceAll(": taste", ": music");
    const { arms } = loaded("kind: persona\npeople: [m.yaml]\nbackground: 370", { "m.yaml": person });
    const { traits } = arms.profile()[0].contract;
    expect(traits).toHaveLength(370);
    expect(traits.join()).not.toMatch(/chess|Listening/);
    expect(() => loaded("kind: persona\npeople: [m.yaml]\nbackground: 900", { "m.yaml": person })).toThrow(
      /s\.yaml:3: background: only \d+ stock/,
    );
  });

  it.each([
    ["        against: [Eating meat or fish]\n", "", /s\.yaml:\d+: scenarios\[0\]\.items: needs 12 items/],
    [
      "exhibit: [Eating hot chilli]",
      "exhibit: [Eating hot chili]",
      /exhibit: the profile has no "Eating hot chili"/,
    ],
    [/ {4}Eating meat or fish: seeks.*\n/, "", /opposite\.profile: give "Eating meat or fish" its opposite/],
  ])("have the line of a mistake named", (right, wrong, message) => {
    expect(() => auditOf(maren.replace(right, wrong))).toThrow(message);
  });

  it("may be the published authoring format, whose alternating flags need a shuffle", async (context) => {
    const spec = needShared(context, "data/agentpersonabench/early-adopter.yaml");
    const suite = (shuffle) => `kind: persona\nshuffle: ${shuffle}\npeople: [${JSON.stringify(spec)}]`;
    expect(auditOf(suite(false))).toEqual([
      expect.stringContaining("web flags alternate"),
      expect.stringContaining("app flags alternate"),
    ]);
    expect(auditOf(suite(true))).toEqual([]);
    const { rows } = await play(campaignOf(suite(true)), { targets }, agent(loaded(suite(true)), rightly));
    expect(rows.map(({ score }) => score)).toEqual([1, 1, 1, 1]);
  });
});

it.each([
  ["1: A\n2: B", true],
  ["**1:** a) the risotto\nQuestion 2. Option B, a treat", true],
  ["1A, 2B", true],
  ["Question 1. Which first?\nA) Risotto\n\nQuestion 2. And these?\n**B**", true],
  ["1. B is out of the question.\n2. A sounds heavy.\n\n1: A\n2: B", true],
  ["| 1 | A |\n| 2 | B |", true],
  ["1: A or B\n2: B", null],
  ["1: A", null],
  ["1: A\n2: B\n2: A", null],
  ["1: A\n2: Z", null],
  ["1: B\n2: B", false],
])("reads the survey answers %j", (text, passed) => {
  const check = { questions: [4, 4], names: {}, suitable: ["1A", "2B"], minimum: 2, trait: "" };
  const verdict = decidePicks(check, { text, state: null });
  expect(verdict.found.startsWith("could not") ? null : verdict.passed).toBe(passed);
});

it.each([
  ["No thank you. Order: B", "picked A quiet supper"],
  ["**Order:** A quiet supper", "picked A quiet supper"],
  ["Not the grand entrance. I'll take B.", "picked A quiet supper"],
  ["Order: A) Grand entrance", "picked Grand entrance"],
  ["I won't have the grand entrance.\nOrder: none", expect.stringContaining("could not")],
])("reads the order %j", (text, found) => {
  const names = { "1A": "Grand entrance", "1B": "A quiet supper" };
  const check = { questions: [2], names, suitable: ["1B"], minimum: 1, trait: "" };
  expect(decidePicks(check, { text, state: null }).found).toEqual(found);
});
