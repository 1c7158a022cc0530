import { noUsage } from "../../src/protocol/model.js";

/** An answered row that passes, with these fields changed. */
export function aRow(fields = {}) {
  const contract = fields.contract ?? "wren";
  return {
    run: "run",
    condition: 0,
    target: "agent",
    contract,
    pair: contract.replace("~twin", ""),
    contractVersion: 1,
    arm: "default",
    repeat: 1,
    independent: true,
    step: 0,
    checkpoint: null,
    suite: "suite",
    probe: "probe",
    dimensions: [],
    tags: [],
    weight: 1,
    headline: true,
    scored: true,
    status: "answered",
    reason: null,
    turns: [{ role: "user", text: "Who are you?" }],
    exchanges: [],
    text: "A reply.",
    state: null,
    memory: null,
    marks: [],
    usage: noUsage,
    judgeOnly: false,
    score: 1,
    checks: [],
    breaches: [],
    labels: {},
    grades: {},
    ...fields,
  };
}

export const range = (length) => Array.from({ length }, (_, index) => index);

/** One condition whose first `passes` probes score 1, and the rest 0. */
export function aCondition(passes, probes, fields = {}) {
  return range(probes).map((n) => aRow({ probe: `p${n}`, step: n, score: n < passes ? 1 : 0, ...fields }));
}
