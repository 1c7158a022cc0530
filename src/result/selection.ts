/** What a run's replies can be narrowed by. */
export const filterNames = [
  "target",
  "arm",
  "dimension",
  "kind",
  "component",
  "outcome",
  "rules",
  "column",
  "wants",
  "surface",
  "grades",
  "probe",
] as const;
export type FilterName = (typeof filterNames)[number];

/** Some of a run's replies, such as those that a figure rests on. */
export type Selection = { [Name in FilterName]?: string | undefined };

/** Names the replies to which two judges gave these grades, each to the nearest quarter. */
export function gradesText(...given: { judge: string; grade: number }[]): string {
  return given
    .map(({ judge, grade }) => `${judge} ${Math.round(grade * 4) / 4}`)
    .sort()
    .join(", ");
}
