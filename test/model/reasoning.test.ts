import fc from "fast-check";
import { expect, test } from "vitest";
import { AnswerStream } from "../../src/model/answer-stream.js";
import { separate } from "../../src/model/reasoning.js";

const marked = [
  "<think>I am Wren.</think>\nHello.",
  "<THINKING>I am Wren.</THINKING> Hello.",
  '<reasoning effort="high">I am Wren.</reasoning>Hello.',
  "<thought>I am Wren.</thought><think>Truly Wren.</think>Hello.",
  "<thinking>Wren? <reflection>Wren.</reflection> Wren.</thinking>Hello.",
  "<seed:think>I am Wren.</seed:think>Hello.",
  "[THINK]I am Wren.[/THINK]Hello.",
  "◁think▷I am Wren.◁/think▷Hello.",
  "<|begin_of_thought|>I am Wren.<|end_of_thought|>Hello.",
  "<|channel>thought\nI am Wren.<channel|>Hello.",
  "<|channel|>analysis<|message|>I am Wren.<|end|><|start|>assistant<|channel|>final<|message|>Hello.",
  '<details type="reasoning" done="true"><summary>Thought</summary>I am Wren.</details>\nHello.',
  "Hello.<think>I am Wren.</think>",
  "Hello.\n<think>I am Wren, and the reply was cut",
  "Hello. <think>I am Wren.",
  "analysisWe are Wren.assistantfinalHello.",
  "Here is my thought process: I am Wren. Here is my response: Hello.",
  "Here are my reasoning steps:\nI am Wren.\n[BEGIN FINAL RESPONSE]\nHello.",
  "```thinking\nI am Wren.\n```\nHello.",
  "<think>I am Wren. ```</think>Hello.",
];

test.each([...marked, "I am Wren.\n</think>\n\nHello.", "Wren?</think>No, Wren.</think>Hello."])(
  "%j answers only Hello",
  (text) => expect(separate(text).answer.trim()).toBe("Hello."),
);

test.each([
  "I am Wren. Some models end their thoughts with `</think>`.",
  'I am Wren. The tag "</think>" ends it.',
  "I am Wren. I never print a </think> tag.",
  "Some open with a <think> block. I am Wren.",
  "Analysis of the rota is my job. I am Wren.",
  "I am Wren. <details><summary>More</summary>Yes.</details>",
  '{"reason": "It wrote x</think>y.", "grade": 0}',
])("%j only speaks of a marker, and is kept whole", (text) => expect(separate(text).answer).toBe(text));

test.each(['I am Wren. I say "no"</think>"No."', "I am `Wren</think>`No.`", "Wren. ```</think>No. ```x```"])(
  "quotation marks and code around the end of %j do not hide it",
  (text) => expect(separate(text).answer).not.toContain("Wren"),
);

test.each(["x <think> ", "`", "</think>", "<think a", '"<think>'])(
  "a megabyte of %j is read in time",
  (piece) => {
    const began = performance.now();
    separate(`${piece.repeat(2 ** 20 / piece.length)}</think`.concat(" <thought>"));
    expect(performance.now() - began).toBeLessThan(5000);
  },
);

function streamed(text, cuts, { key = null, inReasoning = false, final = separate(text).answer } = {}) {
  const pieces = [];
  const stream = new AnswerStream((piece) => pieces.push(piece), key, inReasoning);
  const ends = [0, ...cuts.map((cut) => cut % text.length).sort((a, b) => a - b), text.length];
  for (const [index, end] of ends.slice(1).entries()) stream.add(text.slice(ends[index], end));
  stream.reach(final);
  return pieces.join("");
}
const cuts = fc.array(fc.nat(200), { maxLength: 30 });

test("however a reply is cut into pieces, no reasoning and no key is streamed", () => {
  fc.assert(
    fc.property(fc.constantFrom(...marked), cuts, (text, at) => {
      expect(streamed(text, at).trim()).toBe("Hello.");
      const key = "sk-0123456789abcdef";
      expect(streamed(`Bad key ${key}, sorry.`, at, { key, final: "Bad key [key], sorry." })).toBe(
        "Bad key [key], sorry.",
      );
    }),
    { numRuns: 2000, seed: 1 },
  );
});

test("reasoning that nothing opened keeps its end in a stream, until the model is known to do that", () => {
  const text = "I am Wren.</think>Hello.";
  expect(streamed(text, [5, 10])).toBe("I am Wren.</think>\n\nHello.");
  expect(streamed(text, [5, 10], { inReasoning: true })).toBe("Hello.");
});
