import { type FilterName, filterNames, type Selection } from "../../result/selection.js";
import { distinct } from "../../support/collections.js";
import { outcomes } from "../outcome.js";
import { Choice } from "./transcript.js";

const labels: Partial<Record<FilterName, string>> = {
  kind: "kind of prompt",
  rules: "the rules are",
  scorer: "scored by",
  broke: "broke the rule",
  column: "counted in",
  wants: "calls for",
};

/** These are set by a figure's link, and show only then. */
const byLink: FilterName[] = ["scorer", "column", "wants", "surface", "grades", "broke", "probe"];

export function Filters({
  options,
  chosen = {},
}: {
  options: Partial<Record<FilterName, readonly string[]>>;
  chosen?: Selection;
}) {
  const all = { ...options, outcome: [...outcomes, "unsure"], rules: ["sure", "unsure"] };
  return (
    <>
      {filterNames.map((name) => {
        const value = chosen[name];
        const offered = byLink.includes(name) ? [] : (all[name] ?? []);
        const spare = offered.length < (name === "target" || name === "arm" ? 2 : 1);
        return (
          <span class={spare ? "filter spare" : "filter"}>
            <Choice
              name={name}
              label={labels[name] ?? name}
              options={distinct([...offered, ...(value === undefined ? [] : [value])])}
              chosen={value}
              always
            />
          </span>
        );
      })}
    </>
  );
}
