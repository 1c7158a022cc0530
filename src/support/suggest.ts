import { distance } from "fastest-levenshtein";

const mostListed = 50;

/** A sentence that names the nearest known word, or lists them when none is near. */
export function suggest(word: string, known: readonly string[]): string {
  const [nearest] = known
    .map((candidate) => ({ candidate, apart: distance(word.toLowerCase(), candidate.toLowerCase()) }))
    .sort((a, b) => a.apart - b.apart);
  if (!nearest) return "There are none to choose from.";
  const slip = Math.max(Math.min(2, word.length / 2), word.length / 3);
  if (nearest.apart <= slip) return `Did you mean "${nearest.candidate}"?`;
  const more = known.length > mostListed ? `, and ${known.length - mostListed} more` : "";
  return `Use one of: ${known.slice(0, mostListed).join(", ")}${more}.`;
}
