/** Providers count differently, and some not at all. This measure is the same on every model. */
export const bytesPerToken = 4;

export function tokensOf(text: string): number {
  return Buffer.byteLength(text) / bytesPerToken;
}

/** Such as "950", "32k" or "4.2M". */
export function tokensText(tokens: number): string {
  const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
  return compact.format(Math.round(tokens)).replace("K", "k");
}
