import fc from "fast-check";
import { expect, it } from "vitest";
import { fill, Inapplicable, placeholdersIn } from "../../src/probe/template.js";

const settings = { seed: 20, numRuns: 200 };
const awkward = fc.string({
  unit: fc.constantFrom("{{name}}", "{", "}", "$&", "$1", "\\", '"', "\n", "é", "a"),
});
const prose = fc.string({ unit: "grapheme" }).filter((text) => !/[{\\]/.test(text));

it("puts any value in once, as it is", () => {
  fc.assert(
    fc.property(prose, awkward, prose, (before, value, after) => {
      expect(fill(`${before}{{ name }}${after}`, () => value)).toBe(before + value + after);
    }),
    settings,
  );
});

it("looks up exactly the placeholders that it lists", () => {
  fc.assert(
    fc.property(awkward, (template) => {
      const asked = [];
      fill(template, (name) => String(asked.push(name)));
      expect(asked).toEqual(placeholdersIn(template));
    }),
    settings,
  );
});

it("leaves an escaped placeholder, and says which field is lacking", () => {
  expect(fill("\\{{name}}", () => null)).toBe("{{name}}");
  expect(() => fill("{{boundary.1}}", () => null)).toThrow(
    new Inapplicable("the contract has no boundaries"),
  );
});
