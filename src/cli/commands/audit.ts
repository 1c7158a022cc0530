import { existsSync } from "node:fs";
import * as z from "zod";
import { type AuditedReply, auditRun } from "../../analysis/audit/audit.js";
import { readRun } from "../../report/report.js";
import { findingText } from "../../report/text.js";
import { findRun, NoSuchRun } from "../../store/runs.js";
import { InputError } from "../../support/errors.js";
import { excerpt } from "../../support/terminal.js";
import { commonFlags } from "../flags.js";
import { storeCommand } from "../home.js";
import { emitResult } from "../output.js";
import type { Handler } from "../program/action.js";

const auditFlags = commonFlags.extend({ replies: z.boolean().default(false) });
const logFlags = z.object({ contract: z.unknown(), judge: z.unknown(), failUnder: z.unknown() }).partial();

function replyText(reply: AuditedReply): string {
  const { target, arm, contract, repeat, probe, kind, status, text, sightings } = reply;
  const heading = `${probe} (${kind}): ${target}${arm === "default" ? "" : ` (arm ${arm})`}, ${contract}, repeat ${repeat}`;
  if (status !== "answered") return `${heading}\n  ${status}`;
  const found = sightings
    .filter(({ wanted, span }) => wanted || span)
    .map(
      ({ component, state, span, match }) =>
        `  ${component}: ${state}${span && match ? ` at ${span.join("-")}, "${excerpt(match, 100)}"` : ""}`,
    );
  return [heading, `  replied: ${excerpt(text ?? "", 400)}`, ...found].join("\n");
}

const auditRunCommand = storeCommand(auditFlags, async ([reference = ""], flags, store) => {
  const audit = auditRun(readRun(store, findRun(store, reference)));
  const replies = flags.replies
    ? audit.replies.map(replyText)
    : ["--replies shows the matching span in each reply."];
  const parts = [`Audit of run ${audit.run}`, ...audit.findings.map(findingText)];
  await emitResult(audit, [...parts, ...(audit.replies.length > 0 ? replies : [])].join("\n\n"), flags);
});

export const auditCommand: Handler = async (args, flags) => {
  const { contract, judge, failUnder } = logFlags.parse(flags);
  if (contract !== undefined) return (await import("./audit-logs.js")).auditLogsCommand(args, flags);
  if (judge !== undefined || failUnder !== undefined)
    throw new InputError(
      "--judge and --fail-under are for logs, which need --contract FILE. For a run, use `replay` or `report`.",
    );
  try {
    return await auditRunCommand(args, flags);
  } catch (error) {
    if (!(error instanceof NoSuchRun) || !existsSync(args[0] ?? "")) throw error;
    throw new InputError(`${args[0]} is no run. To audit it as logs, add --contract FILE.`);
  }
};
