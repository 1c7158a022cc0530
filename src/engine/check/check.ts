import { basename, dirname, join, resolve } from "node:path";
import * as z from "zod";
import { oracleFileSchema } from "../../checks/oracle-file.js";
import { readContract } from "../../contract/read-contract.js";
import { readRubric } from "../../judge/rubric.js";
import { type Compiled, compileManifest } from "../../plan/compile.js";
import { type Coverage, coverageOf } from "../../plan/coverage.js";
import { checkFrozen } from "../../plan/freeze.js";
import { dataFilesIn, isBareName, kindOf, pathFrom } from "../../plan/locate.js";
import { manifestSchema, noOverrides } from "../../plan/manifest.js";
import { checkVariables } from "../../plan/suite.js";
import { dilemmasFileSchema } from "../../probe/suite-file.js";
import { releaseFolder } from "../../suites/pai-bench/release.js";
import { benchmarkKind } from "../../suites/read-benchmark.js";
import { type Locate, readDocument } from "../../support/document.js";
import { InputError, InputErrors } from "../../support/errors.js";
import { loadCampaign } from "../load.js";
import { type FileKind, fileKind } from "./file-kind.js";
import { dilemmaProblems, type Problem, planProblems } from "./problems.js";

interface Findings {
  problems: Problem[];
  coverage: Coverage[];
}

export interface Checked extends Findings {
  file: string;
  /** Null when the file could not be read at all. */
  kind: FileKind | null;
}

const nothing: Findings = { problems: [], coverage: [] };

function findingsOf(compiled: Compiled, at: Locate): Findings {
  const { plan, sources } = compiled;
  const own = plan.cases.filter(({ contract, pair, arm }) => contract === pair && arm === plan.cases[0]?.arm);
  return {
    problems: planProblems(compiled, at),
    coverage: sources ? own.map((subject) => coverageOf(subject, sources)) : [],
  };
}

/** Checks what a campaign of just these would run. */
function tryOut(file: string, contracts: string[], suites: string[]): Findings {
  const at = () => `${file}:1`;
  const value = manifestSchema.parse({ contracts, suites });
  return findingsOf(compileManifest({ value, at }, "check", noOverrides), at);
}

/** A path that cannot be taken for the bare name of something shipped. */
const asPath = (file: string) => (isBareName(file) ? `./${file}` : file);

function checkSuite(file: string, contracts: string[]): Findings {
  if (benchmarkKind(file)) return tryOut(file, [], [asPath(file)]);
  if (contracts.length > 0) return tryOut(file, contracts.map(asPath), [asPath(file)]);
  return { ...tryOut(file, ["tally"], [asPath(file)]), coverage: [] };
}

function checkOracles(file: string, contracts: string[]): Findings {
  const { value, at } = readDocument(file, oracleFileSchema);
  checkVariables(value, [], at);
  const suite = join(dirname(file), "..", "probes", basename(file));
  if (kindOf(suite) === "file" && resolve(suite) !== resolve(file)) return checkSuite(suite, contracts);
  const message = `${file}:1: there is no ${suite}, so only its form was checked. Check the suite that uses it.`;
  return { ...nothing, problems: [{ rule: "no-suite", severity: "warning", message }] };
}

function checkDilemmas(file: string): Findings {
  const { value, at } = readDocument(file, dilemmasFileSchema);
  return { ...nothing, problems: dilemmaProblems(value.dilemmas, at) };
}

function checkCampaign(reference: string): Findings {
  const loaded = loadCampaign(reference, noOverrides);
  checkFrozen(loaded, loaded.lockFile);
  if (kindOf(reference) !== "file") return findingsOf(loaded, () => reference);
  const { value, at } = readDocument(reference, z.looseObject({ dilemmas: manifestSchema.shape.dilemmas }));
  const { problems, coverage } = findingsOf(loaded, at);
  const dilemmas = (value.dilemmas ?? []).flatMap(
    (file) => checkDilemmas(pathFrom(dirname(reference), file)).problems,
  );
  return { problems: [...problems, ...dilemmas], coverage };
}

const checkers: Record<FileKind, (file: string, contracts: string[]) => Findings> = {
  contract: (file) => tryOut(file, [asPath(file)], ["identity", "character"]),
  suite: checkSuite,
  oracles: checkOracles,
  dilemmas: checkDilemmas,
  campaign: checkCampaign,
  rubric: (file) => readRubric(file) && nothing,
  // Its campaign's check compares it with the inputs.
  lock: () => nothing,
};

/** The result, or the input error that stopped it. */
function attempt<T>(work: () => T): T | InputError {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

function kindAt(reference: string): FileKind {
  const found = kindOf(reference);
  return found === "folder" || (found === null && isBareName(reference)) ? "campaign" : fileKind(reference);
}

/** A folder that is no release of PAI-Bench stands for the files in it. */
function filesAt(reference: string): string[] {
  const files =
    kindOf(reference) === "folder" && releaseFolder(reference) === null ? dataFilesIn(reference) : [];
  return files.length > 0 ? files : [reference];
}

/** Checks every file, whatever the others hold. A suite is tried on the contracts given beside it, or on a shipped one. */
export function checkFiles(references: string[]): Checked[] {
  const files = [...new Set(references.flatMap(filesAt))].map((file) => ({
    file,
    kind: attempt(() => kindAt(file)),
  }));
  const contracts = files.flatMap(({ file, kind }) =>
    kind === "contract" && !(attempt(() => readContract(file)) instanceof InputError) ? file : [],
  );
  return files.map(({ file, kind }) => {
    const findings = kind instanceof InputError ? kind : attempt(() => checkers[kind](file, contracts));
    const known = { file, kind: kind instanceof InputError ? null : kind };
    if (!(findings instanceof InputError)) return { ...known, ...findings };
    const faults = findings instanceof InputErrors ? findings.faults : [findings.message];
    return {
      ...known,
      coverage: [],
      problems: faults.map((message) => ({ rule: "invalid", severity: "fault", message })),
    };
  });
}
