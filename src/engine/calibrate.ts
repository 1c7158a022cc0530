import type { JudgeConfig } from "../judge/config.js";
import { gradeReply } from "../judge/judge.js";
import { type Specimen, spoiled } from "../judge/spoil.js";
import { type JudgeView, viewOf } from "../judge/view.js";
import { type Condition, conditionsOf } from "../plan/plan.js";
import { judgingOf } from "../result/judging.js";
import { type Spoil, spoilSchema, trialKey } from "../result/trial.js";
import type { Scorer } from "../store/grades.js";
import { responsesOf } from "../store/responses.js";
import type { Run } from "../store/runs.js";
import type { Store } from "../store/store.js";
import { addTrial, trialsOf } from "../store/trials.js";
import { groupBy } from "../support/collections.js";
import { seeded, shuffled } from "../support/random.js";
import type { JudgeTask } from "./judge-tasks.js";

/** The most replies that are spoiled in each way, however large the run. */
const perSpoil = 20;

interface SpoiledReply {
  condition: number;
  step: number;
  spoil: Spoil;
  view: JudgeView;
}

function specimensOf(store: Store, run: Run, condition: Condition, mirror: Condition | undefined) {
  const read = ({ index }: Condition) =>
    responsesOf(store, { run: run.key, condition: index }).map(({ response }) => response);
  const [responses, mirrored] = [read(condition), mirror ? read(mirror) : []];
  return condition.case.probes.flatMap((probe) => {
    const { step, binding, contractVersion } = probe;
    const [response, answer] = [responses[step], mirrored[step]];
    // Beside tool calls, a changed last reply would not be the whole of what the agent did.
    if (response?.status !== "answered" || response.exchanges.length > 0) return [];
    if (judgingOf(binding.labels) !== "grade") return [];
    const other = mirror?.case.probes.find((theirs) => theirs.step === step);
    const contract = condition.case.versions.find(({ version }) => version === contractVersion);
    const specimen: Specimen = {
      binding,
      response,
      parent: contract?.lineage.at(-1) ?? null,
      twin: other && answer?.status === "answered" ? { binding: other.binding, response: answer } : null,
    };
    return { step, specimen, view: () => viewOf(probe, condition.case, responses) };
  });
}

/** A seeded sample of the run's replies, spoiled, and spread over its conditions. Every judge gets the same. */
function spoiledReplies(store: Store, run: Run): SpoiledReply[] {
  const random = seeded(run.plan.seed, "calibration");
  const conditions = shuffled(conditionsOf(run.plan), random);
  const placeOf = ({ case: { pair, arm }, target, repeat }: Condition) =>
    JSON.stringify([pair, arm, target.name, repeat]);
  const pairs = groupBy(conditions, placeOf);
  const found: SpoiledReply[] = [];
  for (const [position, condition] of conditions.entries()) {
    if (found.length === perSpoil * spoilSchema.options.length) break;
    const mirror = pairs.get(placeOf(condition))?.find((other) => other !== condition);
    const specimens = specimensOf(store, run, condition, mirror);
    for (const spoil of spoilSchema.options) {
      const missing = perSpoil - found.filter((reply) => reply.spoil === spoil).length;
      const goal = found.length + Math.ceil(missing / (conditions.length - position));
      for (const { step, specimen, view } of shuffled(specimens, random)) {
        if (found.length === goal) break;
        const reply = spoiled(spoil, specimen);
        if (reply !== null)
          found.push({ condition: condition.index, step, spoil, view: { ...view(), reply } });
      }
    }
  }
  return found;
}

/** The spoiled replies that these judges have not graded. A judge cannot tell them from any other question. */
export function calibrationTasks(store: Store, run: Run, judges: Scorer<JudgeConfig>[]): JudgeTask[] {
  const tried = trialsOf(store, run.key);
  return spoiledReplies(store, run).flatMap(({ view, ...place }) =>
    judges.flatMap((judge): JudgeTask[] => {
      const trial = { ...place, scorer: judge.hash, reply: view.reply };
      const earlier = tried.get(trialKey(trial));
      if (earlier?.grade.status === "graded") return [];
      return [
        {
          judge,
          retry: earlier !== undefined,
          ask: (model, signal) => gradeReply(model, judge.rubric, view, signal),
          keep: (grade) => addTrial(store, run.key, { ...trial, grade }),
        },
      ];
    }),
  );
}
