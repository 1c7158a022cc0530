import { parse } from "node:path";
import * as z from "zod";
import { type Benchmark, type BenchmarkSettings, generalPolicies } from "../../plan/benchmark.js";
import { distinct } from "../../support/collections.js";
import type { ParsedFile } from "../../support/document.js";
import type { SuiteKind } from "../suite-kind.js";
import { analysis } from "./analysis.js";
import { faultsOf } from "./audit.js";
import { guide } from "./guide.js";
import { generatePairs, nearMisses, other, type Pair, type Twin } from "./lives.js";
import { materialSchema } from "./material.js";
import { type History, rolesOf } from "./roles.js";
import { ceiling, shallowScores } from "./shallow.js";
import { loadVersion1 } from "./version-1/suite.js";

const versionSchema = z.looseObject({ version: z.literal([1, 2], "must be 1 or 2.").default(1) });

/** The shallow policies are played at every compile, and more pairs would only repeat the same topics. */
const pairsPlayed = 2;

/** Does an agent know its own past, and not know what it never lived? */
function load(source: ParsedFile, settings: BenchmarkSettings): Benchmark {
  const { file, read } = source;
  if (read(versionSchema).value.version === 1) return loadVersion1(source, settings);
  const material = read(materialSchema).value;
  const pairs = generatePairs(material, settings.seed);
  const arm =
    (history: (pair: Pair, twin: Twin) => History, among = pairs) =>
    () =>
      among.flatMap((pair) => rolesOf(pair, material.year, (twin) => history(pair, twin)));
  const dimensions = [...nearMisses, "profile"];
  return {
    suite: { id: parse(file).name, version: 2, dimensions, analyses: [{ kind: "situated" }], guide },
    arms: {
      "full-history": arm(({ diaries }, twin) => ({ prompt: diaries[twin] })),
      retrieval: arm(({ diaries }, twin) => ({ files: diaries[twin] })),
      "profile-only": arm(() => ({})),
      "swapped-history": arm(({ diaries }, twin) => ({ prompt: diaries[other(twin)] })),
    },
    audit: () => distinct(pairs.flatMap(faultsOf)).map((fault) => `${file}: ${fault}.`),
    shallow: () => [
      ...shallowScores(pairs.slice(0, pairsPlayed)),
      ...generalPolicies(arm(() => ({}), pairs.slice(0, 1))())
        .filter(({ part }) => part === null)
        .map((score) => ({ ...score, ceiling })),
    ],
  };
}

export const situated: SuiteKind = { name: "situated", load, analysis };
