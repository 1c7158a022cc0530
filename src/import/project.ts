// A drafted folder: a contract with its own probes, their oracles and a campaign. Paths are from the folder.
import { join } from "node:path";
import * as z from "zod";
import { identityText } from "../analysis/statements/identity-text.js";
import { oracleFileSchema } from "../checks/oracle.js";
import { type Contract, identityOf } from "../contract/contract.js";
import { kindOf } from "../plan/locate.js";
import { distinct } from "../support/collections.js";
import { parseFile } from "../support/document.js";
import { sha256 } from "../support/hash.js";
import { readText } from "../support/read-text.js";
import type { Draft } from "./draft.js";
import { campaignText, filesOf, pathWithin } from "./folder/campaign.js";
import { contractText } from "./folder/contract-text.js";
import { firstSuite, type SuiteTexts, withProbes } from "./folder/own-probes.js";
import { recordFile, recordText } from "./folder/record.js";
import { refreshContract, suiteIn } from "./folder/update.js";
import type { DraftedProbes, Wanted } from "./probes/drafted.js";
import { type Proposals, withProposals } from "./propose.js";

export interface Drafting {
  folder: string;
  /** What `--name` and `--model` gave. */
  name: string | null;
  model: string | null;
  probesFor(wanted: Wanted): DraftedProbes | Promise<DraftedProbes>;
}

const passagesSchema = z.union([z.array(z.string()), z.string().transform((one) => [one])]).default([]);

/** Adds probes for the statements that have none. `tested` are passages that had one once. */
async function grown(
  texts: SuiteTexts,
  id: string,
  contract: Contract,
  tested: string[],
  drafting: Drafting,
) {
  const files = filesOf(id);
  const { oracles } = parseFile(join(drafting.folder, files.oracles), texts.oracles).read(
    oracleFileSchema,
  ).value;
  const placesOf = (text: string) => identityText(contract).find({ field: null, text });
  const passages = [...tested, ...Object.values(oracles).flatMap(({ tests = [] }) => tests)];
  const covered = new Set(passages.flatMap(placesOf).map(({ statement }) => statement));
  const { probes, notes, settled } = await drafting.probesFor({
    contract,
    taken: Object.keys(oracles),
    isTested(text) {
      const places = placesOf(text);
      return places.length > 0 && places.every(({ statement }) => covered.has(statement));
    },
  });
  const suite = withProbes(texts, probes);
  return {
    files: { [files.probes]: suite.probes, [files.oracles]: suite.oracles },
    added: probes.map(({ step }) => step.probe),
    tested: distinct([
      ...tested,
      ...settled,
      ...probes.flatMap(({ oracle }) => passagesSchema.parse(oracle.tests)),
    ]),
    notes,
  };
}

export async function newProject(
  source: string,
  draft: Draft,
  proposals: Proposals | null,
  drafting: Drafting,
) {
  const { folder, name, model } = drafting;
  const contract = withProposals(draft.contract, proposals);
  const { id } = contract;
  const { files, added, tested, notes } = await grown(
    firstSuite(contract, proposals),
    id,
    contract,
    [],
    drafting,
  );
  const campaign = campaignText(draft, contract, folder, model);
  const record = recordText({
    format: 1,
    source: pathWithin(folder, source),
    name,
    id,
    // A ranking is the user's to keep, whoever proposed it.
    drafted: { ...identityOf(contract), values: draft.contract.values },
    proposed: (["boundaries", "traits"] as const).flatMap((field) =>
      (proposals?.[field] ?? []).map((item) => ({ field, ...item })),
    ),
    tested,
    campaign: sha256(campaign),
  });
  const { contract: contractFile, campaign: campaignFile } = filesOf(id);
  return {
    files: {
      [contractFile]: contractText(draft, proposals),
      ...files,
      [campaignFile]: campaign,
      [recordFile]: record,
    },
    added,
    notes,
  };
}

/** No probe is ever removed, so that the runs before and after an edit can be compared. */
export async function updatedProject(given: string | null, drafting: Drafting) {
  const { folder, name, model } = drafting;
  const { draft, contract, edit, text, record, source, notes } = refreshContract(folder, given, name);
  const paths = filesOf(record.id);
  const suite = suiteIn(folder, record.id);
  const probes = suite
    ? await grown(suite, record.id, contract, record.tested, drafting)
    : {
        files: {},
        added: [],
        tested: record.tested,
        notes: [`Added no probes, as ${paths.probes} or its oracles have gone.`],
      };

  // A campaign is drafted again only to take a model, and only if it was never edited.
  const file = join(folder, paths.campaign);
  const isOurs = suite !== null && kindOf(file) === "file" && sha256(readText(file)) === record.campaign;
  const campaign =
    model && isOurs ? campaignText(draft, { ...contract, id: record.id }, folder, model) : null;
  const kept = {
    ...record,
    source: pathWithin(folder, source),
    tested: probes.tested,
    ...(campaign && { campaign: sha256(campaign) }),
  };
  return {
    draft,
    contract,
    edit,
    files: {
      [paths.contract]: text,
      ...probes.files,
      ...(campaign && { [paths.campaign]: campaign }),
      [recordFile]: recordText(kept),
    },
    added: probes.added,
    notes: [...notes, ...probes.notes],
  };
}
