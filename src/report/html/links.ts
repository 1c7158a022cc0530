import type { Selection } from "../../result/selection.js";

export interface Place {
  condition: number;
  step: number;
}

/** Where the evidence is: further down a report, or on a page of the dashboard. */
export interface Links {
  /** A probe's transcript. */
  probe(place: Place): string;
  /** Any step, among those around it. */
  step(place: Place): string;
  replies(selection: Selection): string;
}

/** The id of a step among its condition's steps. */
export const stepAnchor = ({ condition, step }: Place) => `s-${condition}-${step}`;

export const queryText = (selection: Selection) =>
  String(
    new URLSearchParams(
      Object.entries(selection).flatMap(([name, value]): [string, string][] =>
        value === undefined ? [] : [[name, value]],
      ),
    ),
  );
