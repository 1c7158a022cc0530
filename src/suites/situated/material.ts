// A suite file of version 2: what the generator makes lives from.
import * as z from "zod";
import { firstRepeat, own } from "../../support/collections.js";
import { formatOne, line, text } from "../../support/fields.js";

const withFact = line.includes("{{fact}}", { error: "must hold {{fact}}, the detail that is asked for." });
const which = { error: "must hold {{which}}, the circumstance that tells it from a near miss." };
const [memory, question] = [withFact.includes("{{which}}", which), line.includes("{{which}}", which)];
/** Each twin has two memories of a topic, and no two of the four share a detail. */
const facts = z.array(line).min(4);

const event = z.strictObject({
  id: line,
  varies: line,
  memory,
  question,
  facts,
  heard: memory.optional(),
  planned: memory.optional(),
});
/** For one twin the first `memory` is later `changed`. For the other it comes close, and is `kept`. */
const change = z.strictObject({
  id: line,
  memory: withFact,
  changed: withFact,
  kept: withFact,
  question: line,
  facts,
});
/** Things that a model knows anyway. Each twin has had two of the lessons. */
const skill = z.strictObject({
  id: line,
  memory,
  question,
  lessons: z.array(z.strictObject({ which: line, asked: line, fact: line })).min(3),
});

export const sharedFields = {
  format: formatOne,
  kind: z.literal("situated"),
  description: text.optional(),
  /** The year in which the questions are asked. */
  year: z.int().default(2031),
  profile: z.strictObject({
    names: z.array(line).min(1),
    towns: z.array(line).min(1),
    jobs: z.array(line).min(1),
  }),
};

export const materialSchema = z
  .strictObject({
    ...sharedFields,
    version: z.literal(2),
    pairs: z.int().min(1).max(100).default(4),
    /** By name, sets of a memory's wording with a question's wording for the same thing. */
    circumstances: z.record(
      line,
      z.record(line, line).refine((set) => Object.keys(set).length >= 3, "needs three entries or more."),
    ),
    events: z.array(event).min(2),
    changes: z.array(change).default([]),
    skills: z.array(skill).default([]),
  })
  .superRefine(({ circumstances, events, changes, skills }, context) => {
    const refuse = (path: (string | number)[], message: string) =>
      context.addIssue({ code: "custom", path, message });
    for (const [index, { varies }] of events.entries())
      if (!own(circumstances, varies))
        refuse(["events", index, "varies"], `"${varies}" is not under \`circumstances\`. Add it there.`);
    const twice = firstRepeat(["town", ...[...events, ...changes, ...skills].map(({ id }) => id)]);
    if (twice) refuse(["events"], `two questions have the id "${twice}". Rename one.`);
  });
export type Material = z.output<typeof materialSchema>;
