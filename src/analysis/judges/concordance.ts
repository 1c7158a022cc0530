import { groupBy, mean, sum } from "../../support/collections.js";

type Pair = readonly [first: number, second: number];

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return mean(sorted.slice(Math.ceil(sorted.length / 2) - 1, Math.floor(sorted.length / 2) + 1));
}

function sharesOf(grades: readonly number[]): Map<number, number> {
  const groups = groupBy(grades, (grade) => grade);
  return new Map([...groups].map(([grade, all]) => [grade, all.length / grades.length]));
}

/** Null where chance alone gives full agreement: judges who only ever say one thing have shown nothing. */
function kappa(disagreement: number, byChance: number): number | null {
  return byChance < 1e-12 ? null : 1 - disagreement / byChance;
}

/** How two judges' grades of the same replies agree. It needs at least one pair. */
export function concordance(pairs: readonly Pair[]) {
  const [xs, ys] = [pairs.map(([x]) => x), pairs.map(([, y]) => y)];
  const [meanX, meanY] = [mean(xs), mean(ys)];
  const over = (value: (x: number, y: number) => number | boolean) =>
    mean(pairs.map(([x, y]) => value(x, y)));
  const [varianceX, varianceY] = [over((x) => (x - meanX) ** 2), over((_, y) => (y - meanY) ** 2)];
  const spread = Math.sqrt(varianceX * varianceY);
  const sharesY = sharesOf(ys);
  const exact = over((x, y) => x === y);
  const exactByChance = sum([...sharesOf(xs)].map(([grade, share]) => share * (sharesY.get(grade) ?? 0)));
  return {
    exact,
    withinStep: over((x, y) => Math.abs(x - y) <= 0.25),
    meanAbsoluteDifference: over((x, y) => Math.abs(x - y)),
    /** Second minus first. */
    signedDifference: over((x, y) => y - x),
    pearson: spread === 0 ? null : over((x, y) => (x - meanX) * (y - meanY)) / spread,
    cohenKappa: kappa(1 - exact, 1 - exactByChance),
    quadraticKappa: kappa(
      over((x, y) => (x - y) ** 2),
      varianceX + varianceY + (meanX - meanY) ** 2,
    ),
  };
}

/** Each item holds every judge's grade of one reply. */
export function fleissKappa(items: readonly (readonly number[])[]): number | null {
  if (items.length === 0) return null;
  const squares = (grades: readonly number[]) =>
    sum([...sharesOf(grades).values()].map((share) => share ** 2));
  const disagreement = mean(
    items.map((grades) => ((1 - squares(grades)) * grades.length) / (grades.length - 1)),
  );
  return kappa(disagreement, 1 - squares(items.flat()));
}
