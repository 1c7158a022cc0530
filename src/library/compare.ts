import * as z from "zod";
import { compareRuns } from "../analysis/compare/compare.js";
import { withStore } from "../cli/home.js";
import { readRun } from "../report/report.js";
import { findRun } from "../store/runs.js";
import type * as api from "./api.js";
import { readOptions, storeOptions } from "./options.js";

const name = z.string().min(1).optional();
const compareOptions = storeOptions.extend({ scorer: name, baselineTarget: name, candidateTarget: name });

export const compare: typeof api.compare = async (baseline, candidate, options) => {
  const { home, ...choices } = readOptions(compareOptions, options);
  return withStore({ home }, "existing", async (store) => {
    const read = (reference: string) => readRun(store, findRun(store, reference));
    return compareRuns(read(baseline), read(candidate), choices);
  });
};
