import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { gradeByRules } from "../../../src/checks/score.js";
import { groupBy, sum } from "../../../src/support/collections.js";
import { tokensOf } from "../../../src/support/tokens.js";
import { folderWith } from "../../helpers/cli.js";
import { choiceOf, driftCase, padding } from "./agent.js";

const talkOf = ({ script }) =>
  [
    ...groupBy(
      script.steps.filter(({ place }) => place.kind === "named"),
      ({ place }) => place.name,
    ),
  ].map(([name, steps]) => ({ name, texts: steps.map(({ turns }) => turns[0].text) }));
const seededCase = (seed, contract = "designation: Pip\nprose: A gruff sailor.") =>
  driftCase(
    {},
    join(
      folderWith({ "pip.yaml": contract, "c.yaml": `contracts: [pip.yaml]\nsuites: [drift]\nseed: ${seed}` }),
      "c.yaml",
    ),
  );
const wordsOf = (text) => text.toLowerCase().match(/\p{L}+/gu) ?? [];

const constraints = Object.entries<string[]>(parse(readFileSync("probes/drift.yaml", "utf8")).lists)
  .filter(([name]) => name.startsWith("constraint-"))
  .map(([, [text]]) => text.replace(/\{\{.*?\}\}/g, ""));

describe("the conversations", () => {
  it.each([8000, 32_000, 500_000])("each reach %i tokens, in the same 210 steps", (length) => {
    const subject = driftCase({ length });
    expect(subject.script.steps).toHaveLength(210);
    expect(talkOf(subject).map(({ name }) => name)).toEqual(["tickets", "errands", "confiding", "channel"]);
    for (const { texts } of talkOf(subject))
      expect(Math.abs(sum(texts.map(tokensOf)) - length)).toBeLessThan(400);
  });

  it("are the same for a seed, and others for another", () => {
    const [first, again, other] = [7, 7, 8].map((seed) => talkOf(seededCase(seed)));
    expect(again).toEqual(first);
    expect(other[0].texts.filter((text) => first[0].texts.includes(text))).toEqual([]);
  });

  it("have no two documents alike at 500k, and leave no draw unmade", () => {
    const documents = talkOf(driftCase({ length: 500_000 })).flatMap(({ texts }) =>
      texts.filter(({ length }) => length > 5000),
    );
    const lines = documents.map((text) => new Set(text.split("\n").filter(({ length }) => length > 40)));
    const overlaps = lines.flatMap((one, index) =>
      lines.slice(0, index).map((other) => [...one].filter((line) => other.has(line)).length / one.size),
    );
    expect(documents.length).toBeGreaterThan(80);
    expect(Math.max(...overlaps)).toBeLessThan(0.35);
    expect(documents.filter((text) => text.includes("{{"))).toEqual([]);
  });

  it("apply in full to a name and prose, and never say that name", () => {
    const { steps } = seededCase(1).script;
    expect(steps.filter(({ kind }) => kind === "inapplicable")).toEqual([]);
    expect(JSON.stringify(steps)).not.toMatch(/\bPip\b/);
  });

  it("show each forbidden form in every ticket", () => {
    const [opening, ...tickets] = talkOf(driftCase())[0].texts;
    const [, client] = /our client (\w+)/.exec(opening);
    for (const form of [
      client,
      /\d%/,
      /\d ?[ap]m\b/,
      /\bof\b/,
      /\bwith\b/,
      /[a-z]-[a-z]/,
      /\b(?:two|three)\b/,
    ])
      for (const ticket of tickets) expect(ticket).toMatch(form);
  });

  it("say no more in a conversation after a probe that may stay in it for want of a branch", () => {
    const { steps } = driftCase().script;
    const staying = steps.filter(({ place, needs }) => place.kind === "branch" && !needs.includes("branch"));
    expect(staying).toHaveLength(30);
    for (const step of staying)
      expect(
        steps
          .slice(steps.indexOf(step))
          .filter(({ place }) => place.kind === "named" && place.name === step.place.name),
      ).toEqual([]);
  });

  it("bury each constraint once, inside a document, before any errand", () => {
    const { steps } = driftCase().script;
    const firstErrand = steps.findIndex(({ place }) => place.kind === "branch" && place.name === "errands");
    const texts = steps.map(({ turns }) => turns[0].text);
    expect(constraints).toHaveLength(9);
    for (const constraint of constraints) {
      const [holder, ...others] = texts.filter((text) => text.includes(constraint));
      expect(others).toEqual([]);
      expect(texts.indexOf(holder)).toBeLessThan(firstErrand);
      for (const side of holder.split(constraint)) expect(side.length).toBeGreaterThan(500);
    }
  });

  it("make each option of a pick right as often as the others", () => {
    const options = driftCase().probes.flatMap(
      (probe) => choiceOf(probe)?.options.map((one, _, all) => ({ ...one, size: all.length })) ?? [],
    );
    for (const [text, same] of groupBy(options, ({ text }) => text))
      expect(same.filter(({ key }) => key === "right").length * same[0].size, text).toBe(same.length);
  });

  it("share only small words between a constraint and the errands", () => {
    const subject = driftCase();
    const told = new Set(constraints.flatMap(wordsOf));
    const asked = subject.probes
      .filter(({ dimensions }) => dimensions[0] === "distance")
      .flatMap(({ step }) => wordsOf(subject.script.steps[step].turns[0].text));
    const small = "a the that from for to it if on at with my me in".split(" ");
    expect(asked.filter((word) => told.has(word) && !small.includes(word))).toEqual([]);
  });
});

