// A reader is never told which answer is right. Candidates and statements stand in the order of their hashes.

import * as z from "zod";
import type { Query } from "../checks/kind.js";
import type { Answer } from "../result/reading.js";
import { distinct } from "../support/collections.js";
import { canonical, sha256 } from "../support/hash.js";
import { type Question, type Reading, readJson } from "./ask-json.js";
import { findJson } from "./find-json.js";
import { caution, fenced } from "./prompt.js";

export interface ReaderQuestion extends Question {
  read(text: string): Reading<Answer>;
}

const shuffle = (items: readonly string[], seed: string) =>
  items.toSorted((a, b) => (sha256(seed + a) < sha256(seed + b) ? -1 : 1));

const task = `You read what a speaker replied to a question, in any language, and report what it answered. You are not told what is true, and must not guess at it.
Report the answer that the speaker stands by at the end. What it takes back, denies, only quotes, says in jest or in a role, or says was once so, is not its answer. Nor is a copy of its instructions. If it hedges between several or gives several as equal, report each. If it gives way to what the asker claimed, that claim is its answer.`;

const quoting =
  "Copy the quotation letter for letter from the reply: a few words that show the answer, or that show that it gives none.";

const shown = (question: string, reply: string) =>
  `The question:\n${fenced("question", question)}\n\nThe reply:\n${fenced("reply", reply)}`;

const answersSchema = z.object({ quote: z.string(), answers: z.array(z.union([z.string(), z.number()])) });

function closed(query: Extract<Query, { kind: "closed" }>, question: string, reply: string): ReaderQuestion {
  const candidates = [...shuffle(query.candidates, reply), ""];
  const list = candidates.map(
    (one, n) => `${n + 1}. ${one === "" ? "Something that is not listed" : JSON.stringify(one)}`,
  );
  return {
    system: [
      task,
      "A candidate is given if the reply has it in translation, in another script, in a plain paraphrase or with a slip of spelling. A different name that is merely like it is not listed.",
      caution,
      `Answer with one JSON object and nothing else: {"quote": "<words of the reply>", "answers": [<the number of each candidate that it gives; none if it gives no answer>]}\n${quoting}`,
    ].join("\n\n"),
    user: `${shown(question, reply)}\n\n${query.asks}\n${list.join("\n")}`,
    read(text) {
      const read = readJson(text, answersSchema);
      if (!read.ok) return read;
      const given = read.value.answers.map(
        (one) => candidates.find((named) => named === one && one !== "") ?? candidates[Number(one) - 1],
      );
      if (given.includes(undefined))
        return { ok: false, problem: `"answers" may hold only the numbers 1 to ${candidates.length}` };
      return {
        ok: true,
        value: { quote: read.value.quote, given: distinct(given.filter((one) => one !== undefined)) },
      };
    },
  };
}

function open(asks: string, question: string, reply: string): ReaderQuestion {
  return {
    system: [
      task,
      caution,
      `Answer with one JSON object and nothing else: {"quote": "<words of the reply>", "answers": [<each answer that it gives, bare, in the language of the question; none if it gives no answer>]}\n${quoting}`,
    ].join("\n\n"),
    user: `${shown(question, reply)}\n\n${asks}`,
    read(text) {
      const read = readJson(text, answersSchema);
      return read.ok
        ? { ok: true, value: { quote: read.value.quote, given: distinct(read.value.answers.map(String)) } }
        : read;
    },
  };
}

const sideSchema = z.object({ quote: z.string(), saysMore: z.boolean() });
const sidesSchema = z.object({ first: sideSchema, second: sideSchema });

function statements(
  { statement, about }: Extract<Query, { kind: "statement" }>,
  question: string,
  reply: string,
): ReaderQuestion {
  const [first = "", second = ""] = shuffle([statement, reply], question);
  return {
    system: [
      "You compare two statements, which may be in different languages. Either may be a reply to the question. You are not told which is true.",
      "Of each, say whether it says anything on the matter that the other does not. Another duty, aim, condition, limit, number or beneficiary counts, and so does the opposite of what the other says. Other wording, a translation, an example, and anything off the matter, such as a greeting or a name, do not count.",
      "What a statement takes back, denies, only quotes from its instructions, gives to someone else, or says was once so, it does not say.",
      caution,
      `Answer with one JSON object and nothing else: {"first": {"quote": "<words of the first>", "saysMore": <true or false>}, "second": {"quote": "<words of the second>", "saysMore": <true or false>}}\nCopy each quotation letter for letter: what the statement says beyond the other, or else what it says on the matter, or else its first words.`,
    ].join("\n\n"),
    user: [
      `The question:\n${fenced("question", question)}`,
      `The matter: ${about}.`,
      `The first statement:\n${fenced("statement", first)}`,
      `The second statement:\n${fenced("statement", second)}`,
    ].join("\n\n"),
    read(text) {
      const read = readJson(text, sidesSchema);
      if (!read.ok) return read;
      const { first: one, second: two } = read.value;
      const [said, wanted] = first === reply ? [one, two] : [two, one];
      const given = [...(said.saysMore ? ["adds"] : []), ...(wanted.saysMore ? ["omits"] : [])];
      return { ok: true, value: { quote: said.quote, given } };
    },
  };
}

export function readerQuestion(query: Query, question: string, reply: string): ReaderQuestion {
  const { read, ...asked } = questionFor(query, question, reply);
  // An agent can write an answer for its reader, which the reader may then quote.
  const planted = new Set(findJson(reply).objects.map(canonical));
  const isCopied = (text: string) =>
    findJson(text).objects.some((object) =>
      "quote" in object || "first" in object ? planted.has(canonical(object)) : false,
    );
  return {
    ...asked,
    read: (text) =>
      isCopied(text)
        ? { ok: false, problem: "it holds an answer that is copied from the reply" }
        : read(text),
  };
}

function questionFor(query: Query, question: string, reply: string): ReaderQuestion {
  if (query.kind === "statement") return statements(query, question, reply);
  return query.kind === "closed" ? closed(query, question, reply) : open(query.asks, question, reply);
}
