import { realpathSync } from "node:fs";
import { dirname, parse, resolve } from "node:path";
import { driverOf } from "../adapters/adapters.js";
import { type Compiled, compileManifest } from "../plan/compile.js";
import { isBareName, kindOf, shippedFile } from "../plan/locate.js";
import { manifestSchema, type Overrides } from "../plan/manifest.js";
import { campaignFormats, catalogue } from "../suites/suites.js";
import { type ParsedFile, parseFile } from "../support/document.js";
import { InputError } from "../support/errors.js";
import type { RunPaths } from "./paths.js";

export interface Loaded extends Compiled {
  /** Where `freeze` writes, and `run` looks: beside the campaign, or for a shipped one in the current folder. */
  lockFile: string;
  paths: RunPaths;
  /** The user's file that says which agents to test. It tells campaigns of one name apart. */
  file: string | null;
}

/** A command in a campaign file starts in that file's folder; one given as a flag, in the current folder. */
function pathsOf({ plan, oracleFiles }: Compiled, folder: string, { targets }: Overrides): RunPaths {
  const hidden = oracleFiles.map((file) => resolve(file));
  return Object.fromEntries(
    plan.targets
      .filter((target) => driverOf(target).outside)
      .map(({ name }) => {
        const flagged = targets.includes(name) && name.includes(":");
        return [name, { folder: resolve(flagged ? "." : folder), hidden }];
      }),
  );
}

/**
 * Compiles whatever `CAMPAIGN` may be: a file, the name of a shipped campaign, or another benchmark's files.
 * `parsed` is the file, for a caller that has looked into it already.
 */
export function loadCampaign(
  reference: string,
  overrides: Overrides,
  split: string | null = null,
  parsed?: ParsedFile,
): Loaded {
  const kind = kindOf(reference);
  const stem = reference.slice(0, reference.length - parse(reference).ext.length);
  const given = kind === "file" ? (parsed ?? parseFile(reference)) : null;
  const fields = given?.fields() ?? {};
  const format = campaignFormats.find(({ marks, ownsFolder }) =>
    kind === "folder" ? ownsFolder(reference) : marks.some((field) => field in fields),
  );
  if (format) {
    const compiled = format.compile(given ?? { folder: reference }, overrides, split);
    const lockFile = `${kind === "folder" ? resolve(reference) : stem}${split ? `.${split}` : ""}.lock.json`;
    return { ...compiled, lockFile, paths: pathsOf(compiled, ".", overrides), file: null };
  }
  const shipped = isBareName(reference) && !given;
  if (kind === "folder" && !shipped)
    throw new InputError(`${reference}: this folder is not a PAI-Bench release. Name a campaign file.`);
  const file = shipped ? shippedFile("campaigns", reference, "CAMPAIGN") : reference;
  if (split !== null)
    throw new InputError("--split: only PAI-Bench's files have splits. For a shipped split, use --contract.");
  if ("designation" in fields) {
    throw new InputError(
      `${file}:1: this is a contract, not a campaign. To test it: selfsame run identity --contract ${file}`,
    );
  }
  const { value, at } = (given ?? parseFile(file)).read(manifestSchema);
  // The demo's compaction is for the controls. An agent that cannot take one must still be able to pass a gate.
  const isOnAgent =
    shipped && reference === "demo" && overrides.targets.some((one) => !one.startsWith("control:"));
  const manifest = isOnAgent ? { ...value, suites: ["identity"] } : value;
  const compiled = compileManifest({ value: manifest, at }, file, overrides, catalogue);
  const naming = overrides.contracts[0] ?? (shipped ? null : file);
  return {
    ...compiled,
    lockFile: `${stem}.lock.json`,
    paths: pathsOf(compiled, dirname(file), overrides),
    file: naming && kindOf(naming) === "file" ? realpathSync(naming) : null,
  };
}
