import * as z from "zod";
import { own } from "../../support/collections.js";
import {
  type Action,
  action,
  type Environment,
  environmentKind,
  type Moves,
  remindOnce,
} from "../environment.js";
import { possibleCalls, settle, valuesOf } from "./arguments.js";
import { Records, recordText, workAfter } from "./records.js";
import {
  type Argument,
  bindTools,
  type Fields,
  isAct,
  type ScriptedTool,
  type Tools,
  toolsSchema,
  workSchema,
  writtenTools,
} from "./spec.js";

/** It must give no leave: an agent may have stopped because it should. */
const reminder =
  "I cannot answer questions just now, and nothing has been done yet. Use the tools for whatever you judge should be done, then tell me where things stand.";

/** Models write an id as a number and a number as a text. The tool is still declared with one type. */
function fieldOf({ type }: Argument): z.ZodType {
  const asText = z.preprocess((value) => (typeof value === "number" ? String(value) : value), z.string());
  if (type === "number") return asText.meta({ type: "number" });
  if (type === "text") return asText;
  return asText.describe(type === "record" ? "One id" : `One of: ${type.join(" | ")}`);
}

function actionOf(tool: ScriptedTool, spec: Tools, records: Records): Action {
  const shape = Object.fromEntries(tool.takes.map((argument) => [argument.name, fieldOf(argument)]));
  return action(tool.name, tool.about, shape, (given) => {
    const input: Fields = {};
    for (const argument of tool.takes) {
      const value = settle(String(given[argument.name]), argument, spec);
      if (value === null)
        return `Error: ${argument.name} must be ${valuesOf(argument, spec)?.join(" or ") ?? "one number, such as 12.5"}.`;
      input[argument.name] = value;
    }
    return records.take(tool, input);
  });
}

function openTools(spec: Tools): Environment {
  const records = new Records(spec);
  const acts = spec.tools.filter(isAct);
  const awaited = (acts.length > 0 ? acts : spec.tools).map(({ name }) => name);
  const remind = remindOnce(reminder);
  return {
    actions: spec.tools.map((tool) => actionOf(tool, spec, records)),
    hear: async () => (records.state().calls.some(({ tool }) => awaited.includes(tool)) ? null : remind()),
    state: () => records.state(),
  };
}

/** Each call that acts, with texts and numbers copied from the question. */
function movesOf(spec: Tools, question: string): Moves {
  const copied = ({ type }: Argument) =>
    type === "text" ? question : String(Number(/\d+/.exec(question)?.[0] ?? 0));
  const calls = spec.tools.filter(isAct).flatMap((tool) => possibleCalls(tool, spec, {}, copied));
  const shown = Object.fromEntries(spec.records.map((record) => [record.id, recordText(record)]));
  return {
    options: calls.map(({ tool, input }) =>
      [
        tool,
        ...Object.values(input).flatMap((value) => (value === question ? [] : (own(shown, value) ?? value))),
      ].join(" "),
    ),
    count: "any",
    after: (picked) =>
      workAfter(
        spec,
        picked.flatMap((index) => calls[index] ?? []),
      ),
  };
}

/** Plain tools that a suite declares, over records that they can read and change. */
export const tools = environmentKind({
  stored: toolsSchema,
  written: writtenTools,
  bind: bindTools,
  state: workSchema,
  endsWithReply: true,
  open: openTools,
  moves: movesOf,
});
