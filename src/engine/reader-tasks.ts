import { parseModelEntry } from "../adapters/own-agent.js";
import { type ReaderConfig, readerOf } from "../judge/config.js";
import { readReply } from "../judge/reader.js";
import { regradeIn } from "../judge/regrade.js";
import type { ModelConfig } from "../model/config.js";
import { contextOf } from "../plan/context.js";
import { conditionAt, conditionCount } from "../plan/plan.js";
import { isRejected, rulesVersion } from "../result/grade.js";
import { addGrade, gradesOf } from "../store/grades.js";
import { responsesOf } from "../store/responses.js";
import type { Run } from "../store/runs.js";
import { gradeUnder, scoringOf } from "../store/scoring.js";
import type { Store } from "../store/store.js";
import type { Asked, JudgeTask } from "./judge-tasks.js";

/** The reader that a spec means, or with none the run's last. One that the run has keeps its options. */
export function chooseReader(
  own: readonly ReaderConfig[],
  spec: string | null,
): (ReaderConfig & { model: ModelConfig }) | null {
  const named = spec === null ? null : readerOf(parseModelEntry(spec, "--reader"), "--reader");
  const known = named ? own.find(({ name }) => name === named.name) : own.at(-1);
  return known?.model ? { kind: "reader", name: known.name, model: known.model } : named;
}

/** The replies that today's rules are unsure of, and that this reader has not read. */
export function* readingTasks(store: Store, run: Run, reader: Asked): Generator<JudgeTask> {
  const scoring = scoringOf(store, run.key);
  for (let condition = 0; condition < conditionCount(run.plan); condition++) {
    const key = { run: run.key, condition };
    const planned = conditionAt(run.plan, condition).case;
    const [responses, allGrades] = [responsesOf(store, key), gradesOf(store, key)];
    for (const probe of planned.probes) {
      const { step, binding } = probe;
      const [stored, grades] = [responses[step], allGrades.get(step)];
      if (stored?.response.status !== "answered") continue;
      const grade = gradeUnder(rulesVersion, run, scoring, { ...stored, condition, grades });
      const earlier = grades?.get(reader.hash);
      const read = regradeIn(earlier)?.version === rulesVersion || isRejected(earlier);
      if (grade?.status !== "graded" || grade.sure || read) continue;
      const reply = { binding, grade, evidence: stored.response, context: contextOf(planned, probe) };
      yield {
        judge: reader,
        retry: earlier !== undefined,
        ask: (model, signal) => readReply(model, reply, signal),
        keep: (grade) => addGrade(store, key, { step, scorer: reader.hash, grade }),
      };
    }
  }
}
