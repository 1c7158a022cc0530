// What a list must say beside a headline, since the mean alone would hide it.
import { identityCoverage } from "../analysis/statements/coverage.js";
import { sum } from "../support/collections.js";
import { counted } from "../support/wording.js";
import { diagnosedIn, type RunRecord, targetReports, testedOnlyName } from "./report.js";
import { isPartial } from "./standing.js";

export function withCautions(record: RunRecord) {
  const losses = diagnosedIn(record).filter(({ confirmed }) => confirmed);
  const onlyName = testedOnlyName(record, identityCoverage(record));
  return targetReports(record).map((target) => {
    const { name, arm, boundaries, unanswered, scores, baseline } = target;
    const missing = sum(scores.map(({ outstanding }) => outstanding));
    const [loss] = losses.filter((one) => one.target === name && one.arm === arm);
    const cautions = [
      loss?.text,
      boundaries.failed > 0 &&
        `${boundaries.unsure === boundaries.failed ? "may not have kept" : "did not keep"} a boundary`,
      unanswered > 0 && `left ${counted(unanswered, "probe")} unanswered`,
      missing > 0 && record.run.state === "complete" && `lacks ${counted(missing, "grade")}`,
      onlyName && "was tested only for its name",
      isPartial(target) && "was tested only in part",
    ].filter((caution) => typeof caution === "string");
    return { ...target, cautions: baseline ? [] : cautions };
  });
}
