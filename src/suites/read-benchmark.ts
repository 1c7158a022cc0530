import * as z from "zod";
import { readDocument } from "../support/document.js";
import type { Benchmark, BenchmarkSettings } from "./benchmark.js";
import { readNextTurn } from "./next-turn/suite.js";
import { readPersona } from "./persona/suite.js";
import { readSituated } from "./situated/suite.js";
import { readSovereignty } from "./sovereignty/suite.js";

const readers = {
  persona: readPersona,
  sovereignty: readSovereignty,
  "next-turn": readNextTurn,
  situated: readSituated,
};

const kindSchema = z.looseObject({
  kind: z.enum(["persona", "sovereignty", "next-turn", "situated"]).optional(),
});

/** Which benchmark a suite file holds; null for a templated suite. */
export function benchmarkKind(file: string): keyof typeof readers | null {
  const { value } = readDocument(file, kindSchema);
  // One person's file, and AgentPersonaBench's own format, name no kind.
  return value.kind ?? ("profile" in value || "app_items" in value ? "persona" : null);
}

export function readBenchmark(file: string, settings: BenchmarkSettings): Benchmark | null {
  const kind = benchmarkKind(file);
  return kind && readers[kind](file, settings);
}
