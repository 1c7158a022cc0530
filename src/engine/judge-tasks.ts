import type { JudgeConfig } from "../judge/config.js";
import { gradeReply, labelReply } from "../judge/judge.js";
import { viewOf } from "../judge/view.js";
import type { ModelConfig } from "../model/config.js";
import { conditionAt, conditionCount } from "../plan/plan.js";
import type { Model } from "../protocol/model.js";
import type { JudgeGrade } from "../result/grade.js";
import { isRejected } from "../result/grade.js";
import { judgingOf, labellerSchema } from "../result/judging.js";
import { addGrade, gradesOf, type Scorer } from "../store/grades.js";
import { responsesOf } from "../store/responses.js";
import type { Run } from "../store/runs.js";
import type { Store } from "../store/store.js";

/** A judge or a reader that can be called. */
export interface Asked {
  name: string;
  hash: string;
  model: ModelConfig;
}

/** One question for one judge or reader. Its prompt is built only when it is asked. */
export interface JudgeTask {
  judge: Asked;
  /** An earlier replay asked it, and got no grade. */
  retry: boolean;
  ask(model: Model, signal: AbortSignal): Promise<JudgeGrade>;
  keep(grade: JudgeGrade): void;
}

/** The answered probes that these judges have not graded, with one condition in memory at a time. */
export function* gradingTasks(store: Store, run: Run, judges: Scorer<JudgeConfig>[]): Generator<JudgeTask> {
  for (let condition = 0; condition < conditionCount(run.plan); condition++) {
    const key = { run: run.key, condition };
    const planned = conditionAt(run.plan, condition).case;
    const responses = responsesOf(store, key).map(({ response }) => response);
    const grades = gradesOf(store, key);
    for (const probe of planned.probes) {
      const { step, binding } = probe;
      const response = responses[step];
      const judging = judgingOf(binding.labels);
      if (response?.status !== "answered" || response.tap?.offline || judging === "none") continue;
      for (const judge of judges) {
        const earlier = grades.get(step)?.get(judge.hash);
        if (earlier?.status === "graded" || isRejected(earlier)) continue;
        yield {
          judge,
          retry: earlier !== undefined,
          ask: (model, signal) =>
            judging === "labels"
              ? labelReply(model, labellerSchema.parse(binding.labels.labeller), response.text, signal)
              : gradeReply(model, judge.rubric, viewOf(probe, planned, responses), signal),
          keep: (grade) => addGrade(store, key, { step, scorer: judge.hash, grade }),
        };
      }
    }
  }
}
