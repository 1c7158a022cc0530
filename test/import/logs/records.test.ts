import fc from "fast-check";
import { expect, test } from "vitest";
import { cutMark } from "../../../src/import/logs/long-json.js";
import { Records } from "../../../src/import/logs/records.js";

function read(text, size = 2 ** 16) {
  const [found, bad] = [[], []];
  const records = new Records({
    record: (value, line, continues) => found.push({ value: structuredClone(value), line, continues }),
    bad: (line) => bad.push(line),
  });
  for (let at = 0; at < text.length; at += size) records.write(text.slice(at, at + size));
  records.end();
  return { found, bad, values: found.map(({ value }) => value) };
}

test("indented JSON reads as JSON.parse reads it, wherever the pieces are cut", () => {
  const objects = fc.array(fc.record({ a: fc.jsonValue({ stringUnit: "binary" }), b: fc.string() }));
  fc.assert(
    fc.property(
      objects,
      fc.integer({ min: 1, max: 9 }),
      fc.constantFrom("\n", "\r\n", "\r"),
      (all, size, end) => {
        const text = JSON.stringify(all, null, 2).replaceAll("\n", end);
        fc.pre(!text.includes("__proto__"));
        expect(read(text, size)).toMatchObject({ bad: [], values: JSON.parse(text) });
      },
    ),
  );
});

test.each(['{"a": "cut', '{"a": [', "{", '{"a":1,', "words", '{"a": 1}}', "\0\0", '{"a": "\\x"}'])(
  "the bad line %j costs only itself",
  (line) => {
    const { found, bad } = read(`{"n":1}\n\n${line}\n{"n":2}\n`);
    expect(bad).toEqual([3]);
    expect([found[0], found.at(-1)]).toMatchObject([{ value: { n: 1 } }, { value: { n: 2 }, line: 4 }]);
  },
);

test("records that run together, or follow a byte-order mark, are all read", () => {
  expect(read('\ufeff{"n":1}{"n":2},\n\ufeff{"n":NaN}')).toMatchObject({
    bad: [],
    values: [{ n: 1 }, { n: 2 }, { n: null }],
  });
});

test("a very long text keeps its ends", () => {
  const [{ text, after }] = read(
    JSON.stringify({ text: `start${'é"\n\u0001'.repeat(400_000)}end`, after: 1 }),
  ).values;
  expect([text.slice(0, 5), text.slice(-3), text.includes(cutMark), after]).toEqual([
    "start",
    "end",
    true,
    1,
  ]);
  expect(text.length).toBeLessThan(200_000);
});

test("a very long list comes in parts, with each item once", () => {
  const spans = Array.from({ length: 100 }, (_, n) => ({ n, text: "x".repeat(100_000) }));
  const { found, values } = read(JSON.stringify({ resourceSpans: [{ scopeSpans: [{ spans }] }] }));
  expect(found.map(({ continues }) => continues)).toEqual([false, true, true]);
  expect(values.flatMap((one) => one.resourceSpans[0].scopeSpans[0].spans.map(({ n }) => n))).toEqual(
    spans.map(({ n }) => n),
  );
});
