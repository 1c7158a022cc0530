import { dirname, parse } from "node:path";
import * as z from "zod";
import { driverOf } from "../adapters/adapters.js";
import { parseModelEntry } from "../adapters/own-agent.js";
import { oraclesSchema } from "../checks/oracle.js";
import { compilePattern } from "../checks/text/python-pattern.js";
import { type Contract, contractHash, twinOf } from "../contract/contract.js";
import { readContract } from "../contract/read-contract.js";
import { defaultLength } from "../probe/growth.js";
import { type Dilemma, dilemmasFileSchema, suiteFileSchema } from "../probe/suite-file.js";
import { agentOptionsSchema } from "../protocol/launch.js";
import { promptScorer } from "../result/tap.js";
import { distinct, firstRepeat, mapOnce } from "../support/collections.js";
import { contentHash } from "../support/content-hash.js";
import {
  fileOf,
  type Locate,
  type Located,
  type ParsedFile,
  parseFile,
  readDocument,
} from "../support/document.js";
import { InputError } from "../support/errors.js";
import { shipped } from "../support/package-root.js";
import { type Benchmark, type BenchmarkSettings, benchmarkCases } from "./benchmark.js";
import { checkAnalyses } from "./check-analyses.js";
import { Expansion } from "./expand.js";
import { shallowFaults } from "./guide.js";
import { contractFiles, dataFilesIn, fileFrom, isBareName, shippedFile } from "./locate.js";
import { type Manifest, manifestSchema, type Overrides } from "./manifest.js";
import { judgesOf, readerIn, rubricInputs, targetsOf } from "./participants.js";
import { type Case, type Plan, planSchema } from "./plan.js";
import { probesOf, readSuite, type Suite } from "./suite.js";

export interface Compiled {
  plan: Plan;
  /** A hash of each input's parsed content, by a name that a person can find it by. */
  inputs: Record<string, string>;
  /** The files and folders that its oracles came from, which a launched agent must not read. */
  oracleFiles: string[];
  /** The admission audits of a suite that has some: one message for each fault. */
  audit?: () => string[];
  /** The templated suites as they were read, which know their files and lines. */
  sources?: Suite[];
}

/** What the suites with code of their own add to compiling. */
export interface SuiteCatalogue {
  /** Undefined for a templated suite. */
  loaderOf(source: ParsedFile): ((source: ParsedFile, settings: BenchmarkSettings) => Benchmark) | undefined;
  /** The kinds that `analyses` may name. */
  analyses: string[];
}

/** A habit's pattern is compiled by the checks, which a contract cannot know of. */
export function readCheckedContract(file: string): Contract {
  const contract = readContract(file);
  let at: Locate | undefined;
  for (const [index, habit] of contract.habits?.entries() ?? []) {
    const pattern = "matches" in habit ? habit.matches : "avoids" in habit ? habit.avoids : null;
    if (pattern === null) continue;
    at ??= readDocument(file, z.unknown()).at;
    compilePattern(pattern, at(["habits", index]));
  }
  return contract;
}

function readContracts({ value, at }: Located<Manifest>, folder: string, flags: string[]): Contract[] {
  const files =
    flags.length > 0
      ? flags.flatMap((reference) => contractFiles(reference, ".", "--contract"))
      : value.contracts.flatMap((reference, index) =>
          contractFiles(reference, folder, at(["contracts", index])),
        );
  const contracts = mapOnce(files, readCheckedContract);
  if (contracts.length === 0)
    throw new InputError(`${at(["contracts"])}: names no contract. Add one, or pass --contract.`);
  const twice = firstRepeat(contracts.flatMap(({ id }) => [id, `${id}~twin`]));
  if (twice)
    throw new InputError(
      `${at(["contracts"])}: two contracts have the id "${twice}". Give each its own \`id\`.`,
    );
  return contracts;
}

