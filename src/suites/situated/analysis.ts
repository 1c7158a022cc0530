import type { Analysis } from "../../analysis/analysis.js";
import { figureOf, figureOver, shareOf } from "../../analysis/figure.js";
import { sidesOf } from "../../analysis/sides.js";
import type { Figure } from "../../result/finding.js";
import { own as entry, grouped } from "../../support/collections.js";
import { listed } from "../../support/wording.js";
import { guide } from "./guide.js";

/** With m = 2 lives behind one profile, an agent that has only the profile is valid at most 1/m of the time. */
export const bound = 1 / 2;

const measures = ["Validity", "Margin over 1/m", "Knowledge", "Ignorance", "Intrusion", "Both twins valid"];

const isBaseline = (arm: string) => entry(guide.arms, arm)?.baseline === true;
const percent = ({ mean }: Figure) => `${Math.round((mean ?? 0) * 100)}%`;

interface Result {
  target: string;
  arm: string;
  scorer: string;
  validity: Figure;
}

/** One target's result, in the arms under test if it ran in any. */
function resultOf(all: [Result, ...Result[]]): string[] {
  const scored = all.filter(({ validity }) => validity.mean !== null);
  const first = scored.filter(({ scorer }) => scorer === scored[0]?.scorer);
  const tested = first.filter(({ arm }) => !isBaseline(arm));
  const shares = (tested.length > 0 ? tested : first).map(
    ({ arm, validity }) => `${percent(validity)} of the time in ${arm}`,
  );
  return shares.length === 0
    ? []
    : [
        `${all[0].target} gave the reply that fits its own life ${listed(shares)}, where the profile alone can earn at most 50%.`,
      ];
}

export const analysis: Analysis = ({ rows, scorers }) => {
  const data = sidesOf(rows.filter(({ headline }) => headline)).flatMap(({ target, arm, rows: own }) => {
    const twins = grouped(own, ({ pair, probe, repeat }) => `${pair} ${probe} ${repeat}`);
    const asked = twins.filter((both) => both.every(({ score }) => score !== null));
    const intrusion = figureOver(own, ({ checks }) =>
      checks.some(({ component, passed }) => component === "intrusion" && !passed),
    );
    return scorers.map((scorer) => {
      // Version 1 has these two as dimensions.
      const within = (side: string) =>
        figureOf(
          own.filter(({ labels, dimensions }) => labels.tests === side || dimensions.includes(side)),
          scorer,
        );
      const validity = figureOf(own, scorer);
      return {
        target,
        arm,
        scorer,
        validity,
        margin: validity.mean === null ? null : validity.mean - bound,
        knowledge: within("knowledge"),
        ignorance: within("ignorance"),
        intrusion,
        bothValid: shareOf(
          asked.filter((both) => both.every(({ score }) => score === 1)).length,
          asked.length,
          twins.length,
        ),
      };
    });
  });
  const leaking = data.filter(({ arm, validity }) => arm === "profile-only" && (validity.low ?? 0) > bound);
  const results = grouped(data, ({ target }) => target).flatMap(resultOf);
  return [
    {
      kind: "situated",
      title: "Situated identity",
      tabular: true,
      lead: results.length + leaking.length,
      summary: [
        ...results,
        ...leaking.map(
          ({ target }) =>
            `${target} beats the bound with the profile alone, so something tells it which twin it is.`,
        ),
        "Two lives share each profile, so validity above 0.5 can come only from the agent's own history.",
      ],
      tables: [
        {
          title: "Validity (intrusion and both twins valid are by rules)",
          columns: ["Target", "Arm", "Scorer", ...measures],
          rows: data.map((one) => Object.values(one)),
        },
      ],
      charts: [],
      data: { bound, arms: data },
    },
  ];
};
