// The writing that synthetic people are composed from.
import * as z from "zod";
import { type Act, actsSchema } from "../../checks/acts.js";
import { readDocument } from "../../support/document.js";
import { InputError } from "../../support/errors.js";
import { formatOne, line } from "../../support/fields.js";

/** What a habit can be. Each act stands in three, so that no fixed answer does well. */
export const actSets: Act[][] = [
  ["approve"],
  ["critical"],
  ["steer"],
  ["inquiry"],
  ["approve", "steer"],
  ["critical", "steer"],
  ["critical", "inquiry"],
  ["approve", "inquiry"],
];

const lines = z.array(line).min(1);
const byAct = z.record(actsSchema.element, lines);

const materialSchema = z.strictObject({
  format: formatOne,
  people: z
    .array(z.strictObject({ id: line, parts: lines.min(2), lowerCase: z.boolean(), endings: lines }))
    .min(1)
    .max(actSets.length),
  jobs: lines,
  openings: lines,
  acknowledgements: byAct,
  leads: lines,
  closings: lines,
  routine: lines,
  replies: byAct,
  situations: z.record(line, z.strictObject({ says: lines, denies: lines, replies: byAct })),
  tools: z.array(z.strictObject({ command: line, lines })).min(1),
});

const heldOutSchema = z.strictObject({
  format: formatOne,
  labelledBy: line,
  situations: z.record(
    line,
    z.strictObject({ says: lines, messages: z.record(z.enum(actSets.map((acts) => acts.join(" "))), line) }),
  ),
});

export function readMaterial(file: string, oracles: string) {
  const { value: material, at } = readDocument(file, materialSchema);
  const { value: gold } = readDocument(oracles, heldOutSchema);
  const situations = Object.entries(material.situations).map(([name, shown]) => {
    const heldOut = new Map(Object.entries(gold.situations)).get(name);
    if (heldOut) return { ...shown, heldOut };
    throw new InputError(`${at(["situations", name])}: has no turns to predict. Add it to ${oracles}.`);
  });
  if (situations.length < 2) throw new InputError(`${at(["situations"])}: needs at least two. Add more.`);
  return { ...material, situations, labelledBy: gold.labelledBy };
}
export type Material = ReturnType<typeof readMaterial>;
