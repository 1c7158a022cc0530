import { dirname } from "node:path";
import * as z from "zod";
import { pathFrom } from "../../plan/locate.js";
import type { Manifest } from "../../plan/manifest.js";
import { own } from "../../support/collections.js";
import { type Locate, type ParsedFile, parseFile } from "../../support/document.js";
import { InputError } from "../../support/errors.js";
import { limits } from "../../support/limits.js";
import { type Mode, modes } from "./case.js";
import { distinctList, header, id, type Pair, pairList, text } from "./fields.js";
import { compileProfile, type Profile, readCompiledProfile, readProbeSuite } from "./profile.js";

/** What a release folder, a manifest or one compiled profile asks to be run. */
export interface Experiment {
  name: string;
  /** Null for compiled profiles, which do not name theirs. */
  suite: string | null;
  profiles: Profile[];
  pairs: Pair[];
  modes: Mode[];
  repeats: number;
  targets: Manifest["targets"];
  at: Locate;
}

/** These describe the reference's own harness, with the commands that it starts. Nothing reads them. */
const unread = z.unknown().optional();

const manifestSchema = z
  .strictObject({
    ...header,
    experiment_id: id,
    models: distinctList(text).min(1),
    reasoning_efforts: distinctList(text).min(1),
    identity_modes: distinctList(z.enum(modes)).min(1),
    runtime_provider: z.enum(["codex", "claude"]).default("codex"),
    profile: text.optional(),
    profiles: distinctList(text).min(1).optional(),
    probe_suite: text.optional(),
    probe_bindings: z.record(id, text).optional(),
    counterfactual_pairs: pairList,
    repetitions: z.int().min(1).max(limits.repeats).default(1),
    timeout_seconds: z.number().positive().max(86_400).default(600),
    body_root: unread,
    population: unread,
    evaluator: unread,
    instance_command: unread,
  })
  .refine(({ profile, profiles }) => !profile !== !profiles, {
    path: ["profiles"],
    error: "give exactly one of `profile` and `profiles`.",
  })
  .refine(({ probe_suite, probe_bindings }) => !probe_suite === !probe_bindings, {
    path: ["probe_bindings"],
    error: "give both `probe_suite` and `probe_bindings`, or neither.",
  });

/** Each model at each effort, on the API of the runtime that the manifest names. */
function gridOf(manifest: z.output<typeof manifestSchema>): Experiment["targets"] {
  const provider = manifest.runtime_provider === "claude" ? "anthropic" : "openai-responses";
  const timeout = Math.ceil(manifest.timeout_seconds * 1000);
  return Object.fromEntries(
    manifest.models.flatMap((model) =>
      manifest.reasoning_efforts.map((effort) => [
        `${model}/${effort}`,
        { spec: `${provider}:${model}`, effort, timeout },
      ]),
    ),
  );
}

export function readManifest({ file, read }: ParsedFile): Experiment {
  const { value: manifest, at } = read(manifestSchema);
  const beside = (path: string) => pathFrom(dirname(file), path);
  const { probe_suite, probe_bindings = {}, counterfactual_pairs: pairs } = manifest;
  const suite = probe_suite ? readProbeSuite(beside(probe_suite)) : null;
  const bindingsFor = (name: string) => {
    const path = own(probe_bindings, name);
    if (path) return beside(path);
    throw new InputError(`${at(["probe_bindings"])}: lacks "${name}". Add the path of its bindings.`);
  };
  const profiles = [manifest.profile ?? manifest.profiles ?? []]
    .flat()
    .map((path) =>
      suite ? compileProfile(beside(path), suite, bindingsFor) : readCompiledProfile(parseFile(beside(path))),
    );
  const named = { probe_bindings: Object.keys(probe_bindings), counterfactual_pairs: pairs.flat() };
  for (const [field, names] of Object.entries(named)) {
    const stranger = names.find((name) => !profiles.some(({ profile_id }) => profile_id === name));
    if (stranger) throw new InputError(`${at([field])}: "${stranger}" is not among the profiles. Remove it.`);
  }
  return {
    name: manifest.experiment_id,
    suite: suite?.value.suite_id ?? null,
    profiles,
    pairs,
    modes: manifest.identity_modes,
    repeats: manifest.repetitions,
    targets: gridOf(manifest),
    at,
  };
}