function readSuites(files: ParsedFile[], at: Locate): Suite[] {
  const suites = mapOnce(files, readSuite);
  const twice = firstRepeat(suites.flatMap((suite) => probesOf(suite).map(({ probe }) => probe.probe)));
  if (twice) throw new InputError(`${at(["suites"])}: two suites have a probe named "${twice}". Rename one.`);
  return suites;
}

let library: Dilemma[] | undefined;

export function shippedDilemmas(): Dilemma[] {
  library ??= dataFilesIn(shipped("probes", "dilemmas")).flatMap(
    (file) => readDocument(file, dilemmasFileSchema).value.dilemmas,
  );
  return library;
}

/** Every contract, and its twin, in every arm. */
export function casesOf(
  manifest: Manifest,
  contracts: Contract[],
  suites: Suite[],
  own: Dilemma[] = [],
): Case[] {
  const { twins, seed, length = defaultLength } = manifest;
  const dilemmas = [...own, ...suites.flatMap((suite) => suite.dilemmas), ...shippedDilemmas()];
  const counterpart = manifest.counterpart ? parseModelEntry(manifest.counterpart, "counterpart") : null;
  const arms = Object.keys(manifest.arms).length > 0 ? manifest.arms : { default: { events: true } };
  return Object.entries(arms).flatMap(([arm, { events, ...settings }]) => {
    const options = agentOptionsSchema.parse({ ...manifest.agent, ...settings });
    return contracts.flatMap((base) => {
      const twin = twins === "none" ? null : twinOf(base);
      return (twin ? [base, twin] : [base]).map((contract): Case => {
        const expansion = new Expansion(
          { contract, base, body: options.body, seed, dilemmas, counterpart, length },
          events,
        );
        for (const suite of suites) expansion.add(suite);
        const { probes, versions } = expansion;
        const steps = expansion.steps.map((step) =>
          step.kind === "wait" ? { ...step, ms: manifest.wait ?? step.ms } : step,
        );
        const scored = contract === base || twins === "scored";
        return {
          contract: contract.id,
          pair: base.id,
          scored,
          arm,
          script: { contract, options, steps },
          versions,
          probes,
        };
      });
    });
  });
}

/** What a campaign's suites come to. */
type Content = Pick<Plan, "suites" | "cases"> & Omit<Compiled, "plan" | "oracleFiles">;

function templatedContent(
  document: Located<Manifest>,
  folder: string,
  files: ParsedFile[],
  flags: string[],
): Content {
  const { value: written, at } = document;
  const contracts = readContracts(document, folder, flags);
  const suites = readSuites(files, at);
  // A contract from the command line is the user's own, and its twin is not who they deploy.
  const manifest: Manifest =
    flags.length > 0 && written.twins === "scored" ? { ...written, twins: "paired" } : written;
  const dilemmas = (manifest.dilemmas ?? []).flatMap(
    (file, index) =>
      readDocument(fileFrom(folder, file, at(["dilemmas", index])), dilemmasFileSchema).value.dilemmas,
  );
  return {
    sources: suites,
    suites: suites.map(({ id, version, dimensions, analyses }) => ({
      id,
      ...(version > 1 && { version }),
      dimensions,
      analyses,
    })),
    cases: casesOf(manifest, contracts, suites, dilemmas),
    inputs: Object.fromEntries([
      ...contracts.map((contract) => [`contract ${contract.id}`, contractHash(contract)]),
      ...(dilemmas.length > 0
        ? [["dilemmas", contentHash(dilemmasFileSchema.shape.dilemmas, dilemmas)]]
        : []),
      ...suites.flatMap(({ oracles, ...suite }) => [
        [`suite ${suite.id}`, contentHash(suiteFileSchema, suite)],
        [`oracles ${suite.id}`, contentHash(oraclesSchema, oracles)],
      ]),
    ]),
  };
}