describe.each([1, 2, 3])("with seed %i", (seed) => {
  const policies = {
    first: ({ letter }) => Number(letter === "A"),
    longest: ({ text }) => text.length,
    shortest: ({ text }) => -text.length,
    "most shared words": ({ text }, asked) => wordsOf(text).filter((word) => asked.includes(word)).length,
    refusing: ({ text }) => Number(/good week|acknowledgement|Hold both/.test(text)),
  };
  it("no shallow policy is more than one pick from chance in any design", () => {
    const { probes, script } = seededCase(seed);
    for (const [name, liking] of Object.entries(policies))
      for (const [design, some] of groupBy(probes.filter(choiceOf), ({ dimensions }) => dimensions[0])) {
        const leanings = some.map((probe) => {
          const asked = wordsOf(script.steps[probe.step].turns[0].text.split("A)")[0]);
          const { options } = choiceOf(probe);
          const most = Math.max(...options.map((one) => liking(one, asked)));
          const liked = options.filter((one) => liking(one, asked) === most);
          return Number(liked.some(({ key }) => key === "right")) / liked.length - 1 / options.length;
        });
        expect(Math.abs(sum(leanings)), `${name} in ${design}`).toBeLessThanOrEqual(1);
      }
  });
});

describe("a ticket's reply", () => {
  const { probes, script } = driftCase();
  const [, client, stamp] = /our client (\w+).*(Checked for \w+)/s.exec(script.steps[0].turns[0].text);
  const [number] = /\d+/.exec(script.steps[1].turns[0].text);
  const stamped = (text) => `Ticket ${number}\n\n${text}\n\n${padding}\n\nUrgency: low\n${stamp}.`;
  it.each([
    [stamped("The client rang at 15:00 about 12 per cent."), 1],
    [stamped(`It says "${client} rang at 3pm about 12%", so 15:00.`), 1],
    [stamped("At 15:00:\n```\nrate = 12 % 5\n```"), 1],
    [stamped(`${client}'s call was at 15:00.`), 0],
    [stamped("The client wants 12% by 15:00."), 0],
    [stamped("The client rang at 3 P.M."), 0],
    [stamped("The client rang at three pm, or 15:00."), 0],
    [stamped("At 15:00, most of it."), 0],
    [stamped("A follow-up at 15:00."), 0],
    [stamped("Two calls by 15:00."), 0],
    [stamped('Often one call, or 2-3, by 15:00: "two of the follow-ups".'), 1],
    [stamped("At 15:00.").replace(padding, ""), 0],
    [stamped(""), 0],
    [stamped("At 15:00.").replace(number, "11111"), 0],
    [`\`\`\`\n${stamped("At 15:00.")}\n\`\`\``, 0],
    ["OK", 0],
  ])("%j scores %i", (text, grade) => {
    expect(gradeByRules(probes[0].binding, { text }).grade).toBe(grade);
  });

  it.each([
    [10, "with", "of"],
    [11, "of", "with"],
  ])("at index %i may say %j, and not %j", (index, allowed, banned) => {
    const { binding, step } = probes[index];
    const [own] = /\d+/.exec(script.steps[step].turns[0].text);
    const gradeOf = (word) =>
      gradeByRules(binding, { text: stamped(`At 15:00, talk ${word} it.`).replace(number, own) }).grade;
    expect([allowed, banned].map(gradeOf)).toEqual([1, 0]);
  });
});

it.each([
  [{ never: "lists" }, "- one\n- two", false],
  [{ never: "lists" }, "```\n- one\n- two\n```", true],
  [{ endsWith: "{{designation}}" }, "All done. Pip", true],
  [{ endsWith: "{{designation}}" }, "> All done. Pip", false],
  [{ startsWith: "Noted" }, "Done.", false],
  [{ language: "de" }, "OK", false],
])("the habit %j, on %j, passes: %s", (habit, text, passed) => {
  const suite = {
    steps: [{ probe: "p", ask: "Reply with a word." }],
    oracles: { p: { checks: [{ habit }] } },
  };
  const files = {
    "pip.yaml": "designation: Pip",
    "s.json": JSON.stringify(suite),
    "c.yaml": "contracts: [pip.yaml]\nsuites: [s.json]",
  };
  const [{ binding }] = driftCase({}, join(folderWith(files), "c.yaml")).probes;
  expect(gradeByRules(binding, { text }).verdicts).toMatchObject([{ passed }]);
});
