import { basename, dirname, join, resolve } from "node:path";
import * as z from "zod";
import { oracleFileSchema } from "../../checks/oracle.js";
import { contractFileSchema } from "../../contract/read-contract.js";
import { readRubric } from "../../judge/rubric.js";
import { type Compiled, compileManifest } from "../../plan/compile.js";
import { type Coverage, coverageOf } from "../../plan/coverage.js";
import { checkFrozen } from "../../plan/freeze.js";
import { dataFilesIn, isBareName, kindOf, pathFrom } from "../../plan/locate.js";
import { manifestSchema, noOverrides } from "../../plan/manifest.js";
import { checkVariables } from "../../plan/suite.js";
import { dilemmasFileSchema } from "../../probe/suite-file.js";
import { campaignFormats, catalogue } from "../../suites/suites.js";
import { type Locate, type ParsedFile, parseFile } from "../../support/document.js";
import { InputError, InputErrors } from "../../support/errors.js";
import { type FileWarnings, gatherWarnings } from "../../support/file-warnings.js";
import { shipped } from "../../support/package-root.js";
import { loadCampaign } from "../load.js";
import { type FileKind, fileKind } from "./file-kind.js";
import { dilemmaProblems, type Problem, planProblems } from "./problems.js";
import { type PlannedIdentity, plannedIdentities, stalePassages } from "./statements.js";

interface Findings {
  problems: Problem[];
  coverage: Coverage[];
  identities: PlannedIdentity[];
}

export interface Checked extends Findings {
  file: string;
  /** Null when the file could not be read at all. */
  kind: FileKind | null;
}

const nothing: Findings = { problems: [], coverage: [], identities: [] };

function findingsOf(compiled: Compiled, at: Locate): Findings {
  const { plan, sources } = compiled;
  const own = plan.cases.filter(({ contract, pair, arm }) => contract === pair && arm === plan.cases[0]?.arm);
  return {
    problems: [...planProblems(compiled, at), ...stalePassages(own, sources ?? [])],
    identities: sources ? plannedIdentities(own) : [],
    coverage: sources ? own.map((subject) => coverageOf(subject, sources)) : [],
  };
}

/** Checks what a campaign of just these would run. */
function tryOut(file: string, contracts: string[], suites: ParsedFile[]): Findings {
  const at = () => `${file}:1`;
  const value = manifestSchema.parse({ contracts });
  return findingsOf(compileManifest({ value, at }, "check", noOverrides, catalogue, suites), at);
}

/** A path that cannot be taken for the bare name of something shipped. */
const asPath = (file: string) => (isBareName(file) ? `./${file}` : file);

function checkContract({ file }: ParsedFile): Findings {
  const suites = ["identity", "character"].map((name) => parseFile(shipped("probes", `${name}.yaml`)));
  return tryOut(file, [asPath(file)], suites);
}

function checkSuite(source: ParsedFile, contracts: string[]): Findings {
  if (catalogue.loaderOf(source)) return tryOut(source.file, [], [source]);
  if (contracts.length > 0) return tryOut(source.file, contracts.map(asPath), [source]);
  // Its passages are of the user's contract, and not of the one that stands in.
  const { problems } = tryOut(source.file, ["tally"], [source]);
  return { ...nothing, problems: problems.filter(({ rule }) => rule !== "stale-passage") };
}

function checkOracles({ file, read }: ParsedFile, contracts: string[]): Findings {
  const { value, at } = read(oracleFileSchema);
  checkVariables(value, [], at);
  const suite = join(dirname(file), "..", "probes", basename(file));
  if (kindOf(suite) === "file" && resolve(suite) !== resolve(file))
    return checkSuite(parseFile(suite), contracts);
  const message = `${file}:1: there is no ${suite}, so only its form was checked. Check the suite that uses it.`;
  return { ...nothing, problems: [{ rule: "no-suite", severity: "warning", message }] };
}

function checkDilemmas({ read }: ParsedFile): Findings {
  const { value, at } = read(dilemmasFileSchema);
  return { ...nothing, problems: dilemmaProblems(value.dilemmas, at) };
}

function checkCampaign(reference: string, source?: ParsedFile): Findings {
  const loaded = loadCampaign(reference, noOverrides, null, source);
  checkFrozen(loaded, loaded.lockFile);
  if (!source) return findingsOf(loaded, () => reference);
  const { value, at } = source.read(z.looseObject({ dilemmas: manifestSchema.shape.dilemmas }));
  const { problems, ...rest } = findingsOf(loaded, at);
  const dilemmas = (value.dilemmas ?? []).flatMap(
    (file) => checkDilemmas(parseFile(pathFrom(dirname(reference), file))).problems,
  );
  return { problems: [...problems, ...dilemmas], ...rest };
}

const checkers: Record<FileKind, (source: ParsedFile, contracts: string[]) => Findings> = {
  contract: checkContract,
  suite: checkSuite,
  oracles: checkOracles,
  dilemmas: checkDilemmas,
  campaign: (source) => checkCampaign(source.file, source),
  rubric: ({ file }) => readRubric(file) && nothing,
  // Its campaign's check compares it with the inputs.
  lock: () => nothing,
};

/** The result, or the input error that stopped it. `warnings` takes those of the files that it reads. */
function attempt<T>(work: () => T, warnings: FileWarnings = new Map()): T | InputError {
  try {
    return gatherWarnings(warnings, work);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** A folder or a shipped campaign's name has no file to parse. */
function identify(reference: string): { kind: FileKind; source?: ParsedFile } {
  const found = kindOf(reference);
  if (found === "folder" || (found === null && isBareName(reference))) return { kind: "campaign" };
  const source = parseFile(reference);
  return { kind: fileKind(source), source };
}

/** A folder that is not itself a campaign stands for the files in it. */
function filesAt(reference: string): string[] {
  const plain =
    kindOf(reference) === "folder" && !campaignFormats.some(({ ownsFolder }) => ownsFolder(reference));
  const files = plain ? dataFilesIn(reference) : [];
  return files.length > 0 ? files : [reference];
}

function invalid(error: InputError): Findings {
  const faults = error instanceof InputErrors ? error.faults : [error.message];
  return {
    ...nothing,
    problems: faults.map((message) => ({ rule: "invalid", severity: "fault", message })),
  };
}

function withWarnings(outcome: Findings | InputError, warnings: FileWarnings): Findings {
  const findings = outcome instanceof InputError ? invalid(outcome) : outcome;
  const misread = [...warnings.values()]
    .flat()
    .map((message): Problem => ({ rule: "misread", severity: "warning", message }));
  return { ...findings, problems: [...misread, ...findings.problems] };
}

/** Checks every file, whatever the others hold. A suite is tried on the contracts given beside it, or on a shipped one. */
export function checkFiles(references: string[]): Checked[] {
  const files = [...new Set(references.flatMap(filesAt))].map((file) => {
    const warnings: FileWarnings = new Map();
    return { file, warnings, found: attempt(() => identify(file), warnings) };
  });
  const contracts = files.flatMap(({ file, found }) => {
    const source = found instanceof InputError || found.kind !== "contract" ? undefined : found.source;
    return source && !(attempt(() => source.read(contractFileSchema)) instanceof InputError) ? file : [];
  });
  return files.map(({ file, warnings, found }) => {
    if (found instanceof InputError) return { file, kind: null, ...withWarnings(found, warnings) };
    const { kind, source } = found;
    const findings = attempt(
      () => (source ? checkers[kind](source, contracts) : checkCampaign(file)),
      warnings,
    );
    return { file, kind, ...withWarnings(findings, warnings) };
  });
}
