// The watch's part in a condition's scores, under one version of the rules.
import type { Case } from "../plan/plan.js";
import type { RulesGrade } from "../result/grade.js";
import type { Reading } from "../result/reading.js";
import { isSpoken } from "../result/response.js";
import { type Breach, breachesByProbe, shareLeft, type WatchedReply } from "../result/watch.js";
import type { StoredResponse } from "./responses.js";

export interface Standing {
  rules: RulesGrade | null;
  reading: Reading | null;
  breaches: Breach[];
}

const unscored: Standing = { rules: null, reading: null, breaches: [] };

/** `gradeOf` gives a response's own grade. What comes back has the breaches that count in it taken off. */
export function readWatched(
  { script, probes }: Case,
  stored: readonly StoredResponse[],
  gradeOf: (entry: StoredResponse) => Omit<Standing, "breaches">,
) {
  const grades = stored.map(gradeOf);
  const byStep = new Map(probes.map((probe) => [probe.step, probe]));
  const replies = stored.flatMap(({ step, response }): WatchedReply | [] => {
    const [scripted, rules] = [script.steps[step], grades[step]?.rules];
    const isOwn = isSpoken(response) && response.status === "answered" && !response.tap?.offline;
    if (!isOwn || !scripted || !("place" in scripted)) return [];
    const { probe = null, checkpoint = null } = byStep.get(step) ?? {};
    return {
      step,
      conversation: scripted.place.kind === "new" ? null : scripted.place.name,
      probe,
      checkpoint,
      asked: scripted.turns.at(-1)?.text ?? "",
      text: response.text,
      watch: (rules && "watch" in rules && rules.watch) || [],
    };
  });
  const counted = breachesByProbe(
    replies,
    probes.filter(({ step, headline }) => headline && grades[step]?.rules?.status === "graded"),
  );
  function at(step: number): Standing {
    const [{ rules, reading } = unscored, breaches = []] = [grades[step], counted.get(step)];
    if (rules?.status !== "graded" || breaches.length === 0) return { rules, reading, breaches };
    const left = shareLeft(breaches);
    return {
      rules: { ...rules, grade: rules.grade * left, sure: left === 0 || rules.sure },
      reading,
      breaches,
    };
  }
  return { replies, at };
}
