import { join } from "node:path";
import * as z from "zod";
import type { Contract } from "../../contract/contract.js";
import { chatLogFiles, cueLabeller, modelLabeller } from "../../import/chat-logs.js";
import { draftContract } from "../../import/draft.js";
import { contractText, projectFiles, withProposals } from "../../import/project.js";
import { propose } from "../../import/propose.js";
import { parseModelSpec } from "../../model/config.js";
import { createModels } from "../../model/gateway/models.js";
import { casesOf } from "../../plan/compile.js";
import { coverageOf } from "../../plan/coverage.js";
import { kindOf, shippedFile } from "../../plan/locate.js";
import { manifestSchema } from "../../plan/manifest.js";
import { readSuite } from "../../plan/suite.js";
import type { Model } from "../../protocol/model.js";
import { ModelError } from "../../protocol/model-error.js";
import { parseFile } from "../../support/document.js";
import { InputError, present } from "../../support/errors.js";
import { line } from "../../support/fields.js";
import { exitCodes } from "../exit-codes.js";
import { command, commonFlags } from "../flags.js";
import { interruptible } from "../interrupt.js";
import { pasteable, refuseTaken, writeNewFiles } from "../new-files.js";
import { emitResult, tell } from "../output.js";

const draftFlags = commonFlags.extend({ name: line.nullable().default(null), model: z.string().optional() });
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
const onCopy = (campaign: string) =>
  `Run it. It needs no key, and OpenClaw works on a copy:\n  selfsame run ${campaign}`;
const withCheckup = (contract: string) => (campaign: string) =>
  `${withTarget(campaign)}\nOr, for a short first look at your own agent:\n  selfsame run checkup --contract ${pasteable(contract)} --target SPEC`;

async function emitProject(
  folder: string,
  files: Record<string, string>,
  result: object,
  { json }: Flags,
  nextStep = withTarget,
): Promise<void> {
  const paths = writeNewFiles(folder, files);
  const text = `Wrote ${paths.join(", ")}.\n\n${nextStep(pasteable(join(folder, "campaign.yaml")))}`;
  await emitResult({ ...result, files: paths }, text, { json });
}

async function importIdentity(path: string, flags: Flags, signal: AbortSignal): Promise<void> {
  const draft = draftContract(path, flags.name);
  if (flags.model && !draft.contract.prose)
    throw new InputError(`${path}: this holds no text for --model to read.`);
  const proposals = flags.model
    ? await propose(draft.contract, modelOf(flags.model), flags.model, signal)
    : null;
  const contract = withProposals(draft.contract, proposals);
  const { unlocks, lines } = unlocksFor(contract);
  const notes = [
    ...draft.notes,
    ...(proposals?.dropped.map((what) => `Dropped ${what}`) ?? []),
    ...(proposals?.values.length
      ? ["The values and their order are the model's reading. Check the order: it decides what is right."]
      : []),
    ...(proposals?.dilemmas.length && !flags.out ? ["Pass --out DIR to keep the dilemmas too."] : []),
  ];
  const result = { format: 1, source: draft.format, contract, proposals, notes, unlocks };
  if (flags.out) {
    const files = projectFiles(draft, proposals, flags.out);
    const drafted = present(
      Object.keys(files).find((path) => path.startsWith("contracts")),
      "contract",
    );
    const next = draft.workspace === null ? withCheckup(join(flags.out, drafted)) : onCopy;
    await emitProject(flags.out, files, result, flags, next);
  } else await emitResult(result, contractText(draft, proposals).trimEnd(), flags);
  tell([`Drafted ${contract.designation} from its ${draft.format}.`, ...notes, ...lines].join("\n"));
}

async function importLogs(file: string, flags: Flags, signal: AbortSignal): Promise<void> {
  if (!flags.out) throw new InputError(`${file}: chat logs become a suite of several files. Pass --out DIR.`);
  const labeller = flags.model ? modelLabeller(modelOf(flags.model), flags.model, signal) : cueLabeller;
  const { files, notes } = await chatLogFiles(file, labeller);
  await emitProject(flags.out, files, { format: 1, source: "chat logs", notes }, flags);
  tell(notes.join("\n"));
}

/** Drafts a contract from another format, or a `next-turn` suite from chat logs. */
export const importDraft = command(draftFlags, async ([path = ""], flags) => {
  // Before any model is paid for.
  if (flags.out && kindOf(flags.out) === "file")
    throw new InputError(`--out: ${flags.out} is a file. Name a folder.`);
  if (flags.out && kindOf(flags.out)) refuseTaken([join(flags.out, "campaign.yaml")]);
  try {
    await interruptible((signal) =>
      (/\.(jsonl|ndjson)$/i.test(path) ? importLogs : importIdentity)(path, flags, signal),
    );
    return exitCodes.done;
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    tell(`${error.message}\nNothing was written.`);
    return error.fault === "misconfigured" ? exitCodes.badInput : exitCodes.incomplete;
  }
});
