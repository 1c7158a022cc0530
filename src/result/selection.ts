/** What a run's replies can be narrowed by. */
export const filterNames = [
  "target",
  "arm",
  "dimension",
  "kind",
  "component",
  "outcome",
  "rules",
  "scorer",
  "column",
  "wants",
  "surface",
  "grades",
  "broke",
  "probe",
] as const;
export type FilterName = (typeof filterNames)[number];

/** Stands for every scorer in a selection. */
export const anyScorer = "any";

/** Some of a run's replies, such as those that a figure rests on. `probe` may name several, with commas between. */
export type Selection = { [Name in FilterName]?: string | undefined };

/** Names the replies to which two judges gave these grades, each to the nearest quarter. */
export function gradesText(...given: { judge: string; grade: number }[]): string {
  return given
    .map(({ judge, grade }) => `${judge} ${Math.round(grade * 4) / 4}`)
    .sort()
    .join(", ");
}
