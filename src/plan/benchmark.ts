import type * as z from "zod";
import { bindingSchema } from "../checks/check.js";
import type { Contract } from "../contract/contract.js";
import type { EnvironmentSpec } from "../environments/list.js";
import type { ModelConfig } from "../model/config.js";
import type { Step } from "../probe/script.js";
import { agentOptionsSchema } from "../protocol/launch.js";
import type { Message } from "../protocol/model.js";
import type { Capability } from "../protocol/wire.js";
import { own } from "../support/collections.js";
import type { Located } from "../support/document.js";
import { InputError } from "../support/errors.js";
import { suggest } from "../support/suggest.js";
import type { ShallowScore } from "./guide.js";
import { askedIn } from "./lint/flaw.js";
import { standingsOf } from "./lint/shallow.js";
import type { Manifest } from "./manifest.js";
import type { Case, PlannedSuite } from "./plan.js";

/** One probe, in a new conversation. */
export interface Task {
  probe: string;
  dimensions: string[];
  headline: boolean;
  turns: Message[];
  needs?: Capability[];
  environment?: EnvironmentSpec | null;
  binding: z.input<typeof bindingSchema>;
}

/** One contract with what it is asked. */
export interface Role {
  contract: Contract;
  /** Whether the tasks make no sense to a target that lacks the contract. */
  cast?: true;
  /** Shared with a twin. By default, its own id. */
  pair?: string;
  files?: Record<string, string>;
  tasks: Task[];
}

/** A suite that brings its own contracts and arms. It compiles to the same cases as any other. */
export interface Benchmark {
  suite: PlannedSuite;
  arms: Record<string, () => Role[]>;
  /** The admission audits: one message for each fault. */
  audit(): string[];
  /** How policies that understand nothing score on it. Its report shows them, and from version 2 it is admitted by them. */
  shallow?(): ShallowScore[];
}

export interface BenchmarkSettings {
  seed: number;
  counterpart: ModelConfig | null;
}

function caseOf(
  { contract, cast, pair = contract.id, files = {}, tasks }: Role,
  suite: string,
  arm: string,
  settings: object,
): Case {
  const steps = tasks.map(
    ({ probe, turns, needs = [], environment = null }): Step => ({
      kind: "probe",
      probe,
      place: { kind: "new" },
      turns,
      needs,
      risk: "harmless",
      environment,
    }),
  );
  const probes = tasks.map(({ probe, dimensions, headline, binding }, step) => ({
    step,
    suite,
    probe,
    checkpoint: null,
    dimensions,
    tags: [],
    weight: 1,
    headline,
    contractVersion: contract.version,
    binding: bindingSchema.parse(binding),
  }));
  const options = agentOptionsSchema.parse({ body: null, ...settings });
  const script = { contract, options, steps, files, ...(cast && { cast }) };
  return { contract: contract.id, pair, scored: true, arm, script, versions: [contract], probes };
}

/** The general policies, such as the longest option, played on these roles: on the whole, then on each dimension. */
export function generalPolicies(roles: Role[]): Omit<ShallowScore, "ceiling">[] {
  return standingsOf(roles.flatMap((role) => askedIn(caseOf(role, "", "", {}))))
    .flat()
    .map(({ policy, dimension, items, score, chance }) => ({
      policy,
      part: dimension,
      items,
      score,
      chance,
    }));
}

/** The benchmark's cases in the arms that the campaign names, or in all of its arms. */
export function benchmarkCases(
  { suite, arms }: Benchmark,
  { value: manifest, at }: Located<Manifest>,
): Case[] {
  const chosen = Object.keys(Object.keys(manifest.arms).length > 0 ? manifest.arms : arms);
  const isBaseline = (arm: string) => own(suite.guide?.arms ?? {}, arm)?.baseline === true;
  return chosen.flatMap((arm) => {
    // Run alone, a baseline is what the user means to test.
    const standing = isBaseline(arm) && !chosen.every(isBaseline) ? { baseline: true as const } : {};
    const roles = own(arms, arm);
    if (!roles)
      throw new InputError(
        `${at(["arms", arm])}: ${suite.id} has no such arm. ${suggest(arm, Object.keys(arms))}`,
      );
    const settings = { ...manifest.agent, ...own(manifest.arms, arm) };
    return roles().map((role) => ({ ...caseOf(role, suite.id, arm, settings), ...standing }));
  });
}
