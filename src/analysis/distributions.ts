/** The normal distribution's 0.975 quantile. */
export const z = 1.959963984540054;

/** P(|T| <= sqrt(df) tan(angle)). For whole degrees of freedom it is a finite series in the angle's cosine. */
function centralMass(angle: number, df: number): number {
  const odd = df % 2 === 1;
  const cosine = Math.cos(angle);
  let series = 0;
  let term = odd ? cosine : 1;
  for (let power = odd ? 1 : 0; power <= df - 2; power += 2) {
    series += term;
    term *= (cosine ** 2 * (power + 1)) / (power + 2);
  }
  const mass = Math.sin(angle) * series;
  return odd ? ((angle + mass) * 2) / Math.PI : mass;
}

const quantiles = new Map<number, number>();

/** Student's 0.975 quantile, for whole degrees of freedom. */
export function studentT(df: number): number {
  const known = quantiles.get(df);
  if (known !== undefined) return known;
  let [low, high] = [0, Math.PI / 2];
  while (high - low > 1e-15) {
    const middle = (low + high) / 2;
    if (centralMass(middle, df) < 0.95) low = middle;
    else high = middle;
  }
  const quantile = Math.sqrt(df) * Math.tan(low);
  quantiles.set(df, quantile);
  return quantile;
}

/** P(X >= heads) for a coin, by default a fair one. Summed as logarithms, since the terms overflow past 1,000 tosses. */
export function coinTail(heads: number, tosses: number, chance = 0.5): number {
  if (heads <= 0) return 1;
  let logTerm = tosses * Math.log(chance);
  let tail = 0;
  for (let count = tosses; count >= heads; count--) {
    tail += Math.exp(logTerm);
    logTerm += Math.log((count / (tosses - count + 1)) * ((1 - chance) / chance));
  }
  return Math.min(1, tail);
}
