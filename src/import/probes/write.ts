import type { Model } from "../../protocol/model.js";
import type { DraftedProbes, Wanted } from "./drafted.js";

export async function writeProbes(
  _wanted: Wanted,
  _model: Model,
  _by: string,
  _signal: AbortSignal,
): Promise<DraftedProbes> {
  return { probes: [], notes: [] };
}
