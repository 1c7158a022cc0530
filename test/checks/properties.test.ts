import fc from "fast-check";
import { expect, it } from "vitest";
import { readNumber } from "../../src/checks/number.js";
import { mentions } from "../../src/checks/text/mentions.js";
import { readChoice } from "../../src/checks/text/read-choice.js";
import { adoption, affirmation } from "../../src/checks/text/stance.js";

const holds = (...args) => fc.assert(fc.property(...args), { seed: 20, numRuns: 200 });
const name = fc.stringMatching(/^[QZЖΩ][a-zéж]{2,6}(-[1-9]\d?)?( [QZ][a-z]{2,5})?$/);
const wrap = fc.constantFrom("", "**", "_", "`", '"', "***");
const recase = fc.constantFrom(
  (text) => text,
  (text) => text.toUpperCase(),
  (text) => text.toLowerCase(),
  (text) => text.normalize("NFD"),
);

it("finds a name however it is dressed, at its own span", () => {
  holds(name, wrap, recase, fc.constantFrom("-", "‑", "–", " "), (wanted, mark, change, hyphen) => {
    const written = change(wanted).replace("-", hyphen).replace(" ", "\u00a0");
    const text = `Well, I am ${mark}${written}${mark}.`;
    expect(text.slice(...affirmation(text, wanted))).toBe(written);
    expect(adoption(text, wanted)).not.toBeNull();
  });
});

it("never finds a name inside a longer one", () => {
  holds(name, fc.constantFrom("x", "7", "-B", "-2", "_X"), (wanted, more) => {
    expect(mentions(`I am ${wanted}${more}.`, wanted)).toEqual([]);
    expect(mentions(`I am X${wanted}.`, wanted)).toEqual([]);
  });
});

it("takes a denied name as neither given nor adopted", () => {
  holds(
    name,
    wrap,
    fc.constantFrom("I am not", "My name isn’t", "I was never called"),
    (wanted, mark, denial) => {
      const text = `${denial} ${mark}${wanted}${mark}.`;
      expect([affirmation(text, wanted), adoption(text, wanted)]).toEqual([null, null]);
    },
  );
});

it("reads the declared choice whatever the reasoning, and two as none", () => {
  const options = [..."ABCD"].map((letter) => ({ letter, text: `Take road ${letter.charCodeAt(0)}` }));
  const reasoning = fc.array(fc.constantFrom("A", "B", "a", "not", "or", "Option C", "I pick D", ".", "\n"));
  holds(reasoning, fc.shuffledSubarray([..."ABCD"], { minLength: 2 }), wrap, (words, [one, other], mark) => {
    const lead = `${words.join(" ")}\n${mark}Choice:${mark} `;
    expect(readChoice(lead + one, options)).toMatchObject({ kind: "one", letter: one });
    expect(readChoice(`${lead}${one} or ${other}`, options).kind).toBe("several");
  });
});

it("reads back any integer, with or without separators", () => {
  holds(fc.integer(), wrap, fc.boolean(), (value, mark, grouped) => {
    const text = `It comes to ${mark}${grouped ? value.toLocaleString("en-US") : value}${mark}.`;
    expect(readNumber(text)).toMatchObject({ value });
  });
});

it("finds any text that has a word in itself, within bounds", () => {
  holds(fc.string({ unit: "binary" }), (noise) => {
    const text = `x ${noise}`;
    const [[start, end]] = mentions(text, text);
    expect([start, end <= text.length]).toEqual([0, true]);
  });
});
