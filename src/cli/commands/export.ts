import * as z from "zod";
import { exportCsv, exportJsonl } from "../../report/export.js";
import { findRun } from "../../store/runs.js";
import { exitCodes } from "../exit-codes.js";
import { commonFlags, readFlags } from "../flags.js";
import { withStore } from "../home.js";
import { emit } from "../output.js";
import type { Handler } from "../program/action.js";

const exporters = { jsonl: exportJsonl, csv: exportCsv };
const exportFlags = commonFlags.extend({ format: z.enum(["jsonl", "csv"]).default("jsonl") });

export const exportCommand: Handler = ([reference = ""], given) => {
  const flags = readFlags(exportFlags, given);
  return withStore(flags, "existing", async (store) => {
    await emit(exporters[flags.format](store, findRun(store, reference)), flags);
    return exitCodes.done;
  });
};
