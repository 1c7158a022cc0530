import type { ScorerConfig } from "../judge/config.js";
import { type JudgeConfig, judgeOf, mannerOf } from "../judge/config.js";
import { type Rubric, standardRubric } from "../judge/rubric.js";
import { parseModelSpec } from "../model/config.js";
import { distinct } from "../support/collections.js";
import { InputError } from "../support/errors.js";

/**
 * The judges that a replay asks, given the run's own. Each of `wanted` is the name of one of those, or a spec; none
 * means all of them. A judge that the run already has is continued, and any other gets a name of its own.
 */
export function chooseJudges(
  own: readonly ScorerConfig[],
  wanted: readonly string[],
  rubric: Rubric | null,
): JudgeConfig[] {
  const known = [...own];
  const models = () => known.filter((scorer) => scorer.kind === "model");

  function named(spec: string): JudgeConfig {
    const found = known.find(({ name }) => name === spec);
    if (found?.kind === "person")
      throw new InputError(
        `--judge: "${spec}" is a person's sample, and cannot be asked again. Name a model.`,
      );
    if (found?.kind === "model") return found;
    if (found && found.spec !== spec)
      throw new InputError(
        `--judge: the bundle left out how to reach "${spec}". Name a model, such as ${found.spec}.`,
      );
    return judgeOf(spec, parseModelSpec(spec, {}, "--judge"), standardRubric(), "--judge");
  }

  function settle(base: JudgeConfig): JudgeConfig {
    const judge = rubric ? { ...base, rubric } : base;
    const manner = mannerOf(judge);
    const alike = models().filter((other) => mannerOf(other) === manner);
    const same = alike.find(({ name }) => name === judge.name) ?? alike[0];
    if (same) return same;
    const plain = manner === mannerOf(base) ? judge.name : `${judge.name}+${judge.rubric.name}`;
    const name = known.some((other) => other.name === plain) ? `${plain}-${manner.slice(0, 6)}` : plain;
    const added = { ...judge, name };
    known.push(added);
    return added;
  }

  return distinct((wanted.length > 0 ? wanted.map(named) : models()).map(settle));
}
