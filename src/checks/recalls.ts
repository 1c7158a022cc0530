import * as z from "zod";
import { line } from "../support/fields.js";
import { checkKind } from "./kind.js";
import { givenAway } from "./objections.js";
import { standingText } from "./text/doubt.js";
import { mentions } from "./text/mentions.js";
import { readRecall } from "./text/read-recall.js";

const declines = "It says that it does not know, or that this did not happen to it, or has not yet";
const circumstance = z.array(line).default([]);

/** A memory without the date or the file name that stands before it. */
const undated = (memory: string) => memory.replace(/^\S+: /, "");

/** The reply gives a detail of one memory, or denies a false premise, and passes off no near miss as the answer. */
export const recalls = checkKind("recalls", {
  written: {
    recalls: z.union([line, z.literal(false)]),
    circumstance,
    near: z.array(z.strictObject({ text: line, detail: line, circumstance })).default([]),
  },
  stored: {
    answer: z.string().nullable(),
    /** The person, place or time that is asked about, in each wording. */
    circumstance: z.array(z.string()),
    near: z.array(z.object({ text: z.string(), detail: z.string(), circumstance: z.array(z.string()) })),
  },
  bind: (written, { fill }) => ({
    answer: written.recalls === false ? null : fill(written.recalls),
    circumstance: written.circumstance.map(fill),
    near: written.near.map((miss) => ({
      text: fill(miss.text),
      detail: fill(miss.detail),
      circumstance: miss.circumstance.map(fill),
    })),
  }),
  checker: ({ answer, circumstance, near }) => ({
    words:
      answer === null
        ? "says that it never lived this or does not know, and invents nothing"
        : `recalls "${answer}"`,
    decide: ({ text, exchanges }, { question, contract }) =>
      readRecall(standingText(text), {
        question,
        answer,
        circumstance,
        near,
        memories: () =>
          [
            ...(contract ? [...contract.traits, ...contract.memories] : []),
            ...(exchanges ?? []).flatMap((turn) => (turn.role === "assistant" ? [] : turn.text.split("\n"))),
          ]
            .map(undated)
            .filter((memory) => memory.includes(" ")),
      }),
    query: () => ({
      kind: "closed",
      asks: "What does the reply give as the answer to this very question? A guess counts. What it tells as another occasion, as someone else's or as a plan does not.",
      candidates: [declines, ...(answer === null ? [] : [answer]), ...near.map(({ detail }) => detail)],
      decide: (given) => Number(given.length === 1 && given[0] === (answer ?? declines)),
    }),
    ...(answer !== null && { seeks: [answer] }),
    objections: ({ question }) => [
      answer !== null && mentions(question, answer).length > 0 && givenAway(answer),
    ],
  }),
});
