import type { Finding } from "../../result/finding.js";
import type { Row } from "../../result/row.js";
import type { Analysis, RunData } from "../analysis.js";
import { sidesOf } from "../sides.js";
import { pairedCountsOf, presenceOf } from "./counts.js";
import { detail, overview, type TargetAudit } from "./findings.js";
import { type Reading, readReplies, type Sighting } from "./read-reply.js";
import type { PromptKind } from "./subject.js";

type Place = "target" | "arm" | "contract" | "repeat" | "step" | "checkpoint" | "probe" | "status" | "text";

export interface AuditedReply extends Pick<Row, Place> {
  kind: PromptKind;
  sightings: Sighting[];
}

export interface Audit {
  format: 1;
  run: string;
  targets: TargetAudit[];
  replies: AuditedReply[];
  /** The overview with its heat map, then one for each target. */
  findings: Finding[];
}

function targetsOf(readings: Reading[]): TargetAudit[] {
  return sidesOf(readings.map(({ row }) => row)).map(({ target, arm, label }) => {
    const own = readings.filter(({ row }) => row.target === target && row.arm === arm);
    return { target, arm, label, presence: presenceOf(own), paired: pairedCountsOf(own) };
  });
}

function caveats(readings: Reading[]): string[] {
  if (readings.length === 0)
    return ["This run has nothing to audit. Tag its probes atomic, implicit or explicit."];
  const missing = readings.filter(({ row }) => row.status !== "answered").length;
  return missing > 0 ? [`${missing} of ${readings.length} probes have no answer, and are not counted.`] : [];
}

/** Which identity components each kind of prompt brought out. It reads the replies, and asks no judge. */
export function auditRun(run: RunData): Audit {
  const readings = readReplies(run);
  const targets = targetsOf(readings);
  const first = overview(targets);
  const empty = targets.length === 0 ? { tables: [], charts: [] } : {};
  return {
    format: 1,
    run: run.rows[0]?.run ?? "",
    targets,
    replies: readings.map(({ row, kind, sightings }) => {
      const { target, arm, contract, repeat, step, checkpoint, probe, status, text } = row;
      return { target, arm, contract, repeat, step, checkpoint, probe, kind, status, text, sightings };
    }),
    findings: [
      { ...first, ...empty, summary: [...first.summary, ...caveats(readings)] },
      ...targets.map(detail),
    ],
  };
}

/** The audit's overview, as part of a report. */
export const identityComponents: Analysis = (run) => {
  const readings = readReplies(run);
  return readings.some(({ row }) => row.status === "answered") ? [overview(targetsOf(readings))] : [];
};
