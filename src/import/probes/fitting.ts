import type { DraftedProbes, Wanted } from "./drafted.js";

export function fittingProbes(_wanted: Wanted): DraftedProbes {
  return { probes: [], notes: [], settled: [] };
}
