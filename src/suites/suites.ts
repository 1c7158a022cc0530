import * as z from "zod";
import type { Analysis } from "../analysis/analysis.js";
import { identityComponents } from "../analysis/audit/audit.js";
import { contrast } from "../analysis/contrast.js";
import { differences } from "../analysis/differences.js";
import { reliability } from "../analysis/reliability.js";
import { twins } from "../analysis/twins.js";
import { voice } from "../analysis/voice/finding.js";
import type { SuiteCatalogue } from "../plan/compile.js";
import type { ParsedFile } from "../support/document.js";
import { survival } from "./drift/analysis.js";
import { nextTurn } from "./next-turn/suite.js";
import { paiBench } from "./pai-bench/suite.js";
import { persistence } from "./persistence/suite.js";
import { persona } from "./persona/suite.js";
import { situated } from "./situated/suite.js";
import { sovereignty } from "./sovereignty/suite.js";
import type { CampaignFormat, SuiteKind } from "./suite-kind.js";

export const suiteKinds: SuiteKind[] = [persona, sovereignty, nextTurn, situated, paiBench, persistence];

/** What a suite or a campaign can ask for under `analyses`, by kind. */
export const analyses: Record<string, Analysis> = {
  ...Object.fromEntries(suiteKinds.map(({ name, analysis }) => [name, analysis])),
  components: identityComponents,
  contrast,
  differences,
  "pass-k": reliability,
  survival,
  twins,
  voice,
};

const loadable = suiteKinds.filter(({ load }) => load);
const kindSchema = z.looseObject({ kind: z.enum(loadable.map(({ name }) => name)).optional() });

/** Undefined for a templated suite. */
function loaderOf(source: ParsedFile): SuiteKind["load"] {
  const { value } = source.read(kindSchema);
  return loadable.find(({ name, marks }) =>
    value.kind ? name === value.kind : marks?.some((field) => field in value),
  )?.load;
}

export const catalogue: SuiteCatalogue = { loaderOf, analyses: Object.keys(analyses) };

export const campaignFormats: CampaignFormat[] = suiteKinds.flatMap(({ campaigns }) => campaigns ?? []);
