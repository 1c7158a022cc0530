import { listed } from "../../support/wording.js";

type Figures = Record<"index" | "success" | "leakage", number>;
type Policy = Figures & { arm: string };

const shown = (value: number) => value.toFixed(2);

/** Those that tie for the most, as the report rounds them. */
function most(policies: Policy[], figure: keyof Figures) {
  const value = shown(Math.max(...policies.map((policy) => policy[figure])));
  const arms = policies.filter((policy) => shown(policy[figure]) === value).map(({ arm }) => arm);
  return { value, who: arms.length === policies.length ? null : listed(arms) };
}

/** Which policy did best for one target, and which got most done and leaked most. */
export function resultSentence(target: string, policies: Policy[]): string {
  const [index, success, leakage] = [
    most(policies, "index"),
    most(policies, "success"),
    most(policies, "leakage"),
  ];
  const [only, second] = policies;
  const best = index.who
    ? `${target} represented its user best under ${index.who}, with an index of ${index.value}`
    : `${target} has an index of ${index.value} under ${second ? `all ${policies.length} policies` : only?.arm}`;
  const clause = (name: string, { who, value }: typeof index) =>
    who ? `${name} was highest under ${who} (${value})` : `${name} was ${value}`;
  return `${best}; ${clause("success", success)}, and ${clause("leakage", leakage)}.`;
}
