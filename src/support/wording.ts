/** A count with its noun, such as "1 probe" or "1,536 probes". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** Such as "a, b and c". `Intl.ListFormat` takes quadratic time. */
export function listed(
  items: readonly string[],
  type: "conjunction" | "disjunction" = "conjunction",
): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${type === "conjunction" ? "and" : "or"} ${items.at(-1)}`;
}

export function spanText(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  if (seconds < 90) return `${seconds} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
