import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { contractFileSchema } from "../../src/contract/read-contract.js";
import { parseFile } from "../../src/support/document.js";
import { InputError } from "../../src/support/errors.js";
import { gatherWarnings } from "../../src/support/file-warnings.js";
import { shipped } from "../../src/support/package-root.js";
import { blocksOf, pages } from "../guides/page.js";
import { user } from "../helpers/cli.js";

function warningsOf(source, file = "c.yaml") {
  const warnings = new Map();
  try {
    gatherWarnings(warnings, () => parseFile(file, source));
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
  }
  return [...warnings.values()].flat();
}

const contract = (source) =>
  gatherWarnings(new Map(), () => parseFile("c.yaml", source).read(contractFileSchema).value);

describe("text that YAML reads otherwise than it was meant", () => {
  it("is named with its file, line, field and fix, and is still read as YAML says", () => {
    const source = "designation: Wren\nmission: Be the #1 helper\n";
    expect(warningsOf(source)).toEqual([
      'c.yaml:2: mission: is read as "Be the", because "#1 helper" is a YAML comment. Put the whole text in quotes. If it is a comment, put two spaces before the # and one after.',
    ]);
    expect(contract(source).mission).toBe("Be the");
  });

  it.each([
    ["mission: Post only in #general", '1: mission: is read as "Post only in", because "#general"'],
    ["mission: Ranked # 1 in town", '1: mission: is read as "Ranked", because "# 1 in town"'],
    ["mission: Press the # key", '1: mission: is read as "Press the"'],
    ["mission: Dial 5 and then #", '1: mission: is read as "Dial 5 and then"'],
    ["mission: Help.  #1 priority", '1: mission: is read as "Help."'],
    ["mission: 공지는 #일반 에만", '1: mission: is read as "공지는"'],
    ["mission: Be the #1 helper # SOUL.md:3", '1: mission: is read as "Be the"'],
    ["mission: Be the\n  very #1 helper", '2: mission: is read as "Be the very"'],
    ["mission: Be the\n  #1 helper\ntraits: []", '2: mission: is read as "Be the", because "#1 helper"'],
    ["mission: #1 helper\ntraits: []", '1: mission: is read as empty, because "#1 helper"'],
    ["mission:    #general", "1: mission: is read as empty"],
    ["mission:\n  #1 helper\ntraits: []", "2: mission: is read as empty"],
    ["mission: #1 helper\n  in town", '1: mission: is read as "in town", because "#1 helper"'],
    ["boundaries:\n  - Kind\n  - #general is off limits\n  - Calm", "3: boundaries[1]: is read as empty"],
    ["boundaries:\n  - Never posts in\n    #general", '3: boundaries[0]: is read as "Never posts in"'],
    ["steps:\n  - probe: a\n    ask: Fix bug #12", '3: steps[0].ask: is read as "Fix bug"'],
    ["traits: [\n  Likes #jazz\n  ]", '2: traits[0]: is read as "Likes"'],
    ["traits: [calm, #jazz fan,\n  kind]", '1: traits[0]: is read as "calm", because "#jazz fan,"'],
    ["traits: [Likes #jazz, calm]\nmission: Help", '1: traits[0]: is read as "Likes"'],
    ["values:\n  - { name: a, means: is #1\n    }", '2: values[0].means: is read as "is"'],
    ["```yaml\nmission: Be the #1 helper\n```", "2: mission:"],
    [`mission: ${"Very ".repeat(40)}good in #general`, 'Very good in", because'],
    ["mission: &more is better", '1: mission: is read as "is better", because "&more" is a YAML anchor'],
    ["mission: ! Never lie", '1: mission: is read as "Never lie", because "!" is a YAML tag'],
    ['habits: [{ avoids: "\\bno\\b" }]', "1: habits[0].avoids: \\b is read as a control character"],
    ['{ "habits": [{ "avoids": "\\bno" }] }', "For a backslash, write \\\\b."],
    [
      "boundaries: [Never lies, cheats, or steals.]",
      '1: boundaries[0]: is read as "Never lies", because a comma',
    ],
    ["boundaries: [Calm, Never spends $1,000]", '1: boundaries[1]: is read as "Never spends $1"'],
  ])("warns of %j", (source, expected) => {
    expect(warningsOf(source)).toEqual([expect.stringContaining(expected)]);
  });

  it.each([
    "values:   # highest first\n  - privacy",
    "values: #highest first\n  - privacy",
    "lineage: [a, b]  # oldest first",
    "lineage: [a, b] #oldest first",
    "lineage: [\n  a, # 1 of 2\n  b # the parent\n  ]",
    "repeats: 3 # enough",
    "repeats: 3 #2 is too few",
    "designation: Wren # SOUL.md:3",
    "designation: Wren # 2024 notes.md:3-5",
    "designation: Wren  # 2 names were tried",
    "designation: Wren    #aligned",
    "designation: Wren ## a note",
    "mission: # to do",
    "mission: Teach C# and F#",
    'mission: "Be the #1 helper" #quoted',
    "mission: |\n  Be the #1 helper\n  #2 will not do",
    "mission: Help\n#traits follow\ntraits: []",
    "agent:\n  body: Wren\n  #unused\n",
    "traits:\n  - calm\n  #kind\n",
    "values:\n  #- privacy\ngovernance:\n  #locked: [mission]",
    "designation: &name Wren\naliases: [*name]",
    "designation: !!str 007",
    'prose: "One\\nTwo \\\\b"',
    "avoids: '\\bno\\b'",
    "boundaries: [Never lies., Never steals.]",
    "traits: [Very calm, kind]\nsizes: [100,200]",
    '{\n  "designation": "Wren",\n    //note\n  "version": 1\n}',
  ])("says nothing of %j", (source) => {
    expect(warningsOf(source)).toEqual([]);
  });

  it.each(["SOUL.md", "PROMPT", "2 notes", "1. my prompt", "#1 agent", "the end", "소울", "a, b"])(
    "says nothing of the lines that import cites in %j",
    (file) => {
      const cited = [`${file}:3`, `${file}:3-4`, `${file}:2, ${file}:7`].flatMap((citation) =>
        ["Be kind", "Is grade a", "Takes the"].map((value) => `  - ${value} # ${citation}\n`),
      );
      expect(warningsOf(`traits:\n${cited.join("")}`)).toEqual([]);
    },
  );

  it("is said once by a run, and listed by check, and neither is stopped", async () => {
    const { selfsame } = user({ "c.yaml": "designation: Wren # 2 notes:1\nmission: Be the #1 helper\n" });
    const checked = await selfsame("check", "c.yaml");
    const ran = await selfsame("run", "identity", "--contract", "c.yaml", "--target", "control:faithful");
    expect([checked.code, ran.code]).toEqual([0, 0]);
    for (const output of [checked.stdout + checked.stderr, ran.stderr])
      expect(output.match(/c\.yaml:\d+: \w+: is read as "[^"]*"/g)).toEqual([
        'c.yaml:2: mission: is read as "Be the"',
      ]);
  }, 60_000);

  it("has nothing to say of a name that looks like a number, which is kept", () => {
    const source = "designation: 007\nlineage: [1.10, 0x1F, .inf]\nvalues: [1e3]\nmission: 1.50";
    expect(warningsOf(source)).toEqual([]);
    expect(contract(source)).toMatchObject({
      designation: "007",
      lineage: ["1.10", "0x1F", ".inf"],
      values: [{ name: "1e3" }],
      mission: "1.50",
    });
  });

  it.each(["!important Never lie", "!!! Never lie", "*Never* lie"])("refuses %j", (mission) => {
    expect(() => contract(`designation: Wren\nmission: ${mission}`)).toThrow(/c\.yaml:2: .*quote/);
  });

  it("is in no shipped file", () => {
    const files = ["campaigns", "contracts", "oracles", "probes", "rubrics", "examples"].flatMap((folder) =>
      readdirSync(shipped(folder), { recursive: true, encoding: "utf8" })
        .filter((name) => /\.(ya?ml|json)$/.test(name))
        .map((name) => join(shipped(folder), name)),
    );
    expect(files.length).toBeGreaterThan(20);
    expect(files.flatMap((file) => warningsOf(undefined, file))).toEqual([]);
  }, 60_000);

  it("is in no example of the docs, but for the one that shows it", () => {
    const blocks = pages
      .flatMap((page) => blocksOf(readFileSync(page, "utf8")))
      .filter(({ language }) => /^(ya?ml|json)/.test(language));
    expect(blocks.length).toBeGreaterThan(20);
    expect(blocks.flatMap(({ text, file }) => warningsOf(text, file))).toEqual([
      expect.stringContaining("helper.yaml:3: mission:"),
    ]);
  });
});
