import { basename, join, resolve } from "node:path";
import * as z from "zod";
import type { Contract } from "../../contract/contract.js";
import { editLines } from "../../contract/edit.js";
import { checkFiles } from "../../engine/check/check.js";
import { chatLogFiles, modelLabeller, publishedTaskFiles, rulesLabeller } from "../../import/chat-logs.js";
import { type Draft, draftContract } from "../../import/draft.js";
import { filesOf } from "../../import/folder/campaign.js";
import { contractText } from "../../import/folder/contract-text.js";
import { readRecord, recordFile } from "../../import/folder/record.js";
import { fittingProbes } from "../../import/probes/fitting.js";
import { writeProbes } from "../../import/probes/write.js";
import { type Drafting, newProject, updatedProject } from "../../import/project.js";
import { propose, withProposals } from "../../import/propose.js";
import { parseModelSpec } from "../../model/config.js";
import { createModels } from "../../model/gateway/models.js";
import { casesOf } from "../../plan/compile.js";
import { coverageOf } from "../../plan/coverage.js";
import { kindOf, shippedFile } from "../../plan/locate.js";
import { manifestSchema } from "../../plan/manifest.js";
import { readSuite } from "../../plan/suite.js";
import type { Model } from "../../protocol/model.js";
import { ModelError } from "../../protocol/model-error.js";
import { taskFolders } from "../../suites/next-turn/published.js";
import { parseFile } from "../../support/document.js";
import { InputError, present } from "../../support/errors.js";
import { line } from "../../support/fields.js";
import { exitCodes } from "../exit-codes.js";
import { command, commonFlags } from "../flags.js";
import { interruptible } from "../interrupt.js";
import { pasteable, refuseTaken, replaceFiles, writeNewFiles } from "../new-files.js";
import { emitResult, tell } from "../output.js";

const draftFlags = commonFlags.extend({
  name: line.nullable().default(null),
  model: z.string().optional(),
  update: z.boolean().default(false),
});
type Flags = z.output<typeof draftFlags>;

function modelOf(spec: string): Model {
  const config = parseModelSpec(spec, {}, "--model");
  if (config.provider === "control")
    throw new InputError("--model: a control cannot read or label text. Name a model.");
  return createModels(process.env).get(config);
}

function unlocksFor(contract: Contract) {
  const suites = ["identity", "character"].map((name) =>
    readSuite(parseFile(shippedFile("probes", name, name))),
  );
  const [subject] = casesOf(manifestSchema.parse({ twins: "none" }), [contract], suites);
  const { applicable, probes, judged, unlocks } = coverageOf(present(subject, "case"), suites);
  const lines = [
    `${applicable} of ${probes} shipped probes apply to it; ${judged} of them need a judge.`,
    ...unlocks.map(
      ({ field, needs, probes: names }) => `Add \`${field}\` (${needs}) to unlock: ${names.join(", ")}.`,
    ),
  ];
  return { unlocks, lines };
}

const withTarget = (campaign: string) =>
  `Run it, with SPEC such as openai:MODEL or chat:URL:\n  selfsame run ${campaign} --target SPEC --judge openai:MODEL`;
const campaignIn = (folder: string) => pasteable(join(folder, "campaign.yaml"));

function howToRun({ workspace, contract }: Draft, folder: string, { model }: Flags): string {
  const campaign = campaignIn(folder);
  if (model) return `Read the probes, then run them on ${model}:\n  selfsame run ${campaign}`;
  if (workspace !== null)
    return `Run it. It needs no key, and OpenClaw works on a copy:\n  selfsame run ${campaign}`;
  const drafted = pasteable(join(folder, filesOf(contract.id).contract));
  return `${withTarget(campaign)}\nOr, for a short first look at your own agent:\n  selfsame run checkup --contract ${drafted} --target SPEC`;
}

async function emitProject(
  folder: string,
  files: Record<string, string>,
  result: object,
  { json }: Flags,
  next: string,
) {
  const paths = writeNewFiles(folder, files);
  await emitResult({ ...result, files: paths }, `Wrote ${paths.join(", ")}.\n\n${next}`, { json });
}

function draftingIn(folder: string, { name, model }: Flags, signal: AbortSignal): Drafting {
  if (!model) return { folder, name, model: null, probesFor: fittingProbes };
  const writer = modelOf(model);
  return { folder, name, model, probesFor: (wanted) => writeProbes(wanted, writer, model, signal) };
}