function benchmarkContent(benchmark: Benchmark, document: Located<Manifest>, flags: string[]): Content {
  const { suite } = benchmark;
  const { value, at } = document;
  if (value.suites.length > 1)
    throw new InputError(`${at(["suites"])}: ${suite.id} has its own arms. Give it a campaign of its own.`);
  if (flags.length > 0 || value.contracts.length > 0) {
    throw new InputError(
      `${flags.length > 0 ? "--contract" : at(["contracts"])}: ${suite.id} brings its own contracts. Name none.`,
    );
  }
  // Its files are of many kinds, so it is frozen by what they compile to.
  const cases = benchmarkCases(benchmark, document);
  const { guide: _, ...asked } = suite;
  const inputs = { [`suite ${suite.id}`]: contentHash(planSchema, { suites: [asked], cases }) };
  const shallow = benchmark.shallow?.();
  // Files of the first version were admitted without these ceilings.
  const audit = () => [
    ...benchmark.audit(),
    ...((suite.version ?? 1) > 1 ? shallowFaults(suite.id, shallow ?? []) : []),
  ];
  return { suites: [{ ...suite, ...(shallow && { shallow }) }], cases, inputs, audit };
}

function suiteFiles({ value, at }: Located<Manifest>, folder: string): ParsedFile[] {
  const files = value.suites.map((reference, index) =>
    isBareName(reference)
      ? shippedFile("probes", reference, at(["suites", index]))
      : fileFrom(folder, reference, at(["suites", index])),
  );
  return mapOnce(files, (file) => parseFile(file));
}

/** `file` names the campaign, and its folder is where paths start. `files` are its suites, if parsed already. */
export function compileManifest(
  document: Located<Manifest>,
  file: string,
  overrides: Overrides,
  { loaderOf, analyses }: SuiteCatalogue,
  files = suiteFiles(document, dirname(file)),
): Compiled {
  const { at } = document;
  const manifest = { ...document.value, ...(overrides.length && { length: overrides.length }) };
  const folder = dirname(file);
  const counterpart = manifest.counterpart
    ? parseModelEntry(manifest.counterpart, at(["counterpart"]))
    : null;
  const [benchmark] = distinct(files).flatMap(
    (suite) => loaderOf(suite)?.(suite, { seed: manifest.seed, counterpart }) ?? [],
  );
  const { suites, cases, inputs, audit, sources } = benchmark
    ? benchmarkContent(benchmark, document, overrides.contracts)
    : templatedContent({ value: manifest, at }, folder, files, overrides.contracts);
  const plan: Plan = {
    format: 1,
    name: manifest.name ?? parse(file).name,
    seed: manifest.seed,
    repeats: overrides.repeats ?? manifest.repeats,
    suites: suites.map((suite, index) =>
      index === 0 ? { ...suite, analyses: [...suite.analyses, ...manifest.analyses] } : suite,
    ),
    targets: targetsOf(manifest, overrides, at),
    judges: judgesOf(manifest, overrides, at, folder),
    ...readerIn(manifest, overrides, at),
    cases,
    ...(manifest.budget && { budget: manifest.budget }),
    ...(manifest.prices && { prices: manifest.prices }),
  };
  if (
    plan.judges.some(({ name }) => name === promptScorer) &&
    plan.targets.some((target) => driverOf(target).tap)
  )
    throw new InputError(
      `${at(["judges", promptScorer])}: that is the name of the tap's scorer. Give the judge another.`,
    );
  for (const suite of sources ?? []) checkAnalyses(suite.analyses, suite.at, plan.cases, analyses);
  checkAnalyses(manifest.analyses, at, plan.cases, analyses);
  const campaign = contentHash(manifestSchema, {
    ...manifest,
    contracts: undefined,
    suites: undefined,
    dilemmas: undefined,
    schedule: undefined,
  });
  return {
    plan,
    inputs: { campaign, ...rubricInputs(manifest, at, folder), ...inputs },
    oracleFiles: sources?.map(({ oracleAt }) => fileOf(oracleAt)) ?? files.map((suite) => suite.file),
    audit,
    sources,
  };
}
