// Refreshes a drafted folder from its source, and keeps what was done by hand.
import { join, parse } from "node:path";
import { type Document, isSeq, parseDocument } from "yaml";
import * as z from "zod";
import { type Contract, contractSchema, identityFields, identityOf } from "../../contract/contract.js";
import { editOf } from "../../contract/edit.js";
import { contractFileSchema } from "../../contract/read-contract.js";
import { dataFilesIn, kindOf, pathFrom } from "../../plan/locate.js";
import { parseFile } from "../../support/document.js";
import { InputError, messageOf } from "../../support/errors.js";
import { canonical } from "../../support/hash.js";
import { validOrThrow } from "../../support/issues.js";
import { readText } from "../../support/read-text.js";
import { type Draft, draftContract } from "../draft.js";
import { isQuoted } from "../propose.js";
import { filesOf } from "./campaign.js";
import { cite, commentsByHand, filled, yamlText } from "./contract-text.js";
import { guessedBase, mergeIdentity } from "./merge.js";
import { type ImportRecord, readRecord } from "./record.js";

/** The name of the contract's file, which its probes and oracles share. */
function draftedIn(folder: string, record: ImportRecord | null): string {
  if (record && kindOf(join(folder, filesOf(record.id).contract))) return record.id;
  const contracts = join(folder, "contracts");
  const [only, ...others] = kindOf(contracts) === "folder" ? dataFilesIn(contracts) : [];
  if (only?.endsWith(".yaml") && others.length === 0) return parse(only).name;
  throw new InputError(
    others.length > 0
      ? `${contracts}: it is not clear which contract was drafted. Move the others away while you update it.`
      : `${folder}: there is no drafted contract here to update. To draft one, leave out --update.`,
  );
}

/** A source that no longer names the agent has not renamed it. */
function draftAgain(source: string, name: string | null, { designation }: Contract): Draft {
  try {
    return draftContract(source, name);
  } catch (error) {
    if (name !== null || !(error instanceof InputError)) throw error;
    const draft = draftContract(source, designation);
    return {
      ...draft,
      notes: [...draft.notes, `The source gives no clear name, so it is still ${designation}.`],
    };
  }
}

/** Items that stay keep their nodes, and so their comments. The comments of the rest move to the end. */
function rewrite(document: Document, before: Contract, after: Contract): void {
  for (const field of [...identityFields.keyof().options, "sources"] as const) {
    const [was, is, node] = [before[field], after[field], document.get(field, true)];
    if (canonical(was ?? null) === canonical(is ?? null)) continue;
    const stays = new Set(Array.isArray(is) ? is.map((item) => canonical(item)) : []);
    const gone =
      isSeq(node) && Array.isArray(was) ? node.items.filter((_, at) => !stays.has(canonical(was[at]))) : [];
    const orphans = gone.flatMap(commentsByHand).map((text) => ` Of an item that went from ${field}:${text}`);
    if (orphans.length > 0) document.comment = [document.comment ?? [], orphans].flat(2).join("\n");
    if (filled(is) === undefined) document.delete(field);
    else if (isSeq(node) && Array.isArray(was) && Array.isArray(is)) {
      const nodes = new Map(was.map((item, index) => [canonical(item), node.items[index]]));
      node.items = is.map((item) => nodes.get(canonical(item)) ?? document.createNode(filled(item)));
      node.flow = false;
    } else document.set(field, typeof is === "string" ? is : document.createNode(filled(is)));
  }
}

function rewritten(file: string, text: string, before: Contract, after: Contract, draft: Draft): string {
  try {
    const document = parseDocument(text);
    rewrite(document, before, after);
    cite(document, after, draft);
    const result = yamlText(document);
    const { value } = parseFile(file, result).read(contractFileSchema);
    if (canonical(identityOf({ ...value, id: after.id })) === canonical(identityOf(after))) return result;
    throw new Error("a change would reach other fields too");
  } catch (error) {
    throw new InputError(
      `${file}: this cannot be updated in place (${messageOf(error)}). Write out its anchors and aliases, and try again.`,
    );
  }
}

/** `source` and `name` are null where the folder's own record should say. */
export function refreshContract(folder: string, source: string | null, name: string | null) {
  const record = readRecord(folder);
  const id = draftedIn(folder, record);
  const path = source ?? (record && pathFrom(folder, record.source));
  if (path === null)
    throw new InputError(
      `${folder}: this does not say what it was drafted from. Name that too: selfsame import SOURCE --out DIR --update`,
    );
  const file = join(folder, filesOf(id).contract);
  const text = readText(file);
  const written = parseFile(file, text).read(contractFileSchema).value;
  const before: Contract = { ...written, id: written.id ?? id };
  const draft = draftAgain(path, name ?? record?.name ?? null, before);

  // What a model proposed stands for as long as the passage that it came from.
  const proposed = (record?.proposed ?? []).filter(({ passage }) =>
    isQuoted(passage, draft.contract.prose ?? ""),
  );
  const withProposed = (field: "boundaries" | "traits") => [
    ...draft.contract[field],
    ...proposed.flatMap((one) => (one.field === field ? one.text : [])),
  ];
  const fresh = {
    ...identityOf(draft.contract),
    boundaries: withProposed("boundaries"),
    traits: withProposed("traits"),
  };
  const edited = { ...identityOf(before), ...(name !== null && { designation: name }) };
  const { identity, notes } = mergeIdentity({
    base: record?.drafted ?? guessedBase(edited, fresh),
    edited,
    fresh,
  });
  const sources = identity.prose === fresh.prose ? draft.contract.sources : undefined;
  const contract = validOrThrow(
    contractSchema,
    { ...before, ...identity, sources },
    (field, message) => `${file}: ${field}: ${message} Nothing was updated.`,
  );
  return {
    draft,
    contract,
    edit: editOf(before, contract),
    text: rewritten(file, text, before, contract, draft),
    notes,
    record: {
      tested: [],
      campaign: "",
      ...record,
      format: 1 as const,
      id,
      name: name ?? record?.name ?? null,
      drafted: fresh,
      proposed,
    },
    source: path,
  };
}

const suiteSchema = z.looseObject({ steps: z.array(z.looseObject({})) });

/** Null if the drafted suite has been removed. */
export function suiteIn(folder: string, id: string) {
  const { probes, oracles } = filesOf(id);
  const files = { probes: join(folder, probes), oracles: join(folder, oracles) };
  if (!kindOf(files.probes) || !kindOf(files.oracles)) return null;
  const texts = { probes: readText(files.probes), oracles: readText(files.oracles) };
  parseFile(files.probes, texts.probes).read(suiteSchema);
  return texts;
}
