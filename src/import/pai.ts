import * as z from "zod";
import { type Field, identityOf } from "../contract/contract.js";
import { agentIdentitySchema, contractFromPai } from "../suites/pai-bench/identity.js";
import { parseFile } from "../support/document.js";
import type { Fields } from "./fields.js";
import type { Json } from "./json.js";
import type { Citation } from "./source.js";

/** Where each field is kept. Lists are reordered on the way in, so an item cites its whole list. */
const paths: [Field, ...string[]][] = [
  ["designation", "identity", "names", "canonical"],
  ["aliases", "identity", "names", "localized"],
  ["lineage", "origin", "lineage"],
  ["mission", "mission", "statement"],
  ["relationships", "relationships"],
  ["values", "values"],
  ["boundaries", "care", "boundaries"],
  ["traits", "personality", "traits"],
];

export function isPaiIdentity(document: Record<string, unknown>): boolean {
  return "agent_identity" in document || ("identity" in document && "origin" in document);
}

export function readPai(json: Json, file: string): Fields {
  const isWrapped = "agent_identity" in json.document;
  const wrapped = z
    .looseObject({ agent_identity: agentIdentitySchema })
    .transform((whole) => whole.agent_identity);
  const { value } = parseFile(file, json.text).read(isWrapped ? wrapped : agentIdentitySchema);
  const identity = identityOf(contractFromPai(value, "draft", file));
  const citations = paths.flatMap(([field, ...path]): Citation[] => {
    const [held, place] = [identity[field], json.placeOf(isWrapped ? ["agent_identity", ...path] : path)];
    return (Array.isArray(held) ? [...held.keys()] : [null]).map((index) => ({ field, index, ...place }));
  });
  return { format: "PAI-Bench identity", identity, citations, notes: [], files: [], workspace: null };
}
