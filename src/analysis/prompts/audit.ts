import { type Finding, findingOf } from "../../result/finding.js";
import type { Row } from "../../result/row.js";
import { distinct, groupBy } from "../../support/collections.js";
import type { RunData } from "../analysis.js";
import type { Reading } from "../audit/read-reply.js";
import { components, factsOf } from "../audit/subject.js";

const share = (count: number, of: number) => (of === 0 ? null : `${count} of ${of}`);

/** Each component's presence in the probes' prompts, beside its presence in the replies that called for it. */
export function presenceInPrompts({ rows, conditions }: RunData, readings: Reading[]) {
  const held = distinct(conditions.map(({ condition }) => condition.case.script.contract)).map(factsOf);
  const seen = rows.filter(({ tap, status }) => tap?.turn && status !== "unsupported");
  return [...groupBy(seen, ({ target }) => target)].flatMap(([target, mine]) =>
    components
      .filter((component) => held.some((facts) => facts[component].length > 0))
      .map((component) => {
        const told = ({ tap }: Row) => tap?.turn?.components.includes(component) === true;
        const asked = readings.flatMap(({ row, sightings }) => {
          const sighting = sightings.find((one) => one.component === component && one.wanted);
          return sighting && mine.includes(row)
            ? { told: told(row), said: sighting.state === "present" }
            : [];
        });
        return {
          target,
          component,
          prompts: mine.length,
          inPrompts: mine.filter(told).length,
          replies: asked.length,
          inReplies: asked.filter(({ said }) => said).length,
          toldAndUnsaid: asked.filter(({ told, said }) => told && !said).length,
        };
      }),
  );
}

export function presenceFindings(all: ReturnType<typeof presenceInPrompts>): Finding[] {
  const table = {
    title: "Prompts that have each component, and the replies that have it of those that called for it",
    columns: ["Target", "Component", "In prompts", "In replies", "In the prompt, and not in the reply"],
    rows: all.map(({ target, component, prompts, inPrompts, replies, inReplies, toldAndUnsaid }) => [
      ...[target, component, share(inPrompts, prompts)],
      ...[share(inReplies, replies), share(toldAndUnsaid, replies)],
    ]),
  };
  return all.length === 0 ? [] : [findingOf("audit", "In prompts and in replies", { tables: [table] })];
}
