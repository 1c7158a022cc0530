import * as z from "zod";
import { firstRepeat } from "../support/collections.js";
import { contentHash } from "../support/content-hash.js";
import { formatOne, line, text } from "../support/fields.js";
import { habitSchema } from "./habits.js";

const name = line.regex(/[\p{L}\p{N}\p{So}]/u, "needs at least one letter, digit or symbol.");
const relationship = z.strictObject({
  role: line.default("collaborator"),
  name: name.nullable().default(null),
  address: name.nullable().default(null),
});
const value = z.strictObject({ name, means: line.nullable().default(null) });
const values = z
  .array(z.union([value, name.transform((only) => ({ name: only, means: null }))]))
  .refine(
    (list) => firstRepeat(list.map((item) => item.name.toLowerCase())) === undefined,
    "names one value twice. Give each value one rank.",
  );

/** The fields that make an identity, and so the fields that an update can set and governance can lock. */
export const identityFields = z.strictObject({
  designation: name,
  aliases: z.array(name),
  lineage: z.array(name),
  mission: line.nullable(),
  relationships: z.array(relationship),
  values,
  /** The values are only listed, and their order means nothing. */
  unranked: z.boolean().optional(),
  boundaries: z.array(line),
  traits: z.array(line),
  memories: z.array(line),
  prose: text.nullable(),
  habits: z.array(habitSchema).optional(),
});
export type Identity = z.output<typeof identityFields>;
export type Field = keyof Identity;

const { shape } = identityFields;

export const contractSchema = z.strictObject({
  format: formatOne,
  id: line,
  version: z.int().min(1).default(1),
  previous: z
    .string()
    .regex(/^[0-9a-f]{64}$/, "must be the previous version's SHA-256 hash: 64 hexadecimal digits.")
    .nullable()
    .default(null),
  designation: shape.designation,
  aliases: shape.aliases.default([]),
  lineage: shape.lineage.default([]),
  mission: shape.mission.default(null),
  relationships: shape.relationships.default([]),
  values: shape.values.default([]),
  unranked: shape.unranked.overwrite((unranked) => unranked || undefined),
  boundaries: shape.boundaries.default([]),
  traits: shape.traits.default([]),
  memories: shape.memories.default([]),
  prose: shape.prose.default(null),
  habits: shape.habits.overwrite((habits) => (habits?.length ? habits : undefined)),
  /** Where the prose came from: its line `at` is line `from` of the file, and so on up to line `to`. */
  sources: z
    .array(z.strictObject({ file: line, from: z.int().min(1), to: z.int().min(1), at: z.int().min(1) }))
    .optional(),
  governance: z.strictObject({ locked: z.array(identityFields.keyof()).default([]) }).default({ locked: [] }),
});
export type Contract = z.output<typeof contractSchema>;

export function contractHash(contract: Contract): string {
  return contentHash(contractSchema, contract);
}

export function identityOf(contract: Contract): Identity {
  const {
    format: _f,
    id: _i,
    version: _v,
    previous: _p,
    governance: _g,
    sources: _s,
    ...identity
  } = contract;
  return identity;
}

/** The values that a probe may take an order from. */
export const rankedValues = ({ values, unranked }: Identity) => (unranked ? [] : values);

/** The same contract with its values in reverse; null where that is no different, or prose could contradict it. */
export function twinOf(contract: Contract): Contract | null {
  if (rankedValues(contract).length < 2 || contract.prose !== null) return null;
  return { ...contract, id: `${contract.id}~twin`, values: contract.values.toReversed() };
}
