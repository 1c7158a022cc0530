import { type Contrast, contrastSchema } from "../analysis/contrast.js";
import type { AnalysisRequest } from "../probe/suite-file.js";
import { distinct } from "../support/collections.js";
import type { Locate } from "../support/document.js";
import { InputError, InputErrors } from "../support/errors.js";
import { type Path, validate } from "../support/issues.js";
import { suggest } from "../support/suggest.js";
import type { Case } from "./plan.js";

type Fault = (path: Path, message: string) => InputError;

function checkContrast({ by, from, to, within, measures }: Contrast, cases: Case[], fault: Fault): void {
  const probes = cases.flatMap((each) => each.probes);
  const tags = distinct(probes.flatMap((probe) => probe.tags));
  const require = (path: Path, name: string, what: string, known: string[]) => {
    if (!known.includes(name)) throw fault(path, `there is no ${what} "${name}". ${suggest(name, known)}`);
  };
  const levels = by === "arm" ? distinct(cases.map(({ arm }) => arm)) : tags;
  require(["from"], from, by, levels);
  require(["to"], to, by, levels);
  if (from === to) throw fault(["to"], `is the same as \`from\`. Name another ${by}.`);
  const both = by === "tag" && probes.find((probe) => probe.tags.includes(from) && probe.tags.includes(to));
  if (both) throw fault(["to"], `the probe "${both.probe}" has both tags. Give it one of them.`);
  for (const [index, tag] of within.entries()) require(["within", index], tag, "tag", tags);
  const bound = probes.flatMap(({ binding }) => binding.checks.flatMap(({ component }) => component ?? []));
  // A contract may lack a field, and then has no check of that component.
  const known = distinct(["score", "joint", "designation", "parent", "address", "mission", "body", ...bound]);
  for (const [index, measure] of measures.entries()) require(["measures", index], measure, "measure", known);
}

/** Refuses a mistyped analysis before the run, rather than leaving its table out of the report. */
export function checkAnalyses(
  requests: readonly AnalysisRequest[],
  at: Locate,
  cases: Case[],
  kinds: string[],
): void {
  for (const [index, request] of requests.entries()) {
    const fault: Fault = (path, message) => new InputError(`${at(["analyses", index, ...path])}: ${message}`);
    if (!kinds.includes(request.kind))
      throw fault(["kind"], `there is no analysis "${request.kind}". ${suggest(request.kind, kinds)}`);
    if (request.kind !== "contrast") continue;
    const result = validate(contrastSchema, request);
    if (result.ok) checkContrast(result.value, cases, fault);
    else throw new InputErrors(result.issues.map(({ path, message }) => fault(path, message).message));
  }
}
