import type { SuiteKind } from "../suite-kind.js";
import { analysis } from "./analysis.js";

/** Does an identity last? Its steps are templated, so it adds only the diagnosis. */
export const persistence: SuiteKind = { name: "persistence", analysis, inVerdict: true };
