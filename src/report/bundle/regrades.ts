import type { Grader } from "../../judge/config.js";
import { regradeIn, regradeOf } from "../../judge/regrade.js";
import type { Plan } from "../../plan/plan.js";
import { outcomeText, recompute } from "../../plan/regrade.js";
import type { RulesGrade } from "../../result/grade.js";
import type { Response } from "../../result/response.js";
import type { Entry } from "./format.js";

/** Gives a bundle's entries, in order, with every grade by rules worked out again from what the bundle holds. */
export class Regrades {
  #plan: Plan | null = null;
  #version = 1;
  readonly #graders = new Map<string, Grader>();
  /** A condition's grades follow its responses, so the latest at each step is the one that they grade. */
  readonly #responses = new Map<number, { condition: number; response: Response }>();

  of(entry: Entry, differs: (was: string, now: string) => void): Entry {
    if (entry.kind === "selfsame-bundle") this.#version = entry.rules;
    if (entry.kind === "plan") this.#plan ??= entry.plan;
    if (entry.kind === "judge") this.#graders.set(entry.hash, entry.judge);
    const plan = this.#plan;
    if (!plan) return entry;
    const compared = (was: RulesGrade | null, now: RulesGrade | null) => {
      if (outcomeText(was) !== outcomeText(now)) differs(outcomeText(was), outcomeText(now));
      return now;
    };
    if (entry.kind === "response") {
      this.#responses.set(entry.step, entry);
      const recorded = { version: this.#version, rules: entry.rules, answers: [] };
      return { ...entry, rules: compared(entry.rules, recompute(plan, entry, entry.response, recorded)) };
    }
    const grader = entry.kind === "grade" && this.#graders.get(entry.scorer);
    const recorded =
      grader && (grader.kind === "reader" || grader.kind === "rules") && regradeIn(entry.grade);
    if (!recorded) return entry;
    const graded = this.#responses.get(entry.step);
    if (graded?.condition !== entry.condition) throw new Error("it is out of order");
    if (grader.kind === "rules" && (recorded.version !== grader.version || recorded.answers.length > 0))
      throw new Error("it is not a grade by those rules");
    const rules = compared(recorded.rules, recompute(plan, entry, graded.response, recorded));
    if (!rules) throw new Error("its response was not answered");
    const { raw, usage, attempts } = entry.grade;
    return { ...entry, grade: { ...regradeOf({ ...recorded, rules }), raw, usage, attempts } };
  }
}
