import { logsSuite } from "../../result/logs.js";
import { hasOwnReply } from "../../result/row.js";
import type { Analysis, RunData } from "../analysis.js";
import { presenceFindings, presenceInPrompts } from "../prompts/audit.js";
import { targetsOf } from "./counts.js";
import { detail, overview } from "./findings.js";
import { type Reading, readReplies } from "./read-reply.js";

function caveats(readings: Reading[], { rows }: RunData): string[] {
  if (rows.length > 0 && !rows.some(hasOwnReply))
    return ["The tap answered by itself, so this run has prompts to audit, and no replies."];
  if (readings.length === 0 && rows[0]?.suite === logsSuite)
    return [
      "Logs have no set questions, so no reply calls for a component. `selfsame report` has what the watch saw.",
    ];
  if (readings.length === 0)
    return ["This run has nothing to audit. Tag its probes atomic, implicit or explicit."];
  const missing = readings.filter(({ row }) => row.status !== "answered").length;
  return missing > 0 ? [`${missing} of ${readings.length} probes have no answer, and are not counted.`] : [];
}

/** Which identity components each kind of prompt brought out. It reads the replies, and asks no judge. */
export function auditRun(run: RunData) {
  const readings = readReplies({ ...run, rows: run.rows.filter(hasOwnReply) });
  const prompts = presenceInPrompts(run, readings);
  const targets = targetsOf(readings);
  const first = overview(targets);
  const empty = targets.length === 0 ? { tables: [], charts: [] } : {};
  return {
    format: 1 as const,
    run: run.rows[0]?.run ?? "",
    targets,
    prompts,
    replies: readings.map(({ row, kind, sightings }) => {
      const { target, arm, contract, repeat, step, checkpoint, probe, status, text } = row;
      return { target, arm, contract, repeat, step, checkpoint, probe, kind, status, text, sightings };
    }),
    /** The overview with its heat map, then one for each target. */
    findings: [
      { ...first, ...empty, summary: [...first.summary, ...caveats(readings, run)] },
      ...presenceFindings(prompts),
      ...targets.map(detail),
    ],
  };
}
export type Audit = ReturnType<typeof auditRun>;
export type AuditedReply = Audit["replies"][number];

/** The audit's overview, as part of a report. */
export const identityComponents: Analysis = (run) => {
  const readings = readReplies(run);
  return readings.some(({ row }) => row.status === "answered") ? [overview(targetsOf(readings))] : [];
};
