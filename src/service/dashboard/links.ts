import { anchorOf } from "../../report/cells.js";
import { type Links, type Place, stepAnchor } from "../../report/html/links.js";
import { href, runPath } from "./layout.js";

export const conditionPath = (run: string, condition: number) => runPath(run, `/conditions/${condition}`);

export function linksOf(run: string): Links {
  const opened = ({ condition, step }: Place) => href(conditionPath(run, condition), { step });
  return {
    probe: (place) => `${opened(place)}#${anchorOf(place)}`,
    step: (place) => `${opened(place)}#${stepAnchor(place)}`,
    replies: (selection) => href(runPath(run, "/transcripts"), selection),
  };
}