async function importIdentity(path: string, flags: Flags, signal: AbortSignal): Promise<void> {
  const draft = draftContract(path, flags.name);
  if (flags.model && !draft.contract.prose)
    throw new InputError(`${path}: this holds no text for --model to read.`);
  const proposals = flags.model
    ? await propose(draft.contract, modelOf(flags.model), flags.model, signal)
    : null;
  const contract = withProposals(draft.contract, proposals);
  const project = flags.out
    ? await newProject(path, draft, proposals, draftingIn(flags.out, flags, signal))
    : null;
  const { unlocks, lines } = unlocksFor(contract);
  const notes = [
    ...draft.notes,
    ...(proposals?.dropped.map((what) => `Dropped ${what}`) ?? []),
    ...(proposals?.values.length
      ? ["The values and their order are the model's reading. Check the order: it decides what is right."]
      : []),
    ...(project?.notes ?? (proposals ? ["Pass --out DIR to have the model write probes too."] : [])),
  ];
  const { format: source, citations } = draft;
  const result = {
    format: 1,
    source,
    contract,
    citations,
    proposals,
    probes: project?.added ?? [],
    notes,
    unlocks,
  };
  if (flags.out && project)
    await emitProject(flags.out, project.files, result, flags, howToRun(draft, flags.out, flags));
  else await emitResult(result, contractText(draft, proposals).trimEnd(), flags);
  tell([`Drafted ${contract.designation} from its ${draft.format}.`, ...notes, ...lines].join("\n"));
}

/** With no `--out`, the path is the drafted folder, which knows its source. */
async function updateIdentity(path: string, flags: Flags, signal: AbortSignal): Promise<void> {
  if (!flags.out && kindOf(join(path, "contracts")) !== "folder")
    throw new InputError(`--update: name the folder that was drafted from ${path}, with --out DIR.`);
  const folder = flags.out ?? path;
  const source = resolve(path) === resolve(folder) && readRecord(folder) ? null : flags.out ? path : null;
  const { draft, contract, edit, files, added, ...project } = await updatedProject(
    source,
    draftingIn(folder, flags, signal),
  );
  const paths = replaceFiles(folder, files).filter((file) => basename(file) !== recordFile);
  const campaign = join(folder, "campaign.yaml");
  const problems = kindOf(campaign) ? checkFiles([campaign]).flatMap((file) => file.problems) : [];
  const notes = [
    ...draft.notes,
    ...project.notes,
    ...problems.flatMap(({ rule, severity, message }) =>
      severity === "fault" || rule === "stale-passage" ? message : [],
    ),
  ];
  const text =
    paths.length === 0
      ? [`${folder} is up to date.`]
      : [
          ...editLines(edit),
          `Updated ${paths.join(", ")}.`,
          `\nTo see what that changed, run it and compare with an earlier run:\n  selfsame run ${campaignIn(folder)}\n  selfsame compare RUN latest`,
        ];
  const result = {
    format: 1,
    source: draft.format,
    contract,
    citations: draft.citations,
    ...edit,
    probes: added,
    notes,
    files: paths,
  };
  await emitResult(result, text.join("\n"), { json: flags.json });
  if (notes.length > 0) tell(notes.join("\n"));
}

async function importLogs(file: string, flags: Flags, signal: AbortSignal): Promise<void> {
  if (!flags.out) throw new InputError(`${file}: chat logs become a suite of several files. Pass --out DIR.`);
  const labeller = flags.model ? modelLabeller(modelOf(flags.model), flags.model, signal) : rulesLabeller;
  const { files, notes } =
    kindOf(file) === "folder"
      ? await publishedTaskFiles(file, flags.out, labeller)
      : await chatLogFiles(file, labeller);
  await emitProject(
    flags.out,
    files,
    { format: 1, source: "chat logs", notes },
    flags,
    withTarget(campaignIn(flags.out)),
  );
  tell(notes.join("\n"));
}

/** Drafts a contract from another format, or a `next-turn` suite from chat logs or UserBench's tasks. */
export const importDraft = command(draftFlags, async ([path = ""], flags) => {
  // Before any model is paid for.
  if (flags.out && kindOf(flags.out) === "file")
    throw new InputError(`--out: ${flags.out} is a file. Name a folder.`);
  const isLogs = /\.(jsonl|ndjson)$/i.test(path) || taskFolders(path).length > 0;
  if (isLogs && flags.update)
    throw new InputError(`--update: only an identity can be updated. Import ${path} into a new folder.`);
  if (flags.out && kindOf(flags.out) && !flags.update)
    refuseTaken([join(flags.out, "campaign.yaml")], isLogs ? "" : " To refresh a draft, add --update.");
  try {
    await interruptible((signal) =>
      (isLogs ? importLogs : flags.update ? updateIdentity : importIdentity)(path, flags, signal),
    );
    return exitCodes.done;
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    tell(`${error.message}\nNothing was written.`);
    return error.fault === "misconfigured" ? exitCodes.badInput : exitCodes.incomplete;
  }
});
