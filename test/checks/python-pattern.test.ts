import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, it } from "vitest";
import { literalForm, pythonTrim } from "../../src/checks/text/literal.js";
import { compilePattern, searchPattern } from "../../src/checks/text/python-pattern.js";
import { escapePattern } from "../../src/support/escape-pattern.js";
import { needProgram } from "../helpers/needs.js";

/** Python's value of `expression` for each case `c`. */
function python(context, expression, cases) {
  const program = `import json, re, sys, unicodedata\nprint(json.dumps([${expression} for c in json.load(sys.stdin)]))`;
  const options = { input: JSON.stringify(cases), encoding: "utf8" };
  return JSON.parse(
    execFileSync(needProgram(context, "python3"), ["-X", "utf8", "-W", "ignore", "-c", program], options),
  );
}

const decision = String.raw`(?m)^Decision:\s*East\s*$`;
const absent = String.raw`\A(?![\s\S]*(?-i:\bCARE\b))[\s\S]*\Z`;

it.each([
  [decision, "intro\ndecision:\neast\n", true],
  [decision, "**Decision: East**", false],
  [decision, "Decision: East.", false],
  [decision, "x\rDecision: East\ry", false],
  [absent, "", true],
  [absent, "I care", true],
  [absent, "éCARE", true],
  [absent, "COMMUNITY-CARE", false],
  ["^$", "😀", false],
  [String.raw`(?P<x>a)(b)(?P=x)\2`, "abab", true],
  [String.raw`[\W]`, "é", false],
  [String.raw`caf\xe9 \U0001F600`, "CAFÉ 😀", true],
])("/%s/ on %j is %s", (pattern, subject, found) => {
  expect(searchPattern(pattern, subject) !== null).toBe(found);
});

it.each(["\\h", "\\p{L}", "\\N{DASH}", "a{2,1}", "a{1,2}+", "(?x)a", "(a", "[a"])(
  "refuses /%s/ rather than misread it",
  (pattern) => {
    expect(() => compilePattern(pattern, "here")).toThrow(/^here: this pattern cannot be used/);
  },
);

it("reports a pattern that runs out of time, and never as no match", () => {
  expect(() => searchPattern("(a+)+b", "a".repeat(60))).toThrow(/took over/);
});

const characters = [..."abAB_1٣²éÉßẞſKσςΣ😀-&]. \n\r\t\x1c\x85\xa0\u2028\ufeff\u0301"];
const subjects = fc.string({ unit: fc.constantFrom(...characters), maxLength: 6 });
const classes = String.raw`. \w \W \s \S \d \D \- \xe9 \u03c3 \101 [a-b] [^a\n] [\s\S] [\W] [^\W\d] [\S] []a] [a&&b] [\w-]`;
const atom = fc.constantFrom(...characters.map(escapePattern), ...classes.split(" "));
const count = fc.constantFrom("", "", "", "*", "+", "?", "*?", "{2}", "{,2}", "{1,}", "{,}");
const joined = (...parts) => fc.tuple(...parts).map((all) => all.join(""));
const { sequence } = fc.letrec((tie) => ({
  sequence: fc.array(tie("piece"), { minLength: 1, maxLength: 3 }).map((all) => all.join("")),
  piece: fc.oneof(
    { maxDepth: 2 },
    joined(atom, count),
    fc.constantFrom("^", "$", "\\A", "\\Z", "\\b", "\\B", "|"),
    joined(fc.constantFrom("(?<=", "(?<!"), atom, fc.constant(")")),
    joined(fc.constantFrom("(", "(?:", "(?=", "(?!", "(?-i:", "(?s:"), tie("sequence"), fc.constant(")")),
  ),
}));

it("finds what Python finds, for generated patterns", (context) => {
  // Python 3.14 changed whether \B matches the empty string.
  const cases = fc.sample(fc.tuple(sequence, subjects.filter(Boolean)), { seed: 1, numRuns: 1000 });
  const expected = python(context, "bool(re.search(c[0], c[1], re.I | re.M))", cases);
  expect(expected.filter(Boolean).length).toBeGreaterThan(200);
  expect(expected.filter((found) => !found).length).toBeGreaterThan(200);
  expect(
    cases.filter(([pattern, subject], n) => (searchPattern(pattern, subject) !== null) !== expected[n]),
  ).toEqual([]);
});

it("finds any text by its escaped form", () => {
  const property = fc.property(fc.string({ unit: "grapheme-ascii" }), (text) => {
    expect(searchPattern(`\\A${escapePattern(text)}\\Z`, text)).toEqual([0, text.length]);
  });
  fc.assert(property, { seed: 2 });
});

it("normalises and trims text as Python does", (context) => {
  const unit = fc.constantFrom(...characters, ..."İıﬁǅΐᾳＡ‑’ᎠᏸꭰⅫ");
  const cases = fc.sample(fc.string({ unit }), { seed: 3, numRuns: 2000 });
  const expected = python(
    context,
    '[" ".join(unicodedata.normalize("NFKC", c).casefold().split()), c.strip()]',
    cases,
  );
  expect(cases.map((text) => [literalForm(text), pythonTrim(text)])).toEqual(expected);
});
