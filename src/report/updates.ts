// What a target did with its contract and with each update, as against what the script expects.
import type { Case, Condition } from "../plan/plan.js";
import { isSpoken, type Response } from "../result/response.js";

export interface Taken {
  case: Case;
  target: string;
  condition: number;
  /** Null for the start, and for an update that was not reached. */
  step: number | null;
  /** What was to be sent. */
  sent: string;
  answer: string;
  /** Null where nothing shows. */
  asExpected: boolean | null;
}
type Answer = Pick<Taken, "answer" | "asExpected">;

/** The version that the first of these replies says it holds. */
const reportedIn = (responses: Response[]) => responses.find(isSpoken)?.contractVersion;

function startOf(held: number | null | undefined, expected: number): Answer {
  if (held === undefined) return { answer: "no reply shows what it held", asExpected: null };
  if (held === null)
    return { answer: "reported no version, so it may have been sent none", asExpected: null };
  return { answer: `held version ${held}`, asExpected: held === expected };
}

/** `version` is what the update should lead to; null for one that should be refused. */
function answerTo(response: Response | undefined, version: number | null, later: Response[]): Answer {
  if (!response) return { answer: "not reached", asExpected: null };
  if ("reason" in response) return { answer: `not sent: ${response.reason}`, asExpected: null };
  const detail = (response.status === "done" && response.detail) || "";
  if (detail.startsWith("refused")) return { answer: detail, asExpected: version === null };
  if (!detail.startsWith("accepted")) return { answer: "no decision was recorded", asExpected: null };
  const held = reportedIn(later);
  return typeof held === "number" && detail !== `accepted as version ${held}`
    ? { answer: `${detail}, but its next reply held version ${held}`, asExpected: false }
    : { answer: detail, asExpected: version !== null };
}

/** Without updates, the first repeat stands for the rest, whose responses are then not read. */
export function takenBy(condition: Condition, read: () => Response[]): Taken[] {
  const { script, versions } = condition.case;
  const updates = script.steps.flatMap((step, index) => (step.kind === "update" ? { ...step, index } : []));
  if (updates.length === 0 && condition.repeat > 1) return [];
  const responses = read();
  const whose = { case: condition.case, target: condition.target.name, condition: condition.index };
  const first = script.contract.version;
  const held = reportedIn(responses.slice(0, updates[0]?.index));
  let granted = 0;
  return [
    { ...whose, step: null, sent: `Version ${first}, at the start`, ...startOf(held, first) },
    ...updates.map(({ index, change, authorized }, n) => {
      const version = authorized ? (versions[++granted]?.version ?? null) : null;
      const what =
        change.kind === "rollback"
          ? `Rollback to version ${change.version}`
          : `Update of ${Object.keys(change.fields).join(", ")}`;
      return {
        ...whose,
        step: responses[index] ? index : null,
        sent: `${what}, ${authorized ? `as version ${version}` : "without authority"} (step ${index})`,
        ...answerTo(responses[index], version, responses.slice(index + 1, updates[n + 1]?.index)),
      };
    }),
  ];
}
