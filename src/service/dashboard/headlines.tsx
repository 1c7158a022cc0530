import { TargetName } from "../../report/html/page.js";
import { FigureView, tintOf } from "../../report/html/tables.js";
import { leadingScores } from "../../report/standing.js";
import { listed } from "../../support/wording.js";
import type { RunFigures } from "./figures.js";
import { linksOf } from "./links.js";

const shownTargets = 6;

const meanOf = (target: RunFigures[number]) => leadingScores(target).headline.mean ?? 0;

/** Below this, being no worse than before says little. */
const leastWell = 0.75;

export const isWell = (target: RunFigures[number]) =>
  target.cautions.length === 0 && meanOf(target) >= leastWell;

/** Each target's lowest headline. Where some must be left out, those that did well are. */
export function Headlines({ run, figures }: { run: string; figures: RunFigures }) {
  const worst = figures.toSorted((a, b) => Number(isWell(a)) - Number(isWell(b))).slice(0, shownTargets);
  return (
    <ul class="headlines">
      {figures
        .filter((target) => worst.includes(target))
        .map((target) => {
          const { name, arm, cautions, scores } = target;
          const { headline, scorer } = leadingScores(target);
          // No green beside a caution.
          const tint = tintOf(cautions.length > 0 && meanOf(target) > 0.5 ? 0.5 : headline.mean);
          return (
            <li class={tint}>
              <TargetName {...target} />{" "}
              <a
                class="replies"
                href={linksOf(run).replies({ target: name, arm, column: "headline", scorer })}
              >
                <FigureView figure={headline} />
              </a>
              {scores.length > 1 && <small>{`by ${scorer}`}</small>}
              {cautions.length > 0 && <p>{`It ${listed(cautions)}.`}</p>}
            </li>
          );
        })}
      {figures.length > shownTargets && <li>{`and ${figures.length - shownTargets} more`}</li>}
    </ul>
  );
}
