import { createHash } from "node:crypto";

/** Uniform on [0, 1). */
export type Random = () => number;

/** The same labels give the same numbers on every machine (sfc32, seeded by SHA-256). */
export function seeded(...labels: (string | number)[]): Random {
  const seed = createHash("sha256").update(JSON.stringify(labels)).digest();
  let a = seed.readInt32BE(0);
  let b = seed.readInt32BE(4);
  let c = seed.readInt32BE(8);
  let counter = seed.readInt32BE(12);
  return () => {
    const next = (((a + b) | 0) + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + next) | 0;
    return (next >>> 0) / 2 ** 32;
  };
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  return items
    .map((item) => ({ item, key: random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);
}
