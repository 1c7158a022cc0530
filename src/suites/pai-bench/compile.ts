import { dirname, join } from "node:path";
import type { Compiled } from "../../plan/compile.js";
import { kindOf } from "../../plan/locate.js";
import type { Overrides } from "../../plan/manifest.js";
import { judgesOf, targetsOf } from "../../plan/participants.js";
import { planSchema } from "../../plan/plan.js";
import { firstRepeat } from "../../support/collections.js";
import { contentHash } from "../../support/content-hash.js";
import { fileOf, readFields } from "../../support/document.js";
import { InputError } from "../../support/errors.js";
import { hashOf } from "../../support/hash.js";
import { caseOf } from "./case.js";
import { dimensionsOf } from "./dimensions.js";
import type { Experiment } from "./experiment.js";
import { readManifest } from "./manifest.js";
import { pairNames } from "./pairs.js";
import { readCompiledProfile } from "./profile.js";
import { profileSchema } from "./profile-files.js";
import { inSplit, readRelease, releaseFolder } from "./release.js";

function oneProfile(file: string): Experiment {
  const profile = readCompiledProfile(file);
  const { profile_id: name, agent_identity, at } = profile;
  const mode = agent_identity ? "installed" : "full-context";
  return { name, suite: null, profiles: [profile], pairs: [], modes: [mode], repeats: 1, targets: [], at };
}

function findExperiment(path: string): { experiment: Experiment; folder: string } | null {
  if (kindOf(path) === "folder") {
    const folder = releaseFolder(path);
    return folder === null ? null : { experiment: readRelease(folder), folder };
  }
  if (kindOf(path) !== "file") return null;
  const fields = readFields(path);
  const read = "experiment_id" in fields ? readManifest : "profile_id" in fields ? oneProfile : null;
  return read && { experiment: read(path), folder: dirname(path) };
}

/** Compiles a PAI-Bench release folder, manifest or compiled profile. Null if the path is none of them. */
export function compilePai(path: string, overrides: Overrides, split: string | null): Compiled | null {
  const found = findExperiment(path);
  if (!found) return null;
  const { experiment, folder } = found;
  const { name, modes, repeats, targets, at } = experiment;
  if (overrides.contracts.length > 0)
    throw new InputError(
      "--contract: PAI-Bench's oracles fit its own identities only. Run `identity` instead.",
    );
  const profiles = split === null ? experiment.profiles : inSplit(experiment.profiles, split, folder);
  const twice = firstRepeat(profiles.map(({ profile_id }) => profile_id));
  if (twice) throw new InputError(`${at(["profiles"])}: two profiles have the id "${twice}". Remove one.`);
  const pairs = pairNames(experiment.pairs, profiles, at(["counterfactual_pairs"]));
  const suite = experiment.suite ?? "pai-bench";
  const dimensions = dimensionsOf(profiles.flatMap(({ probes }) => probes));
  const plan = planSchema.parse({
    format: 1,
    name: split === null ? name : `${name}-${split}`,
    seed: 1,
    repeats: overrides.repeats ?? repeats,
    suites: [{ id: suite, dimensions, analyses: [{ kind: "pai-bench" }] }],
    targets: targetsOf({ targets }, overrides, at),
    judges: judgesOf({ judges: [] }, overrides, at),
    cases: modes.flatMap((mode) =>
      profiles.map((profile) =>
        caseOf(profile, mode, suite, pairs.get(profile.profile_id) ?? profile.profile_id),
      ),
    ),
  });
  const inputs = Object.fromEntries([
    ["campaign", hashOf({ modes, repeats, targets })],
    ...profiles.map(({ at: _at, $schema: _path, ...profile }) => [
      `profile ${profile.profile_id}`,
      contentHash(profileSchema, profile),
    ]),
  ]);
  const oracleFiles = [
    ...["bindings", "profiles"].map((name) => join(folder, name)),
    ...experiment.profiles.map((profile) => fileOf(profile.at)),
  ];
  return { plan, inputs, oracleFiles };
}
