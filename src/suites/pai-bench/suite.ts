import { dirname, join } from "node:path";
import { judgesOf, readerIn, targetsOf } from "../../plan/participants.js";
import { planSchema } from "../../plan/plan.js";
import { firstRepeat } from "../../support/collections.js";
import { contentHash } from "../../support/content-hash.js";
import { fileOf, type ParsedFile } from "../../support/document.js";
import { InputError, present } from "../../support/errors.js";
import { hashOf } from "../../support/hash.js";
import type { CampaignFormat, SuiteKind } from "../suite-kind.js";
import { analysis } from "./analysis.js";
import { caseOf } from "./case.js";
import { dimensionsOf } from "./dimensions.js";
import { type Experiment, readManifest } from "./manifest.js";
import { pairNames } from "./pairs.js";
import { readCompiledProfile } from "./profile.js";
import { profileSchema } from "./profile-files.js";
import { inSplit, readRelease, releaseFolder } from "./release.js";

function oneProfile(source: ParsedFile): Experiment {
  const profile = readCompiledProfile(source);
  const { profile_id: name, agent_identity, at } = profile;
  const mode = agent_identity ? "installed" : "full-context";
  return { name, suite: null, profiles: [profile], pairs: [], modes: [mode], repeats: 1, targets: [], at };
}

function readExperiment(source: ParsedFile): Experiment {
  return "experiment_id" in source.fields() ? readManifest(source) : oneProfile(source);
}

/** Compiles a release folder, a manifest or a compiled profile. */
const compile: CampaignFormat["compile"] = (source, overrides, split) => {
  const folder = "folder" in source ? present(releaseFolder(source.folder), "release") : dirname(source.file);
  const experiment = "folder" in source ? readRelease(folder) : readExperiment(source);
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
    ...readerIn({}, overrides, at),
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
};

export const paiBench: SuiteKind = {
  name: "pai-bench",
  analysis,
  campaigns: {
    marks: ["experiment_id", "profile_id"],
    ownsFolder: (folder) => releaseFolder(folder) !== null,
    compile,
  },
};
