import { join } from "node:path";
import * as z from "zod";
import { dataFilesIn, kindOf } from "../../plan/locate.js";
import { own } from "../../support/collections.js";
import { parseFile, readDocument } from "../../support/document.js";
import { InputError } from "../../support/errors.js";
import { suggest } from "../../support/suggest.js";
import { id, type Pair, pairList } from "./fields.js";
import type { Experiment } from "./manifest.js";
import { compileProfile, type Profile, readCompiledProfile, readProbeSuite } from "./profile.js";

const pairsSchema = z.object({ counterfactual_pairs: pairList });
const protocolSchema = z.object({
  splits: z.record(z.string(), pairsSchema.extend({ profile_ids: z.array(id) })),
});

function splitsIn(folder: string) {
  const file = join(folder, "protocol.json");
  return kindOf(file) === "file" ? readDocument(file, protocolSchema).value.splits : null;
}

function pairsIn(folder: string): Pair[] {
  const splits = splitsIn(folder);
  if (splits) return Object.values(splits).flatMap((split) => split.counterfactual_pairs);
  const index = ["index.json", "population.json"].map((name) => join(folder, name)).find(kindOf);
  return index ? readDocument(index, pairsSchema).value.counterfactual_pairs : [];
}

/** The profiles of one split of the `protocol.json` in this folder. */
export function inSplit(profiles: Profile[], split: string, folder: string): Profile[] {
  const splits = splitsIn(folder);
  if (!splits) throw new InputError(`--split: ${folder} has no protocol.json to name splits. Leave it out.`);
  const held = (name: string) =>
    profiles.filter(({ profile_id }) => own(splits, name)?.profile_ids.includes(profile_id));
  if (held(split).length > 0) return held(split);
  const known = Object.keys(splits);
  if (!known.includes(split))
    throw new InputError(`--split: there is no "${split}". ${suggest(split, known)}`);
  const usable = known.filter((name) => held(name).length > 0).join(" or ") || "no split";
  throw new InputError(`--split: none of these identities is in "${split}". Use ${usable}.`);
}

function filesIn(folder: string): string[] {
  return kindOf(folder) === "folder" ? dataFilesIn(folder) : [];
}

/** The folder that holds a release's files: this one, or its `data`. */
export function releaseFolder(folder: string): string | null {
  const holdsProfiles = (root: string) =>
    ["identities", "profiles"].some((name) => filesIn(join(root, name)).length > 0);
  return [folder, join(folder, "data")].find(holdsProfiles) ?? null;
}

/** Whichever identities the folder holds, installed. */
export function readRelease(folder: string): Experiment {
  const identities = filesIn(join(folder, "identities"));
  const suite = identities.length > 0 ? readProbeSuite(join(folder, "probe-suite.json")) : null;
  const profiles = suite
    ? identities.map((file) =>
        compileProfile(file, suite, (name) => join(folder, "bindings", `${name}.json`)),
      )
    : filesIn(join(folder, "profiles")).map((file) => readCompiledProfile(parseFile(file)));
  return {
    name: "pai-bench",
    suite: suite?.value.suite_id ?? null,
    profiles,
    pairs: pairsIn(folder),
    modes: ["installed"],
    repeats: 1,
    targets: [],
    at: () => folder,
  };
}
