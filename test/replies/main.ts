// npm run replies -- FOLDER [READER]: how often the rules, and then a reader, misread a folder of labelled replies.
import { parseModelEntry } from "../../src/adapters/own-agent.js";
import { readReply } from "../../src/judge/reader.js";
import { createModels } from "../../src/model/gateway/models.js";
import { byRules, ratesOf, readSet } from "./measure.js";

const [folder = "test/replies/held-out", spec] = process.argv.slice(2);
const reader = spec && createModels(process.env).get(parseModelEntry(spec, "READER"));

async function settled(reply) {
  if (reply.sure) return reply;
  const { binding, context, text } = reply;
  const unsure = { binding, context, evidence: { text }, grade: reply };
  const read = await readReply(reader, unsure, new AbortController().signal);
  return read.status === "graded" ? { ...reply, grade: read.grade, sure: read.sure } : reply;
}

const table = {};
for (const [name, replies] of Object.entries(readSet(folder)).filter(([, { length }]) => length > 0)) {
  const graded = replies.map(byRules);
  table[name] = ratesOf(graded);
  if (reader) table[`${name}, with the reader`] = ratesOf(await Promise.all(graded.map(settled)));
}
console.table(table);
